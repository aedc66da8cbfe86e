package org.sandtable.machine.ti;

/**
 * The TMS9900's arithmetic, and the status register that it sets. Values are unsigned words. A byte travels in the
 * upper half of a word, where the same arithmetic gives it the right flags.
 */
final class Alu {
    static final int LOGICAL_GREATER = 0x8000;
    static final int ARITHMETIC_GREATER = 0x4000;
    static final int EQUAL = 0x2000;
    static final int CARRY = 0x1000;
    static final int OVERFLOW = 0x0800;
    static final int ODD_PARITY = 0x0400;
    static final int EXTENDED_OPERATION = 0x0200;
    static final int INTERRUPT_MASK = 0x000F;

    private static final int SIGN = 0x8000;

    int status;

    boolean has(int flags) {
        return (status & flags) != 0;
    }

    void set(int flag, boolean on) {
        status = status & ~flag | (on ? flag : 0);
    }

    void setInterruptMask(int level) {
        status = status & ~INTERRUPT_MASK | level & INTERRUPT_MASK;
    }

    void compare(int left, int right) {
        status = status & ~(LOGICAL_GREATER | ARITHMETIC_GREATER | EQUAL)
                | (left > right ? LOGICAL_GREATER : 0)
                | ((short) left > (short) right ? ARITHMETIC_GREATER : 0)
                | (left == right ? EQUAL : 0);
    }

    /** Compares a result with zero, and passes it on. */
    int test(int result) {
        compare(result, 0);
        return result;
    }

    void parity(int value) {
        set(ODD_PARITY, (Integer.bitCount(value) & 1) != 0);
    }

    int add(int left, int right) {
        return sum(left, right, 0);
    }

    /** Carry is set when there is no borrow. */
    int subtract(int left, int right) {
        return sum(left, right ^ 0xFFFF, 1);
    }

    /** The flags describe the operand, not the result. */
    int absolute(int value) {
        set(OVERFLOW, value == SIGN);
        set(CARRY, false);
        return Math.abs((short) test(value));
    }

    /** Overflows if the sign changes at any step. */
    int shiftLeft(int value, int count) {
        int shifted = (short) value << count;
        set(OVERFLOW, shifted != (short) shifted);
        set(CARRY, (shifted & 0x10000) != 0);
        return test(shifted & 0xFFFF);
    }

    /** The upper half of {@code extended} holds the bits that come in from the left. */
    int shiftRight(int extended, int count) {
        set(CARRY, (extended >> count - 1 & 1) != 0);
        return test(extended >> count & 0xFFFF);
    }

    private int sum(int left, int right, int carry) {
        int sum = left + right + carry;
        set(CARRY, sum > 0xFFFF);
        set(OVERFLOW, ((left ^ sum) & (right ^ sum) & SIGN) != 0);
        return test(sum & 0xFFFF);
    }
}
