package org.sandtable.machine.ti;

/** The four bytes of an entry in the sprite attribute table, each from 0 to 255. */
public record Sprite(int y, int x, int name, int tag) {
    public static final int COUNT = 32;

    private static final int END_OF_TABLE = 0xD0;
    private static final int EARLY_CLOCK = 0x80;

    public static Sprite at(byte[] memory, int address) {
        return new Sprite(
                memory[address] & 0xFF,
                memory[address + 1] & 0xFF,
                memory[address + 2] & 0xFF,
                memory[address + 3] & 0xFF);
    }

    /** Neither this sprite nor any after it is shown. */
    public boolean endsTable() {
        return y == END_OF_TABLE;
    }

    public int top() {
        return (y > 0xE0 ? y - 256 : y) + 1;
    }

    public int left() {
        return x - ((tag & EARLY_CLOCK) == 0 ? 0 : 32);
    }

    public int colour() {
        return tag & 15;
    }

    /** The address of its first row. The right half of a large sprite is 16 bytes further on. */
    public int pattern(VdpRegisters registers) {
        return registers.spritePatternTable() + 8 * (registers.spriteSize() == 8 ? name : name & 0xFC);
    }
}
