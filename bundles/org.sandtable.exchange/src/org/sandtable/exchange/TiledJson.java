package org.sandtable.exchange;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sandtable.model.text.SourceException;

/** Reads Tiled's JSON maps and tilesets as the elements that the same file would have in XML. */
final class TiledJson {
    private static final Pattern LINE = Pattern.compile("at line (\\d+)");

    private final Source source;
    private final JsonReader reader;
    private final Map<JsonObject, Integer> lines = new IdentityHashMap<>();

    private TiledJson(Source source, String text) {
        this.source = source;
        reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.LENIENT);
    }

    /** @param text which begins with a brace */
    static TiledElement read(Source source, String text) throws SourceException {
        var json = new TiledJson(source, text);
        try {
            JsonObject root = json.readObject();
            if (json.reader.peek() != JsonToken.END_DOCUMENT) {
                throw source.refusal(json.line(), "This JSON goes on after its last brace");
            }
            return json.element(root.has("layers") ? "map" : "tileset", root);
        } catch (IOException | JsonParseException | IllegalStateException e) {
            throw source.refusal(json.line(), "This JSON is cut short or damaged");
        }
    }

    /** Gson's own tree keeps no lines. */
    private JsonElement readValue() throws IOException {
        return switch (reader.peek()) {
            case BEGIN_OBJECT -> readObject();
            case BEGIN_ARRAY -> readArray();
            default -> JsonParser.parseReader(reader);
        };
    }

    private JsonObject readObject() throws IOException {
        var object = new JsonObject();
        reader.beginObject();
        lines.put(object, line());
        while (reader.hasNext()) {
            object.add(reader.nextName(), readValue());
        }
        reader.endObject();
        return object;
    }

    private JsonArray readArray() throws IOException {
        var array = new JsonArray();
        reader.beginArray();
        while (reader.hasNext()) {
            array.add(readValue());
        }
        reader.endArray();
        return array;
    }

    /** The reader tells its place in no other way. */
    private int line() {
        Matcher place = LINE.matcher(reader.toString());
        return place.find() ? Integer.parseInt(place.group(1)) : 1;
    }

    private TiledElement element(String tag, JsonObject json) {
        var element = new TiledElement(source, lines.get(json), tag);
        json.asMap().forEach((name, value) -> {
            if (value.isJsonPrimitive()) {
                boolean flag = value.getAsJsonPrimitive().isBoolean();
                element.attributes().put(name, flag ? value.getAsBoolean() ? "1" : "0" : value.getAsString());
            }
        });
        List<TiledElement> children = element.children();
        objects(json, "tilesets").forEach(tileset -> children.add(element("tileset", tileset)));
        tiles(json).forEach(tile -> children.add(element("tile", tile)));
        objects(json, "layers").forEach(layer -> children.add(layer(layer)));
        element.attribute("image").ifPresent(file -> {
            var image = new TiledElement(source, element.line(), "image");
            image.attributes().put("source", file);
            element.attribute("transparentcolor")
                    .ifPresent(colour -> image.attributes().put("trans", colour));
            children.add(image);
        });
        return element;
    }

    /** Before version 1.2 the tiles were the members of an object, each named by its id. */
    private static Stream<JsonObject> tiles(JsonObject tileset) {
        if (tileset.get("tiles") instanceof JsonObject byId) {
            return byId.keySet().stream()
                    .filter(id -> byId.get(id).isJsonObject())
                    .map(id -> {
                        JsonObject tile = byId.getAsJsonObject(id);
                        tile.addProperty("id", id);
                        return tile;
                    });
        }
        return objects(tileset, "tiles");
    }

    private TiledElement layer(JsonObject json) {
        String type = json.get("type") instanceof JsonPrimitive name ? name.getAsString() : "";
        if (!type.equals("tilelayer")) {
            return element(type, json);
        }
        TiledElement layer = element("layer", json);
        TiledElement data = data("data", json);
        data.attributes().putIfAbsent("encoding", "csv");
        objects(json, "chunks").forEach(chunk -> data.children().add(data("chunk", chunk)));
        layer.children().add(data);
        return layer;
    }

    /** An array of numbers, without its brackets, is CSV; a string, without its quotes, is base64. */
    private TiledElement data(String tag, JsonObject json) {
        TiledElement data = element(tag, json);
        if (json.has("data")) {
            data.text().append(json.get("data").toString().replaceAll("[\\[\\]\"]", ""));
        }
        return data;
    }

    private static Stream<JsonObject> objects(JsonObject json, String name) {
        return json.get(name) instanceof JsonArray array
                ? array.asList().stream().filter(JsonElement::isJsonObject).map(JsonElement::getAsJsonObject)
                : Stream.empty();
    }
}
