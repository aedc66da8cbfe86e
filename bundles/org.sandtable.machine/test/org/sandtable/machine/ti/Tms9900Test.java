package org.sandtable.machine.ti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.machine.ti.Programs.QUIT;
import static org.sandtable.machine.ti.Programs.STAY;
import static org.sandtable.machine.ti.Programs.bytes;
import static org.sandtable.machine.ti.Programs.machineWith;
import static org.sandtable.machine.ti.Programs.poke;
import static org.sandtable.machine.ti.Programs.runFrames;
import static org.sandtable.machine.ti.Programs.runToHalt;
import static org.sandtable.machine.ti.Programs.send;

import java.util.BitSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.machine.Halt;
import org.sandtable.machine.Key;

/** What the comparison with MAME does not reach: interrupts, the memory map and the ways to halt. */
class Tms9900Test {
    /** Turns on the VDP's interrupt, and lets it through the TMS9901. */
    private static final String ENABLE = send(0x8C02, 0xA0, 0x81) + "04CC 1D02 ";

    @Test
    void aLoopAddsUpTheFirstHundredNumbers() {
        Ti99 machine = machineWith("0201 0064 04C2 A081 0601 16FD" + QUIT);
        assertThat(runToHalt(machine).kind()).isEqualTo(Halt.Kind.RESET);
        assertThat(machine.processor().register("R2")).isEqualTo(5050);
    }

    @ParameterizedTest
    @CsvSource({
        "all in the scratchpad, 8340, 8300, 0581 1000, 20",
        "code in the expansion, A000, 8300, 0581 1000, 28",
        "workspace there too, A000, 2000, 0581 1000, 36",
        "the scratchpad's mirror, 8040, 8100, 0581 1000, 20",
        "a byte to the VDP, A000, 8300, D800 8C02, 38",
        "a byte to the sound generator, A000, 8300, D800 8400, 62",
        // The data manual's counts for the instructions in which MAME departs from it.
        "NEG, 8340, 8300, 0501 1000, 22",
        "ABS of zero, 8340, 8300, 04C1 0741, 22",
        "LIMI, 8340, 8300, 0300 0000, 16",
        "DIV that overflows, 8340, 8300, 04C1 3C81, 26",
        "STCR of a byte, 8340, 8300, 04CC 3601, 54",
        "STCR of a word, 8340, 8300, 04CC 3401, 70",
        "X of a CLR, 8340, 8300, 04C1 0484, 24"
    })
    void cyclesDependOnInstructionAndAddress(String name, String origin, String workspace, String code, int cycles) {
        Ti99 machine = Ti99.bare();
        int start = Integer.parseInt(origin, 16);
        poke(machine, start, bytes(code));
        machine.processor().setRegister("PC", start);
        machine.processor().setRegister("WP", Integer.parseInt(workspace, 16));
        machine.processor().setRegister("R4", 0x04C2);
        var end = new BitSet();
        end.set(start + 4);
        machine.watch(end, address -> true);
        machine.runFrame();
        assertThat(machine.processor().cycles()).as(name).isEqualTo(cycles);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    C020 0010      | The program read >0010, in the console ROM (PC >A000)
                    1000 06A0 000E | The program read >000E, in the console ROM (PC >A002)
                    02A1 02E0 0100 0201 0000 | The program wrote to >0102, in the console ROM (PC >A006)
                    D020 9800      | The program read >9800, a GROM port (PC >A000)
                    D800 9C02      | The program read >9C02, a GROM port (PC >A000)
                    C020 6000      | The program read >6000, where nothing is fitted (PC >A000)
                    C020 4008      | The program read >4008, where nothing is fitted (PC >A000)
                    D800 8800      | The program wrote to >8800, a VDP port for reading (PC >A000)
                    0C00           | The word >0C00 is not an instruction (PC >A000)
                    0201 0481 0481 | An X instruction executes itself for ever (PC >A004)
                    04CC 1D00      | The program turned to the TMS9901's timer, which is not emulated (PC >A002)
                    """)
    void whatIsNotEmulatedIsAFault(String code, String message) {
        assertThat(runToHalt(machineWith(code))).isEqualTo(new Halt(Halt.Kind.FAULT, message));
    }

    @ParameterizedTest
    @CsvSource({"JH, 1B01, 1", "JLE, 1201, 0"})
    void equalOutweighsLogicalGreater(String name, String jump, int increments) {
        Ti99 machine = machineWith("04C1" + jump + "0581" + QUIT);
        machine.processor().setRegister("ST", 0xA000);
        runToHalt(machine);
        assertThat(machine.processor().register("R1")).as(name).isEqualTo(increments);
    }

    @Test
    void rsetClearsTheInterruptMask() {
        Ti99 machine = machineWith("0300 000F 0360" + QUIT);
        runToHalt(machine);
        assertThat(machine.processor().register("ST")).isZero();
    }

    @Test
    void anInterruptWithNoRoutineIsAFault() {
        assertThat(runToHalt(machineWith(ENABLE + "0300 0002" + STAY)).message())
                .contains("vector at >0004");
    }

    @Test
    void idleWaitsForEachFramesInterrupt() {
        Ti99 machine = withCountingRoutine(ENABLE + "04C1 0300 0002 0340 0581 10FD"); // IDLE, INC R1, and again
        runFrames(machine, 6);
        assertThat(machine.processor().register("R1")).isEqualTo(5);
        assertThat(machine.processor().register("ST") & 15).isEqualTo(2);
        assertThat(machine.processor().peek(0x2001)).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"the CPU, 0300 0000", "the TMS9901, 1E02 0300 0002"})
    void aMaskHoldsTheInterruptBack(String where, String code) {
        Ti99 machine = withCountingRoutine(ENABLE + code + STAY);
        runFrames(machine, 3);
        assertThat(machine.processor().peek(0x2001)).as(where).isZero();
    }

    @ParameterizedTest
    @CsvSource({"ENTER, true", "SPACE, false"})
    void aRowOfKeysInterruptsIfTheTms9901LetsIt(String key, boolean interrupts) {
        Ti99 machine = withCountingRoutine("04CC 1D05 0300 0002" + STAY); // SBO 5, the row of ENTER
        machine.keyboard().press(new Key(key));
        runFrames(machine, 1);
        assertThat(machine.processor().peek(0x2000) + machine.processor().peek(0x2001) > 0)
                .isEqualTo(interrupts);
    }

    @Test
    void theTms9901sSharedPinsHaveTwoNumbers() {
        // STCR of bits 24-31; then SBZ 24, and STCR of bits 8-15
        Ti99 machine = machineWith("020C 0030 3601 1E00 020C 0010 3602" + QUIT);
        machine.keyboard().press(new Key("FCTN")); // bit 7, and so bit 31
        runToHalt(machine);
        assertThat(machine.processor().register("R1") >> 8).isEqualTo(0x7F);
        assertThat(machine.processor().register("R2") >> 8).isEqualTo(0xBF);
    }

    /** The interrupt routine reads the VDP's status and counts in its R0, at >2000. */
    private static Ti99 withCountingRoutine(String code) {
        Ti99 machine = machineWith(code);
        poke(machine, 0x0004, bytes("2000 B000"));
        poke(machine, 0x2000, bytes("0000"));
        poke(machine, 0xB000, bytes("D060 8802 0580 0380"));
        return machine;
    }
}
