package org.sandtable.scenario.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text to insert, with line feeds for line ends.
 *
 * @param blanks the stretches that the user is led through, to type over
 */
public record Snippet(String text, List<Blank> blanks) {
    private static final Pattern BLANK = Pattern.compile("«([^»]*)»");

    public record Blank(int offset, int length) {}

    /** From a pattern such as {@code hit(«unit», «loss»)}. */
    public static Snippet of(String pattern) {
        var blanks = new ArrayList<Blank>();
        Matcher blank = BLANK.matcher(pattern);
        while (blank.find()) {
            blanks.add(
                    new Blank(blank.start() - 2 * blanks.size(), blank.group(1).length()));
        }
        return new Snippet(blank.replaceAll("$1"), List.copyOf(blanks));
    }

    /** The same with something else for each line feed, such as the file's own line end and an indentation. */
    public Snippet breakingLinesWith(String lineBreak) {
        return new Snippet(
                text.replace("\n", lineBreak),
                blanks.stream()
                        .map(blank -> new Blank(
                                text.substring(0, blank.offset)
                                        .replace("\n", lineBreak)
                                        .length(),
                                blank.length))
                        .toList());
    }
}
