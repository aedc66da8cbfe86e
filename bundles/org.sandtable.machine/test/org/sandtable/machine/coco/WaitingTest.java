package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.machine.Computer.Stop;
import org.sandtable.machine.Trace;

/** A program cannot tell that its wait loops and the quiet video lines are passed over. */
class WaitingTest {
    private static final int CYCLES_PER_LINE = 114;

    @Property(seed = "7", tries = 150)
    void aRunIsTheSameAsOneOfEveryInstruction(@ForAll("steps") List<String> steps) {
        assertThat(Trace.of(repeating(steps)))
                .isEqualTo(Trace.ofEveryInstruction(repeating(steps)))
                .allMatch(frame -> frame.stop() == Stop.END_OF_FRAME);
    }

    @Provide
    Arbitrary<List<String>> steps() {
        return Arbitraries.of(
                        "7DFF03 2AFB B6FF02      ; wait for a frame",
                        "7DFF01 2AFB B6FF00      ; wait for a line",
                        "3001 7DFF03 2AF9        ; count in X until a frame",
                        "5C 7DFF03 2AFA          ; or in B",
                        "0C10 4F 7DFF03 2AF8     ; or in memory, with the registers the same",
                        "9711 7DFF03 2AF9        ; store the same byte until then",
                        "73FF20 4F 7DFF03 2AF7   ; or make a noise",
                        "0D12 2605 7DFF03 2AF7 0F12  ; wait for a frame or an interrupt",
                        "C6C8 5A 26FD            ; spend some lines",
                        "B7FFD8                  ; slow",
                        "B7FFD9                  ; fast",
                        "8620 B7FF93 CC0009 F7FF95 B7FF94  ; the timer interrupts",
                        "8610 B7FF93             ; every line does",
                        "8608 B7FF93             ; the end of the picture does",
                        "7FFF93                  ; nothing does")
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    @ParameterizedTest
    @CsvSource({"line sync, B6FF00, 7DFF01 2AFB, 10", "horizontal border, B6FF92, B6FF92 27FB, 8"})
    void aLinesFlagRisesWithTheNextLineAfterAnyDelay(String name, String clear, String wait, int round) {
        for (int delay = 1; delay < 256; delay++) {
            String before = "8634 B7FF01 8610 B7FF92 C6%02X 5A 26FD %s".formatted(delay, clear);
            Coco3 computer = Programs.load(before + wait);
            Programs.runTo(computer, Programs.ORIGIN + Programs.bytes(before).length);
            long began = computer.processor().cycles() - 5; // the clearing load's own cycles
            long nextLine = (began / CYCLES_PER_LINE + 1) * CYCLES_PER_LINE;
            Programs.runTo(computer, Programs.ORIGIN + Programs.bytes(before + wait).length);
            assertThat(computer.processor().cycles() - nextLine)
                    .as("cycles until the flag is seen, after a delay of %d", delay)
                    .isBetween((long) round, 2L * round);
        }
    }

    @ParameterizedTest
    @CsvSource({"the end of field sync, 7DFF03 2AFB B6FF02", "the vertical border, B6FF92 27FB"})
    void whatComesInTheMiddleOfAFrameComesInEveryOne(String name, String wait) {
        Coco3 computer = Programs.load("8636 B7FF03 8608 B7FF92 %s 5C 7E400A".formatted(wait));
        Programs.runFrames(computer, 10);
        assertThat(computer.processor().register("B")).isEqualTo(10);
    }

    /** Sound is on, and FIRQ is counted at $12. */
    private static Coco3 repeating(List<String> steps) {
        Coco3 computer = Programs.load("""
                8634 B7FF01 B7FF03 863C B7FF23 865C B7FF90 1CBF
                %s
                7E4014""".formatted(String.join("\n", steps)));
        Programs.poke(computer, 0xFEF4, Programs.bytes("7DFF93 0C12 3B"));
        return computer;
    }
}
