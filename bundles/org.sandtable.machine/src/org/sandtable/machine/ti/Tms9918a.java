package org.sandtable.machine.ti;

import java.util.Random;

/**
 * The TMS9918A's ports, registers and 16K of memory; {@link Screen} draws from them. The chip is emulated a frame at a
 * time, so the sprite flags change only as a frame ends. Its memory is always ready, and always wired as 16K.
 */
final class Tms9918a {
    static final int MEMORY_SIZE = 0x4000;
    static final int WIDTH = 256;
    static final int HEIGHT = 192;

    /** 262 lines of 342 pixels, at half the 10.738635 MHz crystal. */
    static final double FRAMES_PER_SECOND = 10_738_635 / 2.0 / (262 * 342);

    private static final int FRAME_FLAG = 0x80;
    private static final int FIFTH_SPRITE_FLAG = 0x40;
    private static final int COINCIDENCE_FLAG = 0x20;
    private static final int SPRITE_NUMBER = 0x1F;

    private final byte[] memory = new byte[MEMORY_SIZE];
    private final VdpRegisters registers = new VdpRegisters();
    private final Sprites sprites = new Sprites(memory, registers);
    private int address;
    private int readAhead;
    private int status;
    private boolean awaitsSecondByte;

    void fillWithNoise(Random noise) {
        noise.nextBytes(memory);
    }

    void copyFrom(Tms9918a other) {
        System.arraycopy(other.memory, 0, memory, 0, MEMORY_SIZE);
        registers.copyFrom(other.registers);
        address = other.address;
        readAhead = other.readAhead;
        status = other.status;
        awaitsSecondByte = other.awaitsSecondByte;
    }

    Screen newScreen() {
        return new Screen(memory, registers, sprites);
    }

    VdpRegisters registers() {
        return registers;
    }

    int peek(int at) {
        return memory[at & MEMORY_SIZE - 1] & 0xFF;
    }

    void poke(int at, int value) {
        memory[at & MEMORY_SIZE - 1] = (byte) value;
    }

    boolean requestsInterrupt() {
        return (status & FRAME_FLAG) != 0 && registers.interruptsEnabled();
    }

    int readData() {
        int value = readAhead;
        advance(peek(address));
        return value;
    }

    void writeData(int value) {
        poke(address, value);
        advance(value);
    }

    int readStatus() {
        int value = status;
        status &= SPRITE_NUMBER;
        awaitsSecondByte = false;
        return value;
    }

    /** Both bytes land in the address register, even when they turn out to be meant for another. */
    void writeControl(int value) {
        awaitsSecondByte = !awaitsSecondByte;
        if (awaitsSecondByte) {
            address = address & 0x3F00 | value;
            return;
        }
        address = (value & 0x3F) << 8 | address & 0xFF;
        if ((value & 0x80) != 0) {
            registers.set(value & 7, address & 0xFF);
        } else if ((value & 0x40) == 0) {
            readData();
        }
    }

    void endFrame() {
        if (registers.showsSprites()) {
            sprites.arrange();
            if (sprites.coincide()) {
                status |= COINCIDENCE_FLAG;
            }
            // A fifth sprite is reported only while the last frame's flags have been read.
            if ((status & FIFTH_SPRITE_FLAG) == 0) {
                boolean fifth = sprites.hasFifth() && (status & FRAME_FLAG) == 0;
                status = status & ~SPRITE_NUMBER | (fifth ? FIFTH_SPRITE_FLAG | sprites.fifth() : sprites.last());
            }
        } else if ((status & FIFTH_SPRITE_FLAG) == 0) {
            status |= SPRITE_NUMBER;
        }
        status |= FRAME_FLAG;
    }

    private void advance(int buffered) {
        readAhead = buffered;
        address = address + 1 & MEMORY_SIZE - 1;
        awaitsSecondByte = false;
    }
}
