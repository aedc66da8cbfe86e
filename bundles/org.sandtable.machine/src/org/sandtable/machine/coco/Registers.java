package org.sandtable.machine.coco;

/** What the 6809's registers hold. */
final class Registers {
    /** A register that an instruction can keep hold of. */
    static final class Cell {
        int value;

        /** Steps a pointer, and returns what it was. */
        int increment(int step) {
            int before = value;
            value = before + step & 0xFFFF;
            return before;
        }

        /** Steps a pointer, and returns what it becomes. */
        int decrement(int step) {
            value = value - step & 0xFFFF;
            return value;
        }
    }

    final Cell a = new Cell();
    final Cell b = new Cell();
    final Cell x = new Cell();
    final Cell y = new Cell();
    final Cell u = new Cell();
    final Cell s = new Cell();

    /** DP, as the address of its page. */
    final Cell directPage = new Cell();

    /** It holds CC. */
    final Alu alu = new Alu();

    int pc;

    int d() {
        return a.value << 8 | b.value;
    }

    void setD(int value) {
        a.value = value >> 8;
        b.value = value & 0xFF;
    }

    /** What an accumulator adds to an indexed address. A and B are signed. */
    int asOffset(Register accumulator) {
        return accumulator == Register.D ? d() : (byte) (accumulator == Register.A ? a : b).value;
    }

    /** X, Y, U and S, side by side. */
    long pointers() {
        return (long) x.value << 48 | (long) y.value << 32 | (long) u.value << 16 | s.value;
    }

    /** D, DP and CC, side by side. */
    int allButPointers() {
        return d() << 16 | directPage.value | alu.cc();
    }

    int get(Register register) {
        return switch (register) {
            case PC -> pc;
            case A -> a.value;
            case B -> b.value;
            case D -> d();
            case X -> x.value;
            case Y -> y.value;
            case U -> u.value;
            case S -> s.value;
            case DP -> directPage.value >> 8;
            case CC -> alu.cc();
        };
    }

    void set(Register register, int value) {
        int bits = value & (1 << register.bits) - 1;
        switch (register) {
            case PC -> pc = bits;
            case A -> a.value = bits;
            case B -> b.value = bits;
            case D -> setD(bits);
            case X -> x.value = bits;
            case Y -> y.value = bits;
            case U -> u.value = bits;
            case S -> s.value = bits;
            case DP -> directPage.value = bits << 8;
            case CC -> alu.setCc(bits);
        }
    }
}
