package org.sandtable.system.tests.wargamedisk;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.games.Resources;
import org.sandtable.machine.Picture;
import org.sandtable.model.Icon;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;

/** Reads the monitor as a player would: text by the shapes of its letters, and the map by the scenario's icons. */
record Screen(Picture picture, Map<String, int[]> icons) {
    static final String NO_ICON = "";

    private static final int LEFT = 16 + 6;
    private static final int TOP = 20;
    private static final int ICON = 14;
    private static final int COLUMNS = 51;
    private static final int BANNER = 15;
    private static final int[] ROW_TOPS = {
        2, 12, 22, 32, 42, 53, 63, 73, 83, 93, 104, 114, 124, 134, 144, 156, 165, 174, 183, 192
    };
    private static final Map<Long, Character> LETTERS = letters();

    @FunctionalInterface
    private interface Pixels {
        boolean include(int x, int y);
    }

    /** The colours of each icon, by its name. */
    static Map<String, int[]> iconsOf(Scenario scenario) {
        var icons = new LinkedHashMap<String, int[]>();
        scenario.artworks(Icon.class).forEach(icon -> {
            var bitmap = new Bitmap(icon);
            icons.put(
                    icon.getName(),
                    IntStream.range(0, ICON * ICON)
                            .map(i -> scenario.rgb(bitmap.pixel(i % ICON, i / ICON)))
                            .toArray());
        });
        return icons;
    }

    String banner() {
        return rows(BANNER, BANNER + 1);
    }

    String subject() {
        return rows(BANNER + 1, BANNER + 2);
    }

    String notice() {
        return rows(BANNER + 2, BANNER + 3);
    }

    String keys() {
        return rows(BANNER + 3, ROW_TOPS.length);
    }

    String box() {
        return rows(BANNER, ROW_TOPS.length);
    }

    /** The text that stands in place of the map. */
    String pane() {
        return rows(0, BANNER);
    }

    /** The name of the icon on a square. A mark may cover its edge. */
    String iconAt(int column, int row) {
        return match(column, row, (x, y) -> true)
                .or(() -> match(column, row, Screen::isNeverMarked))
                .orElse(NO_ICON);
    }

    /** Whether something is drawn over the icon on a square. */
    boolean isMarked(int column, int row) {
        return !iconAt(column, row).equals(NO_ICON)
                && match(column, row, (x, y) -> true).isEmpty();
    }

    List<String> map() {
        return IntStream.range(0, 22 * 11)
                .mapToObj(i -> iconAt(i % 22 + 1, i / 22 + 1))
                .toList();
    }

    boolean showsPicture(Bitmap bitmap, int top, Scenario scenario) {
        int[] colours = IntStream.range(0, 16).map(scenario::rgb).toArray();
        return IntStream.range(0, bitmap.height()).allMatch(y -> IntStream.range(0, bitmap.width())
                .allMatch(x -> rgb(x, top + y) == colours[bitmap.pixel(x, y)]));
    }

    /** The colour at a place counted from the top left of the 320 by 200 pixels. */
    int rgb(int x, int y) {
        return picture.rgb(LEFT - 6 + x, TOP + y);
    }

    private static boolean isNeverMarked(int x, int y) {
        return x >= 2 && x < ICON - 2 && y >= 2 && y < ICON - 2;
    }

    private Optional<String> match(int column, int row, Pixels counts) {
        return icons.keySet().stream()
                .filter(name -> shows(column, row, icons.get(name), counts))
                .findFirst();
    }

    private boolean shows(int column, int row, int[] icon, Pixels counts) {
        for (int y = 0; y < ICON; y++) {
            for (int x = 0; x < ICON; x++) {
                int shown = picture.rgb(LEFT + (column - 1) * ICON + x, TOP + (row - 1) * ICON + y);
                if (counts.include(x, y) && shown != icon[y * ICON + x]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** With each run of spaces as one. What is no letter reads as a tilde. */
    private String rows(int first, int end) {
        var text = new StringBuilder();
        for (int row = first; row < end; row++) {
            var line = new StringBuilder();
            for (int column = 0; column < COLUMNS; column++) {
                line.append(letterAt(LEFT + 6 * column, TOP + ROW_TOPS[row]));
            }
            text.append(line.toString().strip()).append('\n');
        }
        return text.toString().strip().replaceAll(" +", " ");
    }

    private char letterAt(int left, int top) {
        int paper = picture.rgb(left + 5, top);
        return LETTERS.getOrDefault(shape((x, y) -> picture.rgb(left + x, top + y) != paper), '~');
    }

    private static long shape(Pixels inked) {
        long bits = 0;
        for (int i = 0; i < 5 * 7; i++) {
            bits = bits << 1 | (inked.include(i % 5, i / 5) ? 1 : 0);
        }
        return bits;
    }

    private static Map<Long, Character> letters() {
        List<String> lines = Resources.text("wargame/font.txt")
                .lines()
                .filter(line -> line.matches("[.# ]+"))
                .toList();
        var letters = new HashMap<Long, Character>();
        IntStream.range(0, 64)
                .forEach(i -> letters.put(
                        shape((x, y) -> lines.get(i / 16 * 7 + y).charAt(i % 16 * 6 + x) == '#'), (char) (' ' + i)));
        return letters;
    }
}
