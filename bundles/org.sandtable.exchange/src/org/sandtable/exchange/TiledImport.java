package org.sandtable.exchange;

import com.google.common.base.Strings;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.sandtable.model.Terrain;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.syntax.Wording;

/** A Tiled map as the wargame's. The tiles on a square, one over another, become one terrain. */
final class TiledImport {
    /** A tile's number, without the bits that flip and turn it. */
    static final int NUMBER = (1 << 28) - 1;

    private static final int FLIPPED_HORIZONTALLY = 1 << 31;
    private static final int FLIPPED_VERTICALLY = 1 << 30;
    private static final int FLIPPED_DIAGONALLY = 1 << 29;

    private final TiledElement map;
    private final Scenario scenario;
    private final MapImport battlefield;
    private final TreeMap<Integer, Tileset> tilesets = new TreeMap<>();
    private final Map<List<Integer>, String> terrain = new HashMap<>();
    private final Map<Integer, Pixels> pictures = new HashMap<>();
    private boolean offGrid;

    private TiledImport(TiledElement map, Draft draft) throws SourceException {
        this.map = map;
        scenario = draft.scenario();
        battlefield = new MapImport(draft);
        for (TiledElement entry : map.all("tileset")) {
            tilesets.put(entry.size("firstgid"), new Tileset(entry));
        }
    }

    static void read(Source source, Draft draft) throws SourceException {
        draft.kind(ImportKind.MAP);
        TiledElement map = TiledElement.read(source, "map");
        String orientation = map.attribute("orientation").orElse("orthogonal");
        if (!orientation.equals("orthogonal")) {
            throw map.refusal(
                    "This map is " + Wording.quote(orientation) + ", and only orthogonal maps can be imported");
        }
        var reader = new TiledImport(map, draft);
        var layers = new TiledLayers(map, draft);
        reader.battlefield.lay(layers.columns(), layers.rows(), (x, y) -> reader.terrainOf(layers.stackAt(x, y)));
        if (reader.offGrid) {
            draft.warn(map.line(), "Tiles that are larger or smaller than the map's grid were fitted to their square");
        }
    }

    private Optional<String> terrainOf(List<Integer> stack) throws SourceException {
        if (!stack.isEmpty() && !terrain.containsKey(stack)) {
            terrain.put(stack, findOrDraw(stack));
        }
        return Optional.ofNullable(terrain.get(stack));
    }

    /** A top tile whose class names one of the scenario's terrains is that terrain, with its cost and its meaning. */
    private String findOrDraw(List<Integer> stack) throws SourceException {
        Tile top = tile(stack.get(stack.size() - 1));
        Optional<Terrain> named =
                top.tileset.classOf(top.id).flatMap(name -> Names.find(scenario, Terrain.class, name));
        if (named.isPresent()) {
            return named.get().getName();
        }
        Pixels square = background();
        for (int number : stack) {
            if (!pictures.containsKey(number)) {
                pictures.put(number, battlefield.fit(picture(number)));
            }
            square = pictures.get(number).over(square);
        }
        return battlefield.terrainLike(square, top.tileset.nameOf(top.id));
    }

    /** The map's own colour, as #RRGGBB or #AARRGGBB, shows where its tiles are clear. */
    private Pixels background() {
        int argb = map.attribute("backgroundcolor")
                .filter(colour -> colour.matches("#(\\p{XDigit}{2}){3,4}"))
                .map(colour -> HexFormat.fromHexDigits(Strings.padStart(colour.substring(1), 8, 'f')))
                .orElse(Pixels.CLEAR);
        return new Pixels(scenario.iconSize(), scenario.iconSize(), (x, y) -> argb);
    }

    private record Tile(Tileset tileset, int id) {}

    private Tile tile(int number) throws SourceException {
        var entry = tilesets.floorEntry(number & NUMBER);
        if (entry == null) {
            throw map.refusal("This map has no tileset for tile " + (number & NUMBER));
        }
        return new Tile(entry.getValue(), (number & NUMBER) - entry.getKey());
    }

    /** Tiled swaps the axes first, and then mirrors. */
    private Pixels picture(int number) throws SourceException {
        Tile tile = tile(number);
        Pixels plain = tile.tileset.picture(tile.id);
        Pixels turned = (number & FLIPPED_DIAGONALLY) == 0
                ? plain
                : new Pixels(plain.height(), plain.width(), (x, y) -> plain.at(y, x));
        offGrid |= tile.tileset.keepsItsSize()
                && (turned.width() != map.number("tilewidth", turned.width())
                        || turned.height() != map.number("tileheight", turned.height()));
        return new Pixels(
                turned.width(),
                turned.height(),
                (x, y) -> turned.at(
                        (number & FLIPPED_HORIZONTALLY) == 0 ? x : turned.width() - 1 - x,
                        (number & FLIPPED_VERTICALLY) == 0 ? y : turned.height() - 1 - y));
    }
}
