package org.sandtable.system.tests.language;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Loops whose counters index arrays, which the machines' back ends reshape. Some run off an array's end. */
final class RandomLoops {
    private static final String FRAME = """
            module loops
            record Triple { x: byte  y: byte  z: byte }
            const STEPS: int[4] = [-3, -1, 1, 3]
            const NEAR: byte[3] = [2, 0, 200]
            var odd: byte[%d]
            var bytes: byte[300]
            var words: word[300]
            var others: word[300]
            var triples: Triple[300]
            var total: word
            fun run(n: byte): word {
                for at in 0..<odd.length { odd[at] = byte(at) | 1 }
                for at in 0..<300 {
                    bytes[at] = byte(at * 7) + n
                    words[at] = word(at * 251)
                }
                odd = []
                %s
                for entry in odd { total += entry }
                for entry in bytes { total = total * 3 + entry }
                for entry in words { total = total * 3 + entry }
                for entry in others { total = total * 3 + entry }
                for entry in triples { total = total * 3 + entry.y }
                return total
            }
            """;

    private final Random random;
    private String array;

    RandomLoops(int seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    String text() {
        String functions = IntStream.range(0, 3)
                .mapToObj(i -> "fun loop%d(n: byte) {\n%s\n}\n".formatted(i, loop()))
                .collect(Collectors.joining());
        return FRAME.formatted(250 + random.nextInt(12), "loop0(n) loop1(n) loop2(n) loop0(1)") + functions;
    }

    private String loop() {
        array = any("bytes[%s]", "words[%s]", "triples[%s].y");
        String type = any("byte", "int", "int", "word");
        String body = statement() + statement();
        return switch (random.nextInt(6)) {
            case 0 -> "for i in %s {\n%s}".formatted(any("3..<200", "4..255", "3..296", "3..n", "250 downto 3"), body);
            case 1 ->
                "var i: %s = %s\nwhile i %s {\n%si += %s\n}\ntotal += word(i)"
                        .formatted(type, any("3", "n"), any("< 200", "<= 240", "< 250"), body, any("1", "2", "n"));
            case 2 ->
                "var i: %s = %s\nwhile i %s {\n%si -= %s\n}"
                        .formatted(type, any("200", "n"), any("> 3", ">= 4", "!= 3"), body, any("1", "1", "3"));
            case 3 ->
                "for k in 3..<%s {\nvar i = k%s\nwhile i < 120 {\n%si += k\n}\n%s += 1\n}"
                        .formatted(any("40", "290"), any("", " + k"), body, array.formatted("k"));
            case 4 ->
                "for k in 6..<50 {\n%s {\nlet i = k + step\n%s}\n}"
                        .formatted(any("for step in STEPS", "for step in NEAR"), statement());
            default ->
                "var i: %s = 3\nvar end: %1$s = 5\nwhile i < end {\n%sif end < %s {\n%s = n\nend += 1\n}\ni += 1\n}"
                        .formatted(type, body, any("90", "254", "255"), array.formatted("end"));
        };
    }

    private String statement() {
        String element = array.formatted(any("i", "i", "i - 1", "i + 2", "i - 3"));
        return any(
                                "total += %s",
                                "%s += n",
                                "%s = byte(i)",
                                "%s = " + array.formatted("i - 2"),
                                "others[i] = %s + words[i]",
                                "total += bytes[byte(%s)]",
                                "%s ^= (n << 2) * n",
                                "if %s & 63 == 9 { total += word(i) break }",
                                "if %s > 99 { total += 1 }",
                                "if i " + any("== 7", "> 100", "< 30000") + " { %s = 5 }",
                                any("total ^= %s", "total ^= %s", "total += %s + words[i + 90]"))
                        .formatted(element)
                + "\n";
    }

    private String any(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
