package org.sandtable.machine.ti;

import org.sandtable.machine.HaltSignal;
import org.sandtable.machine.MatrixKeyboard;

/**
 * The TMS9901, with its 32 CRU bits. Bit 2 is the VDP's interrupt and bits 3-10 are the keyboard's rows, all active
 * low; writing to them sets the interrupt mask. Bits 16-31 are inputs until they are written, and 18-20 pick the
 * keyboard's column. Bits 23-31 are the same pins as 15-7. The timer, the cassette and Alpha Lock are not emulated.
 */
final class Tms9901 {
    /** The chip repeats throughout the CRU bits below this one. */
    static final int CRU_END = 0x200;

    static final int VDP_INTERRUPT = 2;

    private static final int TIMER_MODE = 0;
    private static final int FIRST_ROW = 3;
    private static final int FIRST_COLUMN_BIT = 18;
    private static final int ROWS = 0xFF << FIRST_ROW;
    private static final int INTERRUPT_PINS = 0xFFFE;
    private static final int PORT_PINS = 0xFFFF_0000;
    private static final int SHARED_PINS = 0xFF80_FF80;

    private final Tms9918a vdp;
    private final MatrixKeyboard keyboard;
    private int written;
    private int outputs;

    Tms9901(Tms9918a vdp, MatrixKeyboard keyboard) {
        this.vdp = vdp;
        this.keyboard = keyboard;
    }

    void copyFrom(Tms9901 other) {
        written = other.written;
        outputs = other.outputs;
    }

    boolean requestsInterrupt() {
        return (written & lowPins(keyboard.peek(column())) & INTERRUPT_PINS) != 0;
    }

    /** The keyboard notes such a read. No other has any effect. */
    static boolean readsKeys(int first, int count) {
        return (Integer.rotateLeft((1 << count) - 1, first) & alsoByOtherNumber(ROWS)) != 0;
    }

    int read(int first, int count) {
        int mask = (1 << count) - 1;
        int low = lowPins(readsKeys(first, count) ? keyboard.scan(column()) : 0) | outputs & ~written;
        return Integer.rotateRight((INTERRUPT_PINS | PORT_PINS) & ~alsoByOtherNumber(low), first) & mask;
    }

    void write(int bit, boolean on) {
        int number = bit & 31;
        if (number == TIMER_MODE && on) {
            throw HaltSignal.fault("The program turned to the TMS9901's timer, which is not emulated");
        }
        written = on ? written | 1 << number : written & ~(1 << number);
        outputs |= 1 << number & PORT_PINS;
    }

    private int column() {
        return 1 << (written >>> FIRST_COLUMN_BIT & 7);
    }

    private int lowPins(int closedRows) {
        return closedRows << FIRST_ROW | (vdp.requestsInterrupt() ? 1 << VDP_INTERRUPT : 0);
    }

    /** A shared pin's two numbers add up to 38. */
    private static int alsoByOtherNumber(int pins) {
        return pins | Integer.reverse(pins & SHARED_PINS) << 7;
    }
}
