package org.sandtable.games.wargame;

import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.games.Stencil;

/** The letters of {@code font.txt}. */
final class Font {
    /** With the gap that follows each letter. */
    static final int WIDTH = 6;

    static final int HEIGHT = 7;

    /** The ways to ink one line of a letter. */
    static final int PATTERNS = 32;

    private static final char FIRST = ' ';
    private static final char LAST = '_';
    private static final byte END_OF_SHAPE = (byte) 0x80;
    private static final List<Stencil> GLYPHS = Stencil.readSheet("wargame/font.txt", HEIGHT);

    private Font() {}

    static boolean isInked(char character, int x, int y) {
        return x < WIDTH - 1 && GLYPHS.get(character - FIRST).hasInk(x, y);
    }

    /** Whether a pattern has ink at a pixel, counted from the left. */
    static boolean inks(int pattern, int x) {
        return (pattern << 1 >> WIDTH - 1 - x & 1) != 0;
    }

    /** For each character, where the pixels of each of its lines are to be found in a pen. */
    static List<byte[]> shapes() {
        return IntStream.rangeClosed(FIRST, LAST)
                .mapToObj(character -> shape((char) character))
                .toList();
    }

    private static byte[] shape(char character) {
        var shape = new byte[HEIGHT + 1];
        for (int y = 0; y < HEIGHT; y++) {
            shape[y] = (byte) (pattern(character, y) * WIDTH / 2);
        }
        shape[HEIGHT] = END_OF_SHAPE;
        return shape;
    }

    private static int pattern(char character, int y) {
        return (GLYPHS.get(character - FIRST).pattern()[y] & 0xFF) >> Byte.SIZE - (WIDTH - 1);
    }
}
