package org.sandtable.machine.ti;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.sandtable.machine.Computer.Stop;
import org.sandtable.machine.Key;
import org.sandtable.machine.Trace;

/** A program cannot tell that its wait loops are passed over. */
class WaitingTest {
    /** CRU bit 2 is then low from the end of a frame until the VDP's status is read. */
    private static final String FRAME_INTERRUPT_ON = Programs.send(0x8C02, 0xE0, 0x81) + " 04CC ";

    @Property(seed = "7", tries = 100)
    void aRunIsTheSameAsOneOfEveryInstruction(@ForAll("steps") List<String> steps) {
        assertThat(Trace.of(repeating(steps)))
                .isEqualTo(Trace.ofEveryInstruction(repeating(steps)))
                .allMatch(frame -> frame.stop() == Stop.END_OF_FRAME);
    }

    @Provide
    Arbitrary<List<String>> steps() {
        return Arbitraries.of(
                        "1F02 13FE D060 8802       ; wait for a frame",
                        "1F02 1000 1F02 13FC       ; or test twice in a round",
                        "0582 1F02 13FD            ; count in a register until a frame",
                        "05A0 B000 1F02 13FC       ; or in slow memory",
                        "8820 8800 8800 1F02 13FB  ; or read video memory",
                        "D120 8800                 ; see where that has got to",
                        "1F04 1602 1F02 13FC       ; wait for a frame or for SPACE",
                        "1F04 1301 0585            ; count SPACE",
                        "D060 8802                 ; clear the flag",
                        "0203 0064 0603 16FE       ; spend some time")
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    private static Ti99 repeating(List<String> steps) {
        int again = Programs.ORIGIN + Programs.bytes(FRAME_INTERRUPT_ON).length;
        Ti99 machine =
                Programs.machineWith(FRAME_INTERRUPT_ON + String.join("\n", steps) + "\n0460 %04X".formatted(again));
        machine.keyboard().type(new Key("SPACE"));
        return machine;
    }
}
