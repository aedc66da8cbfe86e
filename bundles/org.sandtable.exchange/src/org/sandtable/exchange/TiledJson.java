package org.sandtable.exchange;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sandtable.model.text.SourceException;

/** Reads Tiled's JSON maps and tilesets as the elements that the same file would have in XML. */
final class TiledJson {
    private static final Pattern LINE = Pattern.compile("at line (\\d+)");

    private final Source source;

    private TiledJson(Source source) {
        this.source = source;
    }

    static TiledElement read(Source source, String text) throws SourceException {
        try {
            JsonObject root = JsonParser.parseString(text).getAsJsonObject();
            return new TiledJson(source).element(root.has("layers") ? "map" : "tileset", root);
        } catch (JsonParseException e) {
            Matcher line = LINE.matcher(String.valueOf(e.getMessage()));
            throw source.refusal(
                    line.find() ? Integer.parseInt(line.group(1)) : 1, "This JSON is cut short or damaged");
        }
    }

    private TiledElement element(String tag, JsonObject json) {
        var element = new TiledElement(source, 1, tag);
        json.asMap().forEach((name, value) -> {
            if (value.isJsonPrimitive()) {
                boolean flag = value.getAsJsonPrimitive().isBoolean();
                element.attributes().put(name, flag ? value.getAsBoolean() ? "1" : "0" : value.getAsString());
            }
        });
        List<TiledElement> children = element.children();
        objects(json, "tilesets").forEach(tileset -> children.add(element("tileset", tileset)));
        objects(json, "tiles").forEach(tile -> children.add(element("tile", tile)));
        objects(json, "layers").forEach(layer -> children.add(layer(layer)));
        element.attribute("image").ifPresent(file -> {
            var image = new TiledElement(source, 1, "image");
            image.attributes().put("source", file);
            element.attribute("transparentcolor")
                    .ifPresent(colour -> image.attributes().put("trans", colour));
            children.add(image);
        });
        return element;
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
