package org.sandtable.machine.ti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.machine.ti.Programs.machineWith;
import static org.sandtable.machine.ti.Programs.peek;
import static org.sandtable.machine.ti.Programs.runFrames;

import java.util.HexFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.machine.Key;

class KeyboardTest {
    /** Scans all eight columns for ever, into >2000, with a 1 for each closed switch. */
    private static final String SCAN = """
            04C1 0202 2000       ; R1 = the column, in its high byte; R2 = where its rows go
            020C 0024 30C1       ; LDCR R1,3
            020C 0006 3603       ; STCR R3,8
            0543 DC83            ; INV R3; MOVB R3,*R2+
            0221 0100 0281 0800 16F3 10EF
            """;

    private final Ti99 machine = machineWith(SCAN);

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            quoteCharacter = '§',
            value = {
                "= 0100000000000000",
                "SPACE 0200000000000000",
                "ENTER 0400000000000000",
                "X 0080000000000000",
                "8 0000080000000000",
                "j 0000000200000000",
                "G 0000000020000000",
                "/ 0000000000010000",
                "- 2000000000010000",
                "+ 2100000000000000",
                "# 2000100000000000",
                "? 1000040000000000",
                "\" 1000000000040000",
                "FCTN-6 1000000008000000",
                "FCTN-= 1100000000000000",
                "CTRL-A 4000000000200000",
                "UP 1000400000000000",
                "DOWN 1080000000000000",
                "LEFT 1020000000000000",
                "RIGHT 1000200000000000",
                "JOY-FIRE 0000000000000100",
                "JOY-UP 0000000000001000",
                "JOY2-LEFT 0000000000000002"
            })
    void aKeyClosesItsSwitchesUntilItIsReleased(String name, String columns) {
        machine.keyboard().press(new Key(name));
        runFrames(machine, 2);
        assertThat(HexFormat.of().formatHex(peek(machine, 0x2000, 8))).isEqualTo(columns);
        machine.keyboard().releaseAll();
        runFrames(machine, 1);
        assertThat(peek(machine, 0x2000, 8)).containsOnly(0);
        assertThat(machine.keyboard().isSettled()).isTrue();
    }

    @Test
    void everyPrintableCharacterHasAKey() {
        assertThat(machine.keyboard().keys())
                .containsAll(IntStream.rangeClosed(' ', '~')
                        .mapToObj(character -> new Key(Character.toString(character)))
                        .toList());
    }

    @Test
    void keysWaitWhileTheProgramOnlyWatchesForFrames() {
        Ti99 waiting = machineWith("04CC 1F02 10FE");
        waiting.keyboard().type(new Key("A"));
        runFrames(waiting, 5);
        assertThat(waiting.keyboard().isSettled()).isFalse();
    }
}
