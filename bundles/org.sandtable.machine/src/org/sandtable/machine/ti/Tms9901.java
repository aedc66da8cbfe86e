package org.sandtable.machine.ti;

import org.sandtable.machine.HaltSignal;
import org.sandtable.machine.MatrixKeyboard;

/**
 * The TMS9901, with its 32 CRU bits. Bit 2 is the VDP's interrupt and bits 3-10 are the keyboard's rows, all active
 * low; writing to them sets the interrupt mask. Bits 18-20 pick the keyboard's column. The timer, the cassette and
 * Alpha Lock are not emulated.
 */
final class Tms9901 {
    /** The chip repeats throughout the CRU bits below this one. */
    static final int CRU_END = 0x200;

    static final int VDP_INTERRUPT = 2;

    private static final int TIMER_MODE = 0;
    private static final int FIRST_ROW = 3;
    private static final int FIRST_COLUMN_BIT = 18;
    private static final int ROWS = 0xFF << FIRST_ROW;
    private static final int INPUTS = 0xFFFE;

    private final Tms9918a vdp;
    private final MatrixKeyboard keyboard;
    private int written;

    Tms9901(Tms9918a vdp, MatrixKeyboard keyboard) {
        this.vdp = vdp;
        this.keyboard = keyboard;
    }

    void copyFrom(Tms9901 other) {
        written = other.written;
    }

    boolean requestsInterrupt() {
        return (written & 1 << VDP_INTERRUPT) != 0 && vdp.requestsInterrupt();
    }

    int read(int first, int count) {
        int mask = (1 << count) - 1;
        int low = vdp.requestsInterrupt() ? 1 << VDP_INTERRUPT : 0;
        if ((Integer.rotateLeft(mask, first) & ROWS) != 0) {
            low |= keyboard.scan(1 << (written >>> FIRST_COLUMN_BIT & 7)) << FIRST_ROW;
        }
        return Integer.rotateRight((written | INPUTS) & ~low, first) & mask;
    }

    void write(int bit, boolean on) {
        int number = bit & 31;
        if (number == TIMER_MODE && on) {
            throw HaltSignal.fault("The program turned to the TMS9901's timer, which is not emulated");
        }
        written = on ? written | 1 << number : written & ~(1 << number);
    }
}
