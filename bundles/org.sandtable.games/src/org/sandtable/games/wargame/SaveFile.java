package org.sandtable.games.wargame;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.sandtable.disk.rsdos.Sector;

/** One copy of a saved game, as {@code wargame.screens.saves} lays it out. */
final class SaveFile {
    private static final int SIZE = 6 * Sector.SIZE;
    private static final byte[] SIGNATURE = "SWGS".getBytes(StandardCharsets.US_ASCII);
    private static final int FORMAT = 1;

    // Offsets. The rules' record starts at GAME, with its format and the scenario's fingerprint.
    private static final int CHECKSUM = 4;
    private static final int SEQUENCE = 8;
    private static final int SUPPLIED = 11;
    private static final int GAME = 12;
    private static final int FINGERPRINT = 14;

    private final ByteBuffer content;

    SaveFile(byte[] bytes) {
        content = ByteBuffer.wrap(Arrays.copyOf(bytes, SIZE));
    }

    /** A file that holds no game. It still tells which games would fit its disk. */
    static SaveFile empty(List<Integer> fingerprint) {
        var file = new SaveFile(SIGNATURE);
        file.content.position(GAME).putChar((char) FORMAT);
        fingerprint.forEach(half -> file.content.putChar((char) half.intValue()));
        return file;
    }

    /** @param game the bytes of the rules' {@code SavedGame} */
    static SaveFile supplied(byte[] game) {
        var file = new SaveFile(SIGNATURE);
        file.content.putChar(SEQUENCE, (char) 1).put(SUPPLIED, (byte) 1).put(GAME, game);
        file.content.putInt(CHECKSUM, file.checksum());
        return file;
    }

    /** Whether it holds a game, and all of it. */
    boolean isWhole() {
        return content.slice(0, SIGNATURE.length).equals(ByteBuffer.wrap(SIGNATURE))
                && content.getShort(SEQUENCE) != 0
                && content.getInt(CHECKSUM) == checksum();
    }

    /** Whether the game came with the disk, rather than from a player. */
    boolean isSupplied() {
        return content.get(SUPPLIED) != 0;
    }

    /** Sequence numbers go round. */
    boolean isNewerThan(SaveFile other) {
        return (short) (content.getShort(SEQUENCE) - other.content.getShort(SEQUENCE)) > 0;
    }

    boolean hasKnownFormat() {
        return content.getChar(GAME) == FORMAT;
    }

    List<Integer> fingerprint() {
        return List.of((int) content.getChar(FINGERPRINT), (int) content.getChar(FINGERPRINT + 2));
    }

    byte[] bytes() {
        return content.array().clone();
    }

    private int checksum() {
        char sum = 0;
        char sumOfSums = 0;
        for (int i = SEQUENCE; i < SIZE; i++) {
            sum += content.get(i) & 0xFF;
            sumOfSums += sum;
        }
        return sum << Character.SIZE | sumOfSums;
    }
}
