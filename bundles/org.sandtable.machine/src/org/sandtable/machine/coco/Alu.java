package org.sandtable.machine.coco;

/** The 6809's arithmetic and its condition codes. Flags that the data sheet leaves undefined follow MAME. */
final class Alu {
    static final int C = 0x01;
    static final int V = 0x02;
    static final int Z = 0x04;
    static final int N = 0x08;
    static final int I = 0x10;
    static final int H = 0x20;
    static final int F = 0x40;
    static final int E = 0x80;

    /** For each condition, a bit for each of the 16 values of N, Z, V and C. */
    private static final int[] TAKEN = tabulateConditions();

    int cc;

    int carry() {
        return cc & C;
    }

    int add(int left, int right, int carry) {
        int sum = left + right + carry;
        set(H, (left ^ right ^ sum) << 1 & H);
        return arithmetic(left ^ right, sum);
    }

    int subtract(int left, int right, int borrow) {
        return arithmetic(left ^ right, left - right - borrow);
    }

    int addWords(int left, int right) {
        return wordArithmetic(left ^ right, left + right);
    }

    int subtractWords(int left, int right) {
        return wordArithmetic(left ^ right, left - right);
    }

    /** Sets the flags as loads, stores and logic do. */
    int test(int value) {
        set(N | Z | V, signAndZero(value));
        return value;
    }

    int testWord(int value) {
        set(N | Z | V, wordSignAndZero(value));
        return value;
    }

    /** Sets Z alone, as LEAX and LEAY do. */
    int testZero(int value) {
        set(Z, value == 0 ? Z : 0);
        return value;
    }

    int complement(int value) {
        cc |= C;
        return test(value ^ 0xFF);
    }

    int clear() {
        set(N | Z | V | C, Z);
        return 0;
    }

    /** INC and DEC, which leave the carry alone. */
    int count(int value, int step) {
        int carry = carry();
        int result = arithmetic(value ^ 1, value + step);
        set(C, carry);
        return result;
    }

    int shiftLeft(int value, int lowBit) {
        return arithmetic(0, value << 1 | lowBit);
    }

    int shiftRight(int value, int highBit) {
        int result = highBit << 7 | value >> 1;
        set(N | Z | C, signAndZero(result) | value & C);
        return result;
    }

    /** The carry is bit 7 of the product, so that ADCA #0 rounds it. */
    int multiply(int left, int right) {
        int product = left * right;
        set(C, product >> 7 & C);
        return testZero(product);
    }

    int signExtend(int value) {
        set(N | Z, signAndZero(value));
        return (byte) value & 0xFFFF;
    }

    int decimalAdjust(int value) {
        int low = (value & 0x0F) > 9 || (cc & H) != 0 ? 0x06 : 0;
        int high = value > 0x99 || carry() != 0 ? 0x60 : 0;
        int sum = value + low + high;
        cc |= sum >> 8;
        return test(sum & 0xFF);
    }

    /** Whether the branch with this opcode is taken. */
    boolean holds(int opcode) {
        return (TAKEN[opcode & 0x0F] >> (cc & (N | Z | V | C)) & 1) != 0;
    }

    private static int[] tabulateConditions() {
        int[] taken = new int[16];
        for (int opcode = 0; opcode < taken.length; opcode++) {
            for (int cc = 0; cc <= (N | Z | V | C); cc++) {
                taken[opcode] |= holds(opcode, cc) ? 1 << cc : 0;
            }
        }
        return taken;
    }

    /** Conditions come in pairs, the odd one the opposite of the even. */
    private static boolean holds(int opcode, int cc) {
        int less = (cc >> 2 ^ cc) & V;
        int against =
                switch (opcode & 0x0E) {
                    case 0x0 -> 0; // BRA
                    case 0x2 -> cc & (C | Z); // BHI
                    case 0x4 -> cc & C; // BCC
                    case 0x6 -> cc & Z; // BNE
                    case 0x8 -> cc & V; // BVC
                    case 0xA -> cc & N; // BPL
                    case 0xC -> less; // BGE
                    default -> less | cc & Z; // BGT
                };
        return (against == 0) == ((opcode & 1) == 0);
    }

    /** There is overflow when the carry into the top bit differs from the carry out of it. */
    private int arithmetic(int operandsXor, int wide) {
        int result = wide & 0xFF;
        set(N | Z | V | C, signAndZero(result) | (operandsXor ^ wide ^ wide >> 1) >> 6 & V | wide >> 8 & C);
        return result;
    }

    private int wordArithmetic(int operandsXor, int wide) {
        int result = wide & 0xFFFF;
        set(N | Z | V | C, wordSignAndZero(result) | (operandsXor ^ wide ^ wide >> 1) >> 14 & V | wide >> 16 & C);
        return result;
    }

    private static int signAndZero(int value) {
        return value >> 4 & N | (value == 0 ? Z : 0);
    }

    private static int wordSignAndZero(int value) {
        return value >> 12 & N | (value == 0 ? Z : 0);
    }

    private void set(int mask, int flags) {
        cc = cc & ~mask | flags;
    }
}
