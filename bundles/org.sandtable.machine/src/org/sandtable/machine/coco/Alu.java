package org.sandtable.machine.coco;

/**
 * The 6809's arithmetic and its condition codes. Flags that the data sheet leaves undefined follow MAME. Most flags are
 * overwritten unread, so each is kept in the form that costs least to set, and CC is put together only when asked for.
 */
final class Alu {
    static final int C = 0x01;
    static final int V = 0x02;
    static final int Z = 0x04;
    static final int N = 0x08;
    static final int I = 0x10;
    static final int H = 0x20;
    static final int F = 0x40;
    static final int E = 0x80;

    private static final int SIGN = Integer.MIN_VALUE;

    /** E, F and I, in their places. */
    int modes;

    /** N is its sign, and Z tells whether its low 16 bits are 0. */
    private int result = 1;

    /** V is its sign. */
    private int overflow;

    /** H is its bit 4. */
    private int carriesIn;

    private int carry;

    int cc() {
        return modes | carriesIn << 1 & H | (isNegative() ? N : 0) | (isZero() ? Z : 0) | (overflows() ? V : 0) | carry;
    }

    void setCc(int cc) {
        modes = cc & (E | F | I);
        carriesIn = cc >> 1;
        result = ((cc & N) != 0 ? SIGN : 0) | ~cc & Z;
        overflow = (cc & V) != 0 ? SIGN : 0;
        carry = cc & C;
    }

    int carry() {
        return carry;
    }

    boolean carries() {
        return carry != 0;
    }

    boolean isZero() {
        return (result & 0xFFFF) == 0;
    }

    boolean isNegative() {
        return result < 0;
    }

    boolean overflows() {
        return overflow < 0;
    }

    /** After a comparison of signed numbers. */
    boolean isLess() {
        return (result ^ overflow) < 0;
    }

    int add(int left, int right, int carryIn) {
        int sum = left + right + carryIn;
        carriesIn = left ^ right ^ sum;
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
        result = (byte) value;
        overflow = 0;
        return value;
    }

    int testWord(int value) {
        result = (short) value;
        overflow = 0;
        return value;
    }

    /** Sets Z alone, as LEAX and LEAY do. */
    int testZero(int value) {
        result = result & SIGN | value;
        return value;
    }

    int complement(int value) {
        carry = 1;
        return test(value ^ 0xFF);
    }

    /** INC and DEC, which leave the carry alone. */
    int count(int value, int step) {
        return allButCarry(value ^ 1, value + step);
    }

    int shiftLeft(int value, int lowBit) {
        return arithmetic(0, value << 1 | lowBit);
    }

    int shiftRight(int value, int highBit) {
        carry = value & 1;
        result = (byte) (highBit << 7 | value >> 1);
        return result & 0xFF;
    }

    /** The carry is bit 7 of the product, so that ADCA #0 rounds it. */
    int multiply(int left, int right) {
        int product = left * right;
        carry = product >> 7 & 1;
        return testZero(product);
    }

    int signExtend(int value) {
        result = (byte) value;
        return result & 0xFFFF;
    }

    int decimalAdjust(int value) {
        int low = (value & 0x0F) > 9 || (cc() & H) != 0 ? 0x06 : 0;
        int high = value > 0x99 || carries() ? 0x60 : 0;
        int sum = value + low + high;
        carry |= sum >> 8;
        return test(sum & 0xFF);
    }

    private int arithmetic(int operandsXor, int wide) {
        carry = wide >> 8 & 1;
        return allButCarry(operandsXor, wide);
    }

    /** There is overflow when the carry into the top bit differs from the carry out of it. */
    private int allButCarry(int operandsXor, int wide) {
        overflow = (operandsXor ^ wide ^ wide >> 1) << 24;
        result = (byte) wide;
        return wide & 0xFF;
    }

    private int wordArithmetic(int operandsXor, int wide) {
        carry = wide >> 16 & 1;
        overflow = (operandsXor ^ wide ^ wide >> 1) << 16;
        result = (short) wide;
        return wide & 0xFFFF;
    }
}
