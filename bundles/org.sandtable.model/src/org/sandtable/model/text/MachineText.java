package org.sandtable.model.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Collectors;

/** A user's text in the fonts of the two machines, which have ASCII 32-95 and so no small letters. */
public final class MachineText {
    private MachineText() {}

    /**
     * The text in capitals, without accents and cut to a length. A character that the fonts lack becomes its nearest
     * match, or a question mark. A line feed is kept: it ends a paragraph of a briefing, and no other text has one.
     */
    public static String fit(String text, int maxLength) {
        String shown = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toUpperCase(Locale.ROOT)
                .codePoints()
                .mapToObj(MachineText::spell)
                .collect(Collectors.joining());
        return shown.length() <= maxLength
                ? shown
                : shown.substring(0, maxLength).stripTrailing();
    }

    private static String spell(int character) {
        if (character >= ' ' && character <= '_' || character == '\n') {
            return Character.toString(character);
        }
        return switch (character) {
            case 'Æ' -> "AE";
            case 'Œ' -> "OE";
            case 'Þ' -> "TH";
            case 'Ø' -> "O";
            case 'Ł' -> "L";
            case 'Ð', 'Đ' -> "D";
            case '‘', '’', '‚', '`' -> "'";
            case '“', '”', '„', '«', '»' -> "\"";
            case '{' -> "(";
            case '}' -> ")";
            case '\t' -> " ";
            default ->
                switch (Character.getType(character)) {
                    case Character.NON_SPACING_MARK, Character.FORMAT -> "";
                    case Character.DASH_PUNCTUATION -> "-";
                    default -> "?";
                };
        };
    }
}
