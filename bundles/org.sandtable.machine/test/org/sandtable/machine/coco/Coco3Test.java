package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.machine.Computer.Snapshot;
import org.sandtable.machine.Computer.Stop;
import org.sandtable.machine.Halt;
import org.sandtable.machine.Key;

class Coco3Test {
    /** Stores the rows of the eight columns at $00-$07, for ever. It is at $4013 after each scan. */
    private static final String SCAN = """
            8E0000 C6FE                        ; first column
            F7FF02 B6FF00 43 847F A780 59 25F2 ; strobe, read, store; COMA left the carry set for ROLB
            20EB
            """;

    /** Plays the timer's count of interrupts on the DAC, and scribbles over the screen. */
    private static final String BUSY = """
            863C B7FF23 CC803E FDFF98 865C B7FF90 8620 B7FF93 ; sound on, graphics, timer to FIRQ
            CC0007 FDFF94 B7FF94 867E B7FEF4 CC4039 FDFEF5 1CBF
            5C 4F 1F01 E784 FBFF00 12 20F4 12 12
            7DFF93 7C3000 7CFF20 7CFF20 3B                    ; $4039
            """;

    @ParameterizedTest
    @CsvSource({"B7FFD9, 29868", "B7FFD8, 14934"})
    void aFrameIs262LinesOf57SlowCycles(String speed, int cycles) {
        Coco3 computer = Programs.load(speed + "20FE");
        computer.runFrame();
        long before = computer.processor().cycles();
        computer.runFrame();
        assertThat(computer.processor().cycles() - before).isEqualTo(cycles);
        assertThat(computer.seconds()).isCloseTo(2 / 59.92, within(1e-5));
        assertThat(computer.framesPerSecond()).isCloseTo(59.92, within(0.01));
    }

