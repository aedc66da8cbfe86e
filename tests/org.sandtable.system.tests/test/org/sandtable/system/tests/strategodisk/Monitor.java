package org.sandtable.system.tests.strategodisk;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.games.Resources;
import org.sandtable.machine.Picture;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.MachineColours;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.StrategoSlots;

/** Reads the television as a player does: from nothing but its pixels, the font and the scenario's icons. */
record Monitor(Picture picture, StrategoScenario scenario, Map<String, Bitmap> units) {
    static final int YELLOW = 11;
    static final int MAGENTA = 13;
    static final int WHITE = 15;

    private static final int BORDER = 12;
    private static final int CELL = 8;
    private static final int ICON = 16;
    private static final int PANEL_COLUMN = 22;
    private static final int WINDOW_ROW = 20;

    /** Cursors and marks cover this much of an icon's edge. */
    private static final int RIM = 3;

    private static final Map<String, Character> LETTERS = readFont();

    /** Its four lines. */
    List<String> window() {
        return IntStream.range(WINDOW_ROW, 24)
                .mapToObj(row -> text(0, row * CELL))
                .toList();
    }

    String banner() {
        return text(0, WINDOW_ROW * CELL);
    }

    String news() {
        return text(0, (WINDOW_ROW + 1) * CELL);
    }

    /** Its words, with single spaces between them. */
    String panel() {
        return IntStream.range(0, WINDOW_ROW)
                .mapToObj(row -> text(PANEL_COLUMN * CELL, row * CELL))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** Whether a line anywhere on the screen, aligned with the cells or not, has this text. */
    boolean shows(String text) {
        return IntStream.rangeClosed(0, 192 - CELL)
                .anyMatch(y -> text(0, y).contains(text) || text(CELL / 2, y).contains(text));
    }

    /** Row by row: {@code 10} to {@code F} for Blue, {@code r10} for Red, {@code ?} a back, {@code .} no unit. */
    List<String> board() {
        return IntStream.rangeClosed(1, scenario.rows())
                .mapToObj(row -> IntStream.rangeClosed(1, scenario.columns())
                        .mapToObj(column -> unitOn(new Square(column, row)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    String unitOn(Square square) {
        return unitAt(leftOf(square), topOf(square));
    }

    /** Each icon in a side's half of the panel, and the count beside it, as in {@code r2x3}. */
    List<String> losses(Side side) {
        int top = side == Side.RED ? 2 * CELL : 12 * CELL;
        return IntStream.range(0, 12)
                .mapToObj(i -> loss((PANEL_COLUMN + i % 3 * 3) * CELL, top + i / 3 * ICON))
                .filter(loss -> !loss.startsWith("."))
                .toList();
    }

    private String loss(int x, int y) {
        return unitAt(x, y) + "x" + ("" + letterAt(x + ICON, y) + letterAt(x + ICON, y + CELL)).strip();
    }

    /** The icons in the window, starting at this row of cells. */
    List<String> unitsInWindow(int row) {
        return IntStream.range(0, 31)
                .mapToObj(column -> unitAt(column * CELL, row * CELL))
                .filter(unit -> !unit.equals("."))
                .toList();
    }

    /** The square whose corners have this colour. */
    Optional<Square> framed(int colour) {
        return scenario.squares().stream()
                .filter(square -> isFramed(leftOf(square), topOf(square), colour))
                .findFirst();
    }

    /** The icon in the window that the magenta cursor is on. */
    Optional<String> chosenRank() {
        int top = (WINDOW_ROW + 1) * CELL;
        return IntStream.range(0, 31)
                .filter(column -> isFramed(column * CELL, top, MAGENTA))
                .mapToObj(column -> unitAt(column * CELL, top))
                .findFirst();
    }

    boolean hasArrowOn(Square square) {
        return is(leftOf(square) + CELL, topOf(square) + CELL, WHITE)
                && unitOn(square).equals(".");
    }

    /** Whether a quarter of a square, 0 or 1 across and down, is that quarter of a terrain icon. */
    boolean hasQuarter(Square square, int across, int down, int slot) {
        Bitmap icon = scenario.terrainIcon(slot).orElseThrow();
        return matches(icon, leftOf(square), topOf(square), across * CELL, down * CELL, CELL, CELL);
    }

    /** Whether a part of a bitmap is on the screen, if the whole would start at {@code left, top}. */
    boolean matches(Bitmap bitmap, int left, int top, int fromX, int fromY, int width, int height) {
        for (int y = fromY; y < fromY + height; y++) {
            for (int x = fromX; x < fromX + width; x++) {
                if (!is(left + x, top + y, bitmap.pixel(x, y))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isFramed(int left, int top, int colour) {
        return is(left, top, colour) && is(left + ICON - 1, top + ICON - 1, colour);
    }

    private String unitAt(int left, int top) {
        return units.entrySet().stream()
                .filter(unit -> matches(unit.getValue(), left, top, RIM, RIM, ICON - 2 * RIM, ICON - 2 * RIM))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(".");
    }

    /** The icons that a player can meet, by the names that {@link #board} gives them. */
    static Map<String, Bitmap> unitsOf(StrategoScenario scenario) {
        var units = new HashMap<String, Bitmap>();
        units.put("?", scenario.unitIcon(StrategoSlots.back(Side.RED)).orElseThrow());
        for (Rank rank : Rank.values()) {
            String name = Ranks.symbol(rank);
            scenario.unitIcon(StrategoSlots.face(Side.BLUE, rank)).ifPresent(icon -> units.put(name, icon));
            scenario.unitIcon(StrategoSlots.face(Side.RED, rank)).ifPresent(icon -> units.put("r" + name, icon));
        }
        return units;
    }

    /** From there to the right edge, with single spaces between the words. */
    private String text(int left, int top) {
        var line = new StringBuilder();
        for (int x = left; x <= 256 - CELL; x += CELL) {
            line.append(letterAt(x, top));
        }
        return line.toString().strip().replaceAll(" +", " ");
    }

    /** A space for anything but a letter. No letter has ink in its first column. */
    private char letterAt(int left, int top) {
        var ink = new StringBuilder();
        for (int i = 0; i < CELL * CELL; i++) {
            ink.append(rgb(left + i % CELL, top + i / CELL) == rgb(left, top) ? '.' : '#');
        }
        return LETTERS.getOrDefault(ink.toString(), ' ');
    }

    private int leftOf(Square square) {
        return (11 - scenario.columns()) * CELL + (square.column() - 1) * ICON;
    }

    private int topOf(Square square) {
        return (10 - scenario.rows()) * CELL + (square.row() - 1) * ICON;
    }

    private boolean is(int x, int y, int colour) {
        return rgb(x, y) == MachineColours.ti(colour);
    }

    private int rgb(int x, int y) {
        return picture.rgb(BORDER + x, BORDER + y);
    }

    /** Goes by the labels on the sheet, which the game does not read. */
    private static Map<String, Character> readFont() {
        List<String> lines = Resources.text("stratego/font.txt").lines().toList();
        var letters = new HashMap<String, Character>();
        for (int at = 0; at < lines.size(); at++) {
            String labels = lines.get(at);
            for (int x = 0; labels.startsWith("'", x); x += CELL + 1) {
                var ink = new StringBuilder();
                for (String row : lines.subList(at + 1, at + 1 + CELL)) {
                    ink.append(row, x, x + CELL);
                }
                letters.put(ink.toString(), labels.charAt(x + 1));
            }
        }
        return letters;
    }
}
