package org.sandtable.exchange;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.sandtable.model.text.SourceException;
import org.sandtable.scenario.syntax.Wording;

/** The visible tile layers of a Tiled map, decoded. A tile number keeps its flip bits, and so may be negative. */
final class TiledLayers {
    private static final int MAX_BYTES = 16 << 20;
    private static final Pattern NOTHING = Pattern.compile("0(\\.0*)?");

    /** What Tiled can do to a layer, and an import does not. */
    private enum Effect {
        OFFSET("offset", NOTHING.pattern(), "offsetx", "offsety"),
        OPACITY("opacity", "1(\\.0*)?", "opacity"),
        TINT("tint", "#?[fF]+", "tintcolor"),
        BLEND("blend mode", "normal", "mode");

        private final String words;
        private final String idle;
        private final List<String> attributes;

        /** @param idle the values that do nothing */
        Effect(String words, String idle, String... attributes) {
            this.words = words;
            this.idle = idle;
            this.attributes = List.of(attributes);
        }

        boolean isOn(TiledElement layer) {
            return attributes.stream()
                    .flatMap(name -> layer.attribute(name).stream())
                    .anyMatch(value -> !value.matches(idle));
        }
    }

    /** A layer, or a chunk of one in an infinite map. */
    private record Patch(int left, int top, int width, int[] tiles) {
        int at(int x, int y) {
            boolean inside = x >= left && x - left < width && y >= top && y - top < tiles.length / width;
            return inside ? tiles[(y - top) * width + x - left] : 0;
        }

        IntStream filled() {
            return IntStream.range(0, tiles.length).filter(i -> tiles[i] != 0);
        }
    }

    private final Draft draft;
    private final List<Patch> patches = new ArrayList<>();
    private final int left;
    private final int top;
    private final int columns;
    private final int rows;
    private long bytes;

    TiledLayers(TiledElement map, Draft draft) throws SourceException {
        this.draft = draft;
        boolean infinite = map.number("infinite", 0) != 0;
        readGroup(map, infinite);
        var xs = patches.stream()
                .flatMapToInt(patch -> patch.filled().map(i -> patch.left + i % patch.width))
                .summaryStatistics();
        var ys = patches.stream()
                .flatMapToInt(patch -> patch.filled().map(i -> patch.top + i / patch.width))
                .summaryStatistics();
        if (xs.getCount() == 0) {
            throw map.refusal("This map has no tiles in its visible layers");
        }
        left = infinite ? xs.getMin() : 0;
        top = infinite ? ys.getMin() : 0;
        columns = infinite ? xs.getMax() - left + 1 : map.size("width");
        rows = infinite ? ys.getMax() - top + 1 : map.size("height");
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    /** The tiles on a cell, counted from 0, from the bottom layer up. */
    List<Integer> stackAt(int x, int y) {
        return patches.stream()
                .map(patch -> patch.at(left + x, top + y))
                .filter(tile -> tile != 0)
                .toList();
    }

    private void readGroup(TiledElement group, boolean infinite) throws SourceException {
        for (TiledElement layer : group.children()) {
            if (!List.of("layer", "group", "objectgroup", "imagelayer").contains(layer.tag())) {
                continue;
            }
            String name = "The layer " + Wording.quote(layer.attribute("name").orElse(""));
            if (layer.number("visible", 1) == 0
                    || layer.attribute("opacity")
                            .filter(NOTHING.asMatchPredicate())
                            .isPresent()) {
                draft.warn(layer.line(), name + " is hidden, and was left out");
            } else if (layer.tag().equals("group")) {
                warnOfEffects(layer, name);
                readGroup(layer, infinite);
            } else if (layer.tag().equals("layer")) {
                warnOfEffects(layer, name);
                TiledElement data = layer.first("data").orElseThrow(() -> layer.refusal(name + " has no data"));
                for (TiledElement part : infinite ? data.all("chunk") : List.of(layer)) {
                    readPatch(part, infinite ? part : data, data);
                }
            } else {
                draft.warn(layer.line(), name + " is not made of tiles, and was left out");
            }
        }
    }

    private void warnOfEffects(TiledElement layer, String name) {
        List<String> effects = Stream.of(Effect.values())
                .filter(effect -> effect.isOn(layer))
                .map(effect -> effect.words)
                .toList();
        if (!effects.isEmpty()) {
            draft.warn(layer.line(), name + " was drawn without its " + Wording.list(effects, "and"));
        }
    }

    private void readPatch(TiledElement bounds, TiledElement content, TiledElement format) throws SourceException {
        int width = bounds.size("width");
        long cells = (long) width * bounds.size("height");
        int[] tiles = decode(content, format);
        if (tiles.length != cells) {
            throw content.refusal(
                    "This layer has " + Wording.count(tiles.length, "tile") + ", and its size needs " + cells);
        }
        patches.add(new Patch(bounds.number("x", 0), bounds.number("y", 0), width, tiles));
    }

    private int[] decode(TiledElement content, TiledElement format) throws SourceException {
        String encoding = format.attribute("encoding").orElse("xml");
        try {
            return switch (encoding) {
                case "xml" ->
                    content.all("tile").stream()
                            .map(tile -> tile.attribute("gid").orElse("0"))
                            .mapToInt(Integer::parseUnsignedInt)
                            .toArray();
                case "csv" ->
                    Pattern.compile(",")
                            .splitAsStream(content.content())
                            .mapToInt(Integer::parseUnsignedInt)
                            .toArray();
                case "base64" -> inflate(content.base64(), format);
                default -> throw format.refusal("There is no layer encoding called " + Wording.quote(encoding));
            };
        } catch (IllegalArgumentException | IOException e) {
            throw content.refusal("This layer's data is cut short or damaged");
        }
    }

    private int[] inflate(byte[] packed, TiledElement format) throws IOException, SourceException {
        try (InputStream in = unpacker(new ByteArrayInputStream(packed), format)) {
            byte[] plain = in.readNBytes((int) (MAX_BYTES - bytes + 1));
            bytes += plain.length;
            if (bytes > MAX_BYTES) {
                throw format.refusal("The layers' data inflates past the limit of " + (MAX_BYTES >> 20) + " MB");
            }
            int[] tiles = new int[plain.length / Integer.BYTES];
            ByteBuffer.wrap(plain).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(tiles);
            return tiles;
        }
    }

    private static InputStream unpacker(InputStream packed, TiledElement format) throws IOException, SourceException {
        String compression = format.attribute("compression").orElse("none");
        return switch (compression) {
            case "none" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            default ->
                throw format.refusal("Layers compressed with " + Wording.quote(compression)
                        + " cannot be read; in Tiled's Map Properties set Tile Layer Format to CSV, and save again");
        };
    }
}
