package org.sandtable.scenario.syntax;

import java.util.List;
import java.util.Locale;
import org.eclipse.emf.ecore.ENamedElement;

/** Small pieces of the English in messages. */
public final class Wording {
    private static final int LONGEST_QUOTATION = 40;

    private Wording() {}

    /** A user's text in quotes, on one line and of a readable length. */
    public static String quote(String text) {
        String line = text.replaceAll("\\p{Cc}+", " ");
        return "'" + (line.length() > LONGEST_QUOTATION ? line.substring(0, LONGEST_QUOTATION) + "..." : line) + "'";
    }

    /** "a", "a or b", "a, b or c". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    /** "1 row", "2 rows". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** "unit icon" for UnitIcon. */
    public static String noun(ENamedElement element) {
        return element.getName().replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }

    /** "Blue" for BLUE. */
    public static String proper(Enum<?> value) {
        return value.name().charAt(0) + value.name().substring(1).toLowerCase(Locale.ROOT);
    }
}
