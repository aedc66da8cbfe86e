package org.sandtable.exchange;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.sandtable.model.text.SourceException;

/** One of a Tiled map's tilesets: a sheet, or an image for each tile. Images are read when they are first needed. */
final class Tileset {
    private final TiledElement tileset;
    private final Map<Integer, TiledElement> tiles = new HashMap<>();
    private Pixels sheet;

    /** @param entry the map's element, which may only point to a file */
    Tileset(TiledElement entry) throws SourceException {
        tileset = entry.attribute("source").isPresent() ? TiledElement.read(entry.linkedFile(), "tileset") : entry;
        for (TiledElement tile : tileset.all("tile")) {
            tiles.put(tile.number("id", 0), tile);
        }
    }

    /** Tiled 1.9 calls the attribute "class", and the versions before and after it "type". */
    Optional<String> classOf(int id) {
        return Optional.ofNullable(tiles.get(id))
                .flatMap(tile -> tile.attribute("type").or(() -> tile.attribute("class")));
    }

    /** Whether Tiled draws its tiles at their own size, rather than stretched to the map's grid. */
    boolean keepsItsSize() {
        return !tileset.attribute("tilerendersize").equals(Optional.of("grid"));
    }

    String nameOf(int id) {
        return classOf(id).orElse(tileset.attribute("name").orElse("tile") + " " + id);
    }

    Pixels picture(int id) throws SourceException {
        Optional<TiledElement> image = tileset.first("image");
        return image.isPresent() ? fromSheet(image.get(), id) : fromOwnImage(id);
    }

    private Pixels fromSheet(TiledElement image, int id) throws SourceException {
        if (sheet == null) {
            sheet = read(image);
        }
        int width = tileset.size("tilewidth");
        int height = tileset.size("tileheight");
        int margin = tileset.number("margin", 0);
        int spacing = Math.max(0, tileset.number("spacing", 0));
        int columns = (sheet.width() - margin + spacing) / (width + spacing);
        int rows = (sheet.height() - margin + spacing) / (height + spacing);
        if (margin < 0 || columns <= 0 || id / columns >= rows) {
            throw missing(id);
        }
        return sheet.part(
                margin + id % columns * (width + spacing), margin + id / columns * (height + spacing), width, height);
    }

    private Pixels fromOwnImage(int id) throws SourceException {
        TiledElement tile = Optional.ofNullable(tiles.get(id)).orElseThrow(() -> missing(id));
        Pixels whole = read(tile.first("image").orElseThrow(() -> missing(id)));
        int width = Math.min(whole.width(), tile.number("width", whole.width()));
        int height = Math.min(whole.height(), tile.number("height", whole.height()));
        return width > 0 && height > 0 ? whole.part(tile.number("x", 0), tile.number("y", 0), width, height) : whole;
    }

    private static Pixels read(TiledElement image) throws SourceException {
        Optional<TiledElement> embedded = image.first("data");
        Pixels picture =
                embedded.isPresent() ? Png.read(embedded.get().base64(), image.source()) : Png.read(image.linkedFile());
        return image.attribute("trans")
                .filter(colour -> colour.matches("#?\\p{XDigit}{6}"))
                .map(colour -> picture.without(HexFormat.fromHexDigits(colour.replace("#", ""))))
                .orElse(picture);
    }

    private SourceException missing(int id) {
        return tileset.refusal("The map uses tile " + id + ", which this tileset does not have");
    }
}
