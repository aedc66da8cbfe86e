package org.sandtable.games.stratego;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A line of the loader's in the middle of an empty screen. It brings its own letters, as it may have to be shown when
 * no font could be read. Its tables are squeezed in just below the disk controller's memory.
 */
final class Message {
    static final int GLYPHS = 0x3000;
    static final int NAMES = 0x3400;
    static final int SPRITES = 0x3780;
    static final int COLOURS = SPRITES;

    private static final int COLUMNS = 32;
    private static final int MIDDLE_ROW = 11;
    private static final int END_OF_NAMES = NAMES + 24 * COLUMNS;

    /** The character whose pattern follows the names. It is the space. */
    private static final int FIRST_CHARACTER = (END_OF_NAMES - GLYPHS) / Font.SIZE;

    private static final byte END_OF_SPRITES = (byte) 0xD0;
    private static final short WHITE = (short) 0xF0F0;

    private Message() {}

    /** @param text at most 15 different letters */
    static byte[] packed(String text) {
        String letters = (' ' + text)
                .chars()
                .distinct()
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        var memory = ByteBuffer.allocate(COLOURS + COLUMNS);
        Arrays.fill(memory.array(), NAMES, END_OF_NAMES, (byte) FIRST_CHARACTER);
        memory.position(NAMES + MIDDLE_ROW * COLUMNS + (COLUMNS - text.length()) / 2);
        text.chars().forEach(letter -> memory.put((byte) (FIRST_CHARACTER + letters.indexOf(letter))));
        memory.put(END_OF_NAMES, Font.patternsOf(letters)).put(SPRITES, END_OF_SPRITES);
        // A colour serves eight characters.
        memory.putShort(COLOURS + FIRST_CHARACTER / 8, WHITE);
        return PackedFiles.last(
                PackedFiles.forVideo(NAMES, Arrays.copyOfRange(memory.array(), NAMES, memory.capacity())));
    }
}
