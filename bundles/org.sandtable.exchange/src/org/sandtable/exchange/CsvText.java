package org.sandtable.exchange;

import java.util.regex.Pattern;

/** Keeps a user's text from being run as a formula, or tidied, by the apostrophe that spreadsheets use to mark text. */
public final class CsvText {
    private static final String MARK = "'";

    /** The start of a formula, or what may be taken for a number or a date. */
    private static final Pattern NOT_TEXT = Pattern.compile("(?s)[=+@-].*|\\P{L}*|[\\d.,]+[eE][+-]?\\d+");

    private CsvText() {}

    public static String toCell(String text) {
        return needsMark(text) ? MARK + text : text;
    }

    static String fromCell(String cell) {
        return isMarked(cell) ? cell.substring(MARK.length()) : cell;
    }

    /** A cell on one line and without stray spaces, unless it is marked to stay as it is. */
    static String tidy(String cell) {
        return isMarked(cell) ? cell : withPlainSpaces(cell);
    }

    private static boolean isMarked(String cell) {
        return cell.startsWith(MARK) && cell.chars().noneMatch(c -> c == '\r' || c == '\n') && needsMark(cell);
    }

    /** Apostrophes that are there already are looked past, so that text which seems marked is marked again. */
    private static boolean needsMark(String text) {
        String bare = text.replaceFirst("^'+", "");
        return NOT_TEXT.matcher(bare).matches() || !bare.equals(withPlainSpaces(bare));
    }

    private static String withPlainSpaces(String text) {
        return text.replaceAll("[\\h\\v]+", " ").strip();
    }
}
