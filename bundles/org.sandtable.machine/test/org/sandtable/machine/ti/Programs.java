package org.sandtable.machine.ti;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Halt;

/** Puts small machine-code programs, written in hex, on a machine. */
final class Programs {
    static final int ORIGIN = 0xA000;
    static final int WORKSPACE = 0x8300;

    /** {@code JMP $}. */
    static final String STAY = " 10FF ";

    /** {@code BLWP @>0000}. */
    static final String QUIT = " 0420 0000 ";

    private Programs() {}

    /** Ignores white space, and comments from a semicolon on. */
    static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replaceAll(";.*|\\s", ""));
    }

    static Ti99 machineWith(String hex) {
        Ti99 machine = Ti99.bare();
        poke(machine, ORIGIN, bytes(hex));
        machine.processor().setRegister("PC", ORIGIN);
        machine.processor().setRegister("WP", WORKSPACE);
        return machine;
    }

    static void poke(Computer machine, int address, byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            machine.processor().poke(address + i, bytes[i]);
        }
    }

    static byte[] peek(Computer machine, int address, int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) machine.processor().peek(address + i);
        }
        return bytes;
    }

    /** Code that sends bytes to a port through R0. */
    static String send(int port, int... values) {
        var hex = new StringBuilder();
        for (int value : values) {
            hex.append(" 0200 %02X00 D800 %04X ".formatted(value, port));
        }
        return hex.toString();
    }

    static void runFrames(Computer machine, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            assertThat(machine.runFrame()).as("%s", machine.halt()).isEqualTo(Computer.Stop.END_OF_FRAME);
        }
    }

    static Halt runToHalt(Computer machine) {
        for (int frame = 0; frame < 600 && machine.halt().isEmpty(); frame++) {
            machine.runFrame();
        }
        return machine.halt().orElseThrow();
    }
}
