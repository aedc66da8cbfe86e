package org.sandtable.system.tests.fuzz;

import static org.sandtable.system.tests.fuzz.Fuzzer.oneOf;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Small random changes to what was valid. Many leave it nearly so, and get past the first checks. */
final class Mutations {
    private static final Pattern TOKEN =
            Pattern.compile("//.*|\"[^\"\n]*\"|\\d+|\\p{L}\\w*|\\s+|[-+*/%&|^<>=!]+|(?s:.)");
    private static final Pattern OPERATOR = Pattern.compile("[-+*/%&|^<>=!]+");

    static final List<String> NUMBERS =
            List.of(("0 1 2 3 4 7 8 9 10 11 12 15 16 22 23 30 31 40 44 63 64 99 100 127 128 "
                            + "255 256 999 32767 32768 65535 65536 2147483647 2147483648 9223372036854775807 "
                            + "99999999999999999999 -1 -32768 007 0x 0xFFFF")
                    .split(" "));

    static final List<String> DEBRIS = List.of(
            "\"",
            "\"\"",
            "\"\"\"",
            "\" \"",
            "'",
            "\\",
            "//",
            "///",
            "(",
            ")",
            "[",
            "]",
            "[]",
            "{",
            "}",
            "{}",
            ",",
            ".",
            "..",
            ":",
            "-",
            "%s",
            "$1",
            "\r",
            "\n",
            "\t",
            "\0",
            "\uFEFF",
            "\u00A0",
            "\u2028",
            "\u0085",
            "é",
            "ß",
            "İ",
            "\u0663",
            "\uD83C\uDFB2",
            "\"\uD83C\uDFB2\"",
            "null",
            "\"" + "long ".repeat(100) + "\"");

    private Mutations() {}

    /** Mostly by tokens, and now and then by bytes. */
    static byte[] ofText(String text, RandomGenerator random) {
        return random.nextInt(8) == 0
                ? ofBytes(text.getBytes(StandardCharsets.UTF_8), random)
                : ofTokens(text, random).getBytes(StandardCharsets.UTF_8);
    }

    static String ofTokens(String text, RandomGenerator random) {
        var tokens = new ArrayList<>(
                TOKEN.matcher(text).results().map(MatchResult::group).toList());
        do {
            int[] code = IntStream.range(0, tokens.size())
                    .filter(i -> !tokens.get(i).isBlank() && !tokens.get(i).startsWith("//"))
                    .toArray();
            if (code.length > 0) {
                change(tokens, code[random.nextInt(code.length)], code[random.nextInt(code.length)], random);
            }
        } while (random.nextInt(3) == 0);
        return String.join("", tokens);
    }

    private static void change(List<String> tokens, int place, int other, RandomGenerator random) {
        String token = tokens.get(place);
        switch (random.nextInt(16)) {
            case 0 -> tokens.remove(place);
            case 1 -> tokens.add(place, oneOf(DEBRIS, random));
            case 2 -> tokens.set(place, oneOf(DEBRIS, random));
            case 3 -> Collections.swap(tokens, place, other);
            case 4 -> tokens.subList(place, tokens.size()).clear();
            case 5, 6 -> lineAt(tokens, place).clear();
            case 7, 8 -> lineAt(tokens, other).add(String.join("", lineAt(tokens, place)));
            case 9 -> tokens.set(place, (token + " ").repeat(1 << random.nextInt(1, 11)));
            case 10 -> tokens.set(place, withOneCharacterChanged(token, tokens.get(other), random));
            default -> tokens.set(place, alike(token, tokens, random));
        }
    }

    /** With the line break before it. */
    private static List<String> lineAt(List<String> tokens, int place) {
        int start = place;
        while (start > 0 && !tokens.get(start).contains("\n")) {
            start--;
        }
        int end = place + 1;
        while (end < tokens.size() && !tokens.get(end).contains("\n")) {
            end++;
        }
        return tokens.subList(start, end);
    }

    private static String withOneCharacterChanged(String token, String donor, RandomGenerator random) {
        char[] characters = token.toCharArray();
        characters[random.nextInt(characters.length)] = donor.charAt(random.nextInt(donor.length()));
        return new String(characters);
    }

    /** A number for a number, a word for a word, and so on. */
    private static String alike(String token, List<String> tokens, RandomGenerator random) {
        if (Character.isDigit(token.charAt(0))) {
            return oneOf(NUMBERS, random);
        }
        return oneOf(
                tokens.stream().filter(other -> kindOf(other) == kindOf(token)).toList(), random);
    }

    private static int kindOf(String token) {
        if (token.isEmpty() || OPERATOR.matcher(token).matches()) {
            return '+';
        }
        return Character.isLetter(token.charAt(0)) ? Character.getType(token.charAt(0)) : token.charAt(0);
    }

    static byte[] ofBytes(byte[] bytes, RandomGenerator random) {
        byte[] changed =
                random.nextInt(8) == 0 ? Arrays.copyOf(bytes, 1 + random.nextInt(bytes.length)) : bytes.clone();
        overwrite(changed, 0, changed.length, random);
        return changed;
    }

    /** Changes at least one byte between two offsets. */
    static void overwrite(byte[] bytes, int start, int end, RandomGenerator random) {
        do {
            bytes[random.nextInt(start, end)] ^=
                    (byte) (random.nextBoolean() ? 1 << random.nextInt(8) : random.nextInt(1, 256));
        } while (random.nextBoolean());
    }
}
