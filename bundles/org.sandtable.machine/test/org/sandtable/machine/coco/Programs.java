package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.HexFormat;
import org.sandtable.machine.Computer.Stop;

/** Puts machine code, written in hex, into a computer and runs it. */
final class Programs {
    static final int ORIGIN = 0x4000;

    private Programs() {}

    static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replaceAll(";.*|\\s", ""));
    }

    static void poke(Coco3 computer, int address, byte[] data) {
        for (int i = 0; i < data.length; i++) {
            computer.processor().poke(address + i, data[i]);
        }
    }

    static byte[] peek(Coco3 computer, int address, int length) {
        byte[] data = new byte[length];
        for (int i = 0; i < length; i++) {
            data[i] = (byte) computer.processor().peek(address + i);
        }
        return data;
    }

    /** A bare computer that is about to run this code. */
    static Coco3 load(String hex) {
        Coco3 computer = Coco3.bare();
        poke(computer, ORIGIN, bytes(hex));
        computer.processor().setRegister("PC", ORIGIN);
        computer.processor().setRegister("S", ORIGIN);
        return computer;
    }

    /** A bare computer that has run this code to its end. */
    static Coco3 run(String hex) {
        Coco3 computer = load(hex);
        runTo(computer, ORIGIN + bytes(hex).length);
        return computer;
    }

    static void runTo(Coco3 computer, int address) {
        var addresses = new BitSet();
        addresses.set(address);
        computer.watch(addresses, at -> true);
        assertThat(runFrames(computer, 600)).as(() -> "" + computer.halt()).isEqualTo(Stop.WATCHER);
        computer.watch(new BitSet(), at -> true);
    }

    static Stop runFrames(Coco3 computer, int frames) {
        Stop stop = Stop.END_OF_FRAME;
        for (int i = 0; i < frames && stop == Stop.END_OF_FRAME; i++) {
            stop = computer.runFrame();
        }
        return stop;
    }
}
