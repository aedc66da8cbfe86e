package org.sandtable.debug.machine;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people type them for either machine. */
final class Numerals {
    private static final Pattern NUMERAL = Pattern.compile("(?i)(?<sign>[>$]|0x)?(?<digits>-?[0-9a-f]+)");

    private Numerals() {}

    /** @param radix of a number that has no {@code >}, {@code $} or {@code 0x} to make it hexadecimal */
    static OptionalInt parse(String text, int radix) {
        Matcher numeral = NUMERAL.matcher(text.strip());
        try {
            return numeral.matches()
                    ? OptionalInt.of(
                            Integer.parseInt(numeral.group("digits"), numeral.group("sign") == null ? radix : 16))
                    : OptionalInt.empty();
        } catch (NumberFormatException notInThatRadix) {
            return OptionalInt.empty();
        }
    }
}
