package org.sandtable.machine.coco;

import org.sandtable.machine.Keyboard;

/** The two PIAs at $FF00 and $FF20, and what is wired to them. There is no cassette, serial port or one-bit sound. */
final class Ports {
    private static final int FIELD_SYNC_LINES = 6;

    private final Pia rows = new Pia(); // $FF00; C1 is line sync, C2 picks X or Y
    private final Pia strobes = new Pia(); // $FF02; C1 is field sync, C2 picks the joystick
    private final Pia dac = new Pia(); // $FF20
    private final Pia modes = new Pia(); // $FF22; C2 lets sound through
    private final Pia[] sides = {rows, strobes, dac, modes};
    private final Controls controls = new Controls();
    private final Speaker speaker = new Speaker();
    private final Clock clock;

    Ports(Clock clock) {
        this.clock = clock;
    }

    int peek(int address) {
        Pia side = side(address);
        return side.peek(address, side == rows ? controls.levels(strobes.pins(), selector(), dacLevel()) : 0xFF);
    }

    /** Whether that is the control register of a PIA, which can be read with no effect. */
    static boolean isControl(int address) {
        return (address & 0xFFC1) == 0xFF01;
    }

    int control(int address) {
        return side(address).control();
    }

    int read(int address) {
        int value = peek(address);
        Pia side = side(address);
        if (side.isData(address)) {
            side.acknowledge();
            if (side == rows) {
                controls.noteRead(strobes.pins());
            }
        }
        return value;
    }

    void write(int address, int value) {
        side(address).write(address, value);
        speaker.setLevel(clock.now(), modes.c2() && selector() == 0 ? dacLevel() : 0);
    }

    boolean irq() {
        return rows.interrupts() || strobes.interrupts();
    }

    /** Line sync is so short a pulse that its two edges come together. */
    void beginLine(int line) {
        rows.edgeOnC1(false);
        rows.edgeOnC1(true);
        if (line == 0) {
            strobes.edgeOnC1(false);
            controls.endFrame();
            speaker.endFrame(clock.now());
        } else if (line == FIELD_SYNC_LINES) {
            strobes.edgeOnC1(true);
        }
    }

    /** As {@link Gime#nextEventfulLine}. Line sync can do no more than raise its flag. */
    int nextEventfulLine(int line) {
        if (!rows.isFlagged()) {
            return line + 1;
        }
        return line < FIELD_SYNC_LINES ? FIELD_SYNC_LINES : Gime.LINES;
    }

    Keyboard keyboard() {
        return controls.keyboard();
    }

    short[] sound() {
        return speaker.lastFrame();
    }

    void copyFrom(Ports other) {
        for (int i = 0; i < sides.length; i++) {
            sides[i].copyFrom(other.sides[i]);
        }
        controls.copyFrom(other.controls);
        speaker.copyFrom(other.speaker);
    }

    /** Each PIA's four addresses repeat through 32. */
    private Pia side(int address) {
        return sides[address >> 4 & 2 | address >> 1 & 1];
    }

    /** One switch picks both the joystick axis and the source of sound, of which the DAC is number 0. */
    private int selector() {
        return (strobes.c2() ? 2 : 0) | (rows.c2() ? 1 : 0);
    }

    private int dacLevel() {
        return dac.pins() >> 2;
    }
}
