package org.sandtable.machine.ti;

/** The TMS9918A's eight write-only registers, and what their bits mean. */
public final class VdpRegisters {
    private final int[] values = new int[8];

    VdpRegisters() {}

    void copyFrom(VdpRegisters other) {
        System.arraycopy(other.values, 0, values, 0, values.length);
    }

    int get(int number) {
        return values[number];
    }

    void set(int number, int value) {
        values[number] = value;
    }

    /** M3: each third of the screen has its own patterns, as in Graphics II. */
    public boolean isBitmap() {
        return (values[0] & 0x02) != 0;
    }

    boolean isBlanked() {
        return (values[1] & 0x40) == 0;
    }

    boolean interruptsEnabled() {
        return (values[1] & 0x20) != 0;
    }

    /** M1. */
    boolean isText() {
        return (values[1] & 0x10) != 0;
    }

    /** M2. */
    boolean isMulticolour() {
        return (values[1] & 0x08) != 0;
    }

    boolean showsSprites() {
        return !isBlanked() && !isText();
    }

    public int spriteSize() {
        return (values[1] & 0x02) == 0 ? 8 : 16;
    }

    int spriteMagnification() {
        return 1 + (values[1] & 0x01);
    }

    public int nameTable() {
        return (values[2] & 0x0F) << 10;
    }

    public int colourTable() {
        return (isBitmap() ? values[3] & 0x80 : values[3]) << 6;
    }

    public int patternTable() {
        return (values[4] & (isBitmap() ? 4 : 7)) << 11;
    }

    /** The address of a character's first line. A character is a name, with the screen's third above it. */
    public int patternOf(int character) {
        return patternTable() + 8 * (character & patternMask());
    }

    /** Graphics I has a pair of colours for every eight characters, Graphics II for every line of each. */
    public int coloursOf(int character, int line) {
        return colourTable() + (isBitmap() ? 8 * (character & colourMask()) + line : (character & 0xFF) / 8);
    }

    /** With M3, the low bits of register 3 mask the ten-bit character number on its way to the colour table. */
    private int colourMask() {
        return (values[3] & 0x7F) << 3 | 7;
    }

    /** With M3, register 4 masks the third, and the colour mask leaks into the rest of the character number. */
    private int patternMask() {
        return isBitmap() ? (values[4] & 3) << 8 | colourMask() & 0xFF : 0xFF;
    }

    public int spriteAttributeTable() {
        return (values[5] & 0x7F) << 7;
    }

    int spritePatternTable() {
        return (values[6] & 7) << 11;
    }

    /** The text colour in the upper four bits and the backdrop in the lower. */
    int textColours() {
        return values[7];
    }

    public int backdrop() {
        return values[7] & 15;
    }
}
