package org.sandtable.scenario.edit;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the way about the lines of a text, whatever they end with. */
public final class Lines {
    static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    private Lines() {}

    public static int startOf(String text, int offset) {
        return startOf(text, offset, 0);
    }

    /** Looks back no farther than {@code limit}. */
    public static int startOf(String text, int offset, int limit) {
        int start = offset;
        while (start > limit && "\r\n".indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        return start;
    }

    /** Where the line's end starts. */
    public static int endOf(String text, int offset) {
        Matcher end = LINE_END.matcher(text);
        return end.find(offset) ? end.start() : text.length();
    }

    /** Counted from 1. */
    public static int numberOf(String text, int offset) {
        return (int) endsIn(text.substring(0, offset)).count() + 1;
    }

    public static String indentOf(String text, int offset) {
        String line = text.substring(startOf(text, offset), endOf(text, offset));
        return line.replaceFirst("(?s)\\H.*", "");
    }

    /** The line end that the text uses. */
    public static String endUsedBy(String text) {
        return endsIn(text).findFirst().orElse("\n");
    }

    public static Stream<String> endsIn(String text) {
        return LINE_END.matcher(text).results().map(MatchResult::group);
    }
}
