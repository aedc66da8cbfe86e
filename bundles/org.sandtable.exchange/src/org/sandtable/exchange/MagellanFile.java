package org.sandtable.exchange;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.MachineColours;
import org.sandtable.scenario.syntax.Wording;

/** The characters, maps and sprites of a Magellan file, in the TMS9918A's own two colour modes. */
final class MagellanFile {
    static final int CELL = 8;

    private static final int SPRITE = 16;
    private static final int MAX_CHARACTERS = 2048;
    private static final int MAX_CELLS = 512;
    private static final int BLACK_ON_CLEAR = 0x10;
    private static final int EMPTY = -1;

    /** One of the file's maps: rows of character codes, in front of a backdrop colour. */
    static final class Grid {
        private final List<int[]> rows = new ArrayList<>();
        private int backdrop;

        int columns() {
            return rows.get(0).length;
        }

        int rows() {
            return rows.size();
        }

        int codeAt(int x, int y) {
            return rows.get(y)[x];
        }

        boolean isEmptyAt(int x, int y) {
            return codeAt(x, y) == EMPTY;
        }
    }

    private final Source source;
    private final List<byte[]> patterns = new ArrayList<>();
    private final List<byte[]> rowColours = new ArrayList<>();
    private final List<Integer> setColours = new ArrayList<>();
    private final List<byte[]> sprites = new ArrayList<>();
    private final List<Integer> spriteColours = new ArrayList<>();
    private final List<Grid> grids = new ArrayList<>();
    private boolean graphicsOne;
    private int firstCode = 32;
    private int width = 32;
    private int height = 24;
    private int backdrop = 15;
    private Optional<Grid> current = Optional.empty();
    private boolean gridOpen;
    private int line;

    MagellanFile(Source source) throws SourceException {
        this.source = source;
        for (String text : source.looseText().lines().toList()) {
            line++;
            String[] parts = text.strip().split(":", 2);
            try {
                read(parts[0].toUpperCase(Locale.ROOT), parts.length > 1 ? parts[1].strip() : "");
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw source.refusal(line, "This " + parts[0] + " line is cut short or damaged");
            }
        }
        checkGridIsWhole();
        if (patterns.isEmpty() && sprites.isEmpty()) {
            throw source.refusal("This is not a Magellan file: it has neither characters nor sprites");
        }
    }

    private void read(String key, String value) throws SourceException {
        switch (key) {
            case "CM" -> {
                if (Integer.parseInt(value) > 1) {
                    throw source.refusal(line, "F18A colour modes cannot be imported; use Graphics I or bitmap mode");
                }
                graphicsOne = Integer.parseInt(value) == 0;
            }
            case "CR" -> firstCode = Objects.checkIndex(numbers(value)[0], MAX_CHARACTERS);
            case "CH" -> patterns.add(hex(value, CELL));
            case "CO" -> rowColours.add(hex(value + "10".repeat(CELL), CELL));
            case "CC" -> setColours.add(numbers(value)[0] << 4 | numbers(value)[1]);
            case "SP" -> sprites.add(hex(value, 2 * SPRITE));
            case "SC" -> spriteColours.add(Integer.parseInt(value));
            case "M+", "M-" -> {
                checkGridIsWhole();
                current = Optional.empty();
            }
            case "MS" -> {
                checkGridIsWhole();
                width = numbers(value)[0];
                height = numbers(value)[1];
            }
            case "MB", "SB" -> {
                backdrop = Integer.parseInt(value);
                current.ifPresent(grid -> grid.backdrop = backdrop);
            }
            case "MP" -> addRow(numbers(value));
            default -> {
                // Comments, names, properties and the keys of later versions say nothing about the picture.
            }
        }
    }

    private void addRow(int[] codes) throws SourceException {
        if (width > MAX_CELLS || height > MAX_CELLS) {
            throw source.refusal(line, "This map is larger than the limit of " + MAX_CELLS + " by " + MAX_CELLS);
        }
        if (codes.length != width) {
            throw source.refusal(
                    line,
                    "This row has " + Wording.count(codes.length, "character") + ", and its map is " + width + " wide");
        }
        if (!gridOpen) {
            grids.add(new Grid());
        }
        Grid grid = grids.get(grids.size() - 1);
        current = Optional.of(grid);
        grid.backdrop = backdrop;
        grid.rows.add(codes);
        gridOpen = grid.rows() < height;
    }

    private void checkGridIsWhole() throws SourceException {
        if (gridOpen) {
            throw source.refusal(line, "This map is cut short of its " + Wording.count(height, "row"));
        }
    }

    private static int[] numbers(String value) {
        return Stream.of(value.split("\\|"))
                .map(String::strip)
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    /** Short values are padded on the left, and long ones cut on the right. */
    private static byte[] hex(String digits, int length) {
        return HexFormat.of().parseHex(Strings.padStart(digits, 2 * length, '0'), 0, 2 * length);
    }

    /** Every map, in order. */
    List<Grid> grids() {
        return List.copyOf(grids);
    }

    /** The colour at a place in a map, counted in pixels. */
    int pixelAt(Grid grid, int x, int y) {
        int code = grid.codeAt(x / CELL, y / CELL);
        int index = code - firstCode;
        int ink = 0;
        if (code >= firstCode && index < patterns.size()) {
            int colours = coloursOf(code, y % CELL);
            ink = (isSet(patterns.get(index)[y % CELL], x) ? colours >> 4 : colours) & 0xF;
        }
        return colour(ink == 0 ? grid.backdrop : ink);
    }

    /** The foreground in the high four bits, and the background in the low. */
    private int coloursOf(int code, int row) {
        int index = code - firstCode;
        if (!graphicsOne && !rowColours.isEmpty()) {
            return index < rowColours.size() ? rowColours.get(index)[row] : BLACK_ON_CLEAR;
        }
        int set = code / CELL - firstCode / CELL;
        return set < setColours.size() ? setColours.get(set) : BLACK_ON_CLEAR;
    }

    /** The sprites that are not blank. Each is stored as its left half, and then its right. */
    List<Pixels> sprites() {
        return IntStream.range(0, sprites.size())
                .mapToObj(number -> {
                    int ink = colour(number < spriteColours.size() ? spriteColours.get(number) : 1);
                    byte[] halves = sprites.get(number);
                    return new Pixels(
                            SPRITE, SPRITE, (x, y) -> isSet(halves[x / CELL * SPRITE + y], x) ? ink : Pixels.CLEAR);
                })
                .filter(sprite -> !sprite.isBlank())
                .toList();
    }

    private static boolean isSet(byte bits, int x) {
        return (bits << x % CELL & 0x80) != 0;
    }

    private static int colour(int ink) {
        return (ink & 0xF) == 0 ? Pixels.CLEAR : Pixels.OPAQUE | MachineColours.ti(ink & 0xF);
    }
}
