package org.sandtable.machine.coco;

/**
 * One side of an MC6821 peripheral interface adapter: eight pins, the interrupt input C1, and C2 as a plain output. The
 * handshake modes of C2, which the computer has no use for, are left out.
 */
final class Pia {
    private static final int INTERRUPT_ENABLED = 0x01;
    private static final int ON_RISING_EDGE = 0x02;
    private static final int DATA_SELECTED = 0x04;
    private static final int C2_LOW_MASK = 0x38;
    private static final int C2_LOW = 0x30;
    private static final int FLAG = 0x80;

    private int output;
    private int direction;
    private int control;

    /** What the pins carry when nothing else drives them: inputs are pulled high. */
    int pins() {
        return output & direction | ~direction & 0xFF;
    }

    int control() {
        return control;
    }

    boolean c2() {
        return (control & C2_LOW_MASK) != C2_LOW;
    }

    boolean isFlagged() {
        return (control & FLAG) != 0;
    }

    boolean interrupts() {
        return (control & (FLAG | INTERRUPT_ENABLED)) == (FLAG | INTERRUPT_ENABLED);
    }

    void edgeOnC1(boolean rising) {
        if (rising == ((control & ON_RISING_EDGE) != 0)) {
            control |= FLAG;
        }
    }

    /** Whether this address is the data register. An odd one is the control register. */
    boolean isData(int address) {
        return (address & 1) == 0 && (control & DATA_SELECTED) != 0;
    }

    /** Side A reads its pins, so a key can pull even an output low. Nothing drives those of a side B. */
    int peek(int address, int inputs) {
        if (isData(address)) {
            return pins() & inputs;
        }
        return (address & 1) == 0 ? direction : control;
    }

    /** Reading the data register clears the flag. */
    void acknowledge() {
        control &= ~FLAG;
    }

    void write(int address, int value) {
        if (isData(address)) {
            output = value;
        } else if ((address & 1) == 0) {
            direction = value;
        } else {
            control = control & FLAG | value & 0x3F;
        }
    }

    void copyFrom(Pia other) {
        output = other.output;
        direction = other.direction;
        control = other.control;
    }
}