    @Test
    void theFrameFlagRisesOnceAFrame() {
        Coco3 computer = Programs.run("8634 B7FF03 C60A  7DFF03 2AFB B6FF02 5A 26F5");
        assertThat(computer.frames()).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({
        "vertical border, 08, 00, 0000, 10",
        "horizontal border, 10, 00, 0000, 2620",
        "timer by lines, 20, 00, 0062, 26",
        "timer by 279 ns, 20, 20, 0FFF, 145"
    })
    void theGimeInterruptsAtItsRates(String name, String source, String init1, String count, int inTenFrames) {
        Coco3 computer = Programs.load("8634 B7FF03 866C B7FF90 86%s B7FF91 CC%s F7FF95 B7FF94 86%s B7FF92 3CEF 20FC"
                .formatted(init1, count, source));
        Programs.poke(computer, 0xFEF7, Programs.bytes("B6FF92 3341 EF68 3B")); // counts in the stacked U
        Programs.runFrames(computer, 10);
        Programs.runTo(computer, 0xFEF7);
        assertThat(computer.processor().register("U")).isCloseTo(inTenFrames, within(inTenFrames / 1000));
    }

    @Test
    void aChangeOfRateStartsTheTimerAgain() {
        Coco3 computer = Programs.run("""
                8620 B7FF92 8601 B7FF94 ; the timer counts 256 lines
                8620 B7FF91             ; and now 256 ticks, which are 128 cycles
                C620 5A 26FD F6FF92     ; wait 160 cycles
                """);
        assertThat(computer.processor().register("B")).isEqualTo(0x20);
    }

    @Test
    void aKeyPullsDownEvenAnOutputOfSideA() {
        Coco3 computer = Programs.load("""
                7FFF01 86FF B7FF00 C634 F7FF01 B7FF00 ; the rows are outputs, all high
                7FFF02 F6FF00 20FB
                """);
        computer.keyboard().press(new Key("H"));
        computer.runFrame();
        assertThat(computer.processor().register("B") & 0x7F).isEqualTo(0x7D);
    }

    @Test
    void eachTaskHasItsOwnMapAnd128kRepeats() {
        Coco3 computer = Programs.run("""
                863A B7FFAA 8630 B7FFAB ; task 1 keeps this code, and has block $30 at $6000
                8601 B7FF91 8655 B76000 7FFF91
                8600 B7FFA1             ; block $00 is block $30 again
                """);
        assertThat(computer.processor().peek(0x6000)).isZero();
        assertThat(computer.processor().peek(0x2000)).isEqualTo(0x55);
    }

    @ParameterizedTest
    @CsvSource({"CC, 85", "C4, 0"})
    void theVectorPageStaysOnlyWhileItIsFixed(String init0, int seen) {
        Coco3 computer = Programs.run("8655 B7FE00 8630 B7FFA7 86" + init0 + "B7FF90");
        assertThat(computer.processor().peek(0xFE00)).isEqualTo(seen);
    }

    @ParameterizedTest
    @CsvSource({
        "7E8C1B, RESET, The program restarted the computer",
        "6E9FFFFE, RESET, The program restarted the computer",
        "AD9FC004, FAULT, The program read ROM at $C004 (PC $4003)",
        "B78000, FAULT, The program wrote to ROM at $8000 (PC $4003)",
        "BDA1C1, FAULT, The program ran into ROM at $A1C1 (PC $A1C1)"
    })
    void romIsGoodOnlyForTheColdStart(String code, Halt.Kind kind, String message) {
        Coco3 computer = Programs.load("B7FFDE" + code);
        assertThat(computer.runFrame()).isEqualTo(Stop.HALTED);
        assertThat(computer.runFrame()).isEqualTo(Stop.HALTED);
        assertThat(computer.halt()).contains(new Halt(kind, message));
    }

    @ParameterizedTest
    @CsvSource({
        "@, 0100000000000000", "G, 0000000000000001", "P, 0400000000000000", "UP, 0000000800000000",
        "SPACE, 0000000000000008", "7, 0000000000000010", "/, 0000000000000020", "ENTER, 4000000000000000",
        "CLEAR, 0040000000000000", "BREAK, 0000400000000000", "#, 0000001000000040", "SHIFT-3, 0000001000000040",
        "SHIFT-0, 1000000000000040", "?, 0000000000000060", "JOY-FIRE, 0101010101010101", "JOY2-FIRE, 0202020202020202"
    })
    void theShortestPressIsSeenInItsPlaceAndThenReleased(String key, String columns) {
        Coco3 computer = Programs.load(SCAN);
        var seen = new ArrayList<byte[]>();
        watch(computer, 0x4013, () -> seen.add(Programs.peek(computer, 0, 8)));
        computer.keyboard().type(new Key(key));
        computer.runFrame();
        assertThat(seen).contains(Programs.bytes(columns)).endsWith(new byte[8]);
        assertThat(computer.keyboard().isSettled()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "JOY-LEFT, 3434, 0",
        "JOY-RIGHT, 3434, 63",
        "JOY-UP, 3434, 32",
        "JOY-UP, 3C34, 0",
        "JOY-DOWN, 3C34, 63",
        "JOY-DOWN, 3C3C, 32",
        "JOY2-RIGHT, 343C, 63"
    })
    void aJoystickIsMeasuredAgainstTheDac(String key, String selects, int position) {
        String code = "CC" + selects + "B7FF01 F7FF03 4F  8004 B7FF20 7DFF00 2AF6  44 44"; // counts down from 63
        Coco3 computer = Programs.load(code);
        computer.keyboard().type(new Key(key));
        Programs.runTo(computer, Programs.ORIGIN + Programs.bytes(code).length);
        assertThat(computer.processor().register("A")).isEqualTo(position);
    }

    @ParameterizedTest
    @CsvSource({"3C, 34, 1000", "34, 34, 0", "3C, 3C, 0"})
    void theDacIsHeardOnlyWhenItIsSelected(String enable, String select, int hertz) {
        // Half a period is 895 cycles.
        Coco3 computer =
                Programs.load("86%s B7FF23 86%s B7FF01 4F  88FC B7FF20 C6B1 5A 26FD 20F4".formatted(enable, select));
        int samples = 0;
        int rises = 0;
        boolean high = false;
        while (computer.frames() < 60) {
            computer.runFrame();
            for (short sample : computer.takeSound()) {
                rises += sample > 8000 && !high ? 1 : 0;
                high = sample > 8000;
                samples++;
            }
        }
        assertThat((double) samples).isCloseTo(44_100 * computer.seconds(), within(1.0));
        assertThat(rises / computer.seconds()).isCloseTo(hertz, within(3.0));
    }

    @Test
    void theMonitorChoosesTheColours() {
        Coco3 computer = Programs.run("864C B7FF90 8624 B7FF9A");
        assertThat(computer.picture().rgb(0, 0)).isEqualTo(0xFF0000);
        computer.setMonitor(Monitor.COMPOSITE);
        assertThat(computer.picture().rgb(0, 0) >> 8 & 0xFF)
                .as("green, in a yellow")
                .isGreaterThan(0x90);
    }

    @Test
    void dotsOfA640WideModeAreBlendedInPairs() {
        Coco3 computer = Programs.run("864C B7FF90 CC8014 FDFF98 CC003F FDFFB0 86B0 9700");
        assertThat(Arrays.copyOfRange(computer.picture().pixels(), 24 * 352 + 16, 24 * 352 + 19))
                .containsExactly(0x7F7F7F, 0xFFFFFF, 0);
    }

    @Property(seed = "3", tries = 20)
    void neitherStopsNorSnapshotsChangeWhatHappens(@ForAll @IntRange(min = 1, max = 60) int stops) {
        Coco3 unbroken = Programs.load(BUSY);
        Coco3 stopped = Programs.load(BUSY);
        List.of(unbroken, stopped).forEach(each -> each.keyboard().type(new Key("JOY-FIRE")));
        var handler = new BitSet();
        handler.set(0x4039);
        stopped.watch(handler, address -> true);
        IntStream.range(0, stops).forEach(i -> stopped.runFrame());
        Snapshot snapshot = stopped.snapshot();
        stopped.watch(new BitSet(), address -> true);
        List<Object> expected = afterFourFrames(unbroken);
        assertThat(unbroken.processor().peek(0x3000)).as("interrupts").isEqualTo(4 * 262 / 9);

        assertThat(afterFourFrames(stopped)).isEqualTo(expected);
        stopped.restore(snapshot);
        assertThat(afterFourFrames(stopped)).isEqualTo(expected);
        Coco3 other = Coco3.bare();
        other.restore(snapshot);
        assertThat(afterFourFrames(other)).isEqualTo(expected);
    }

    private static List<Object> afterFourFrames(Coco3 computer) {
        assertThat(Programs.runFrames(computer, 4 - (int) computer.frames())).isEqualTo(Stop.END_OF_FRAME);
        return List.of(
                computer.processor().cycles(),
                computer.processor().registerNames().stream()
                        .map(computer.processor()::register)
                        .toList(),
                Arrays.hashCode(Programs.peek(computer, 0, 0x10000)),
                Arrays.hashCode(computer.picture().pixels()),
                Arrays.hashCode(computer.takeSound()));
    }

    private static void watch(Coco3 computer, int address, Runnable action) {
        var addresses = new BitSet();
        addresses.set(address);
        computer.watch(addresses, at -> {
            action.run();
            return false;
        });
    }
}
