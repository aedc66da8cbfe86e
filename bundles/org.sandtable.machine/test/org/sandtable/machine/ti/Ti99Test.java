package org.sandtable.machine.ti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sandtable.machine.ti.Programs.ORIGIN;
import static org.sandtable.machine.ti.Programs.QUIT;
import static org.sandtable.machine.ti.Programs.STAY;
import static org.sandtable.machine.ti.Programs.machineWith;
import static org.sandtable.machine.ti.Programs.peek;
import static org.sandtable.machine.ti.Programs.runFrames;
import static org.sandtable.machine.ti.Programs.send;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.sandtable.machine.Computer.Snapshot;
import org.sandtable.machine.Computer.Stop;
import org.sandtable.machine.Key;

class Ti99Test {
    /** Stirs the keys and the VDP's status into a number, and sends that to every device. */
    private static final String BUSY = send(0x8C02, 0xE3, 0x81) + """
            020C 0024 30C1 020C 0006 3603    ; a column of keys, chosen by R1
            B043 B060 8802 0B31 0221 3579
            D801 8400 D801 8C00 D801 8C02    ; sound, video memory, half an address
            0202 0064 0602 16FE 10E9         ; pause, and again
            """;

    @Test
    void framesComeAtTheRateOfNtsc() {
        Ti99 machine = machineWith(STAY);
        runFrames(machine, 600);
        assertThat(machine.frames()).isEqualTo(600);
        assertThat(600 / machine.seconds()).isCloseTo(59.92, within(0.005));
    }

    @Test
    void theWatcherIsAskedOnceForEachVisit() {
        Ti99 machine = machineWith("04C1 0581 10FE");
        var seen = new ArrayList<Integer>();
        machine.watch(only(ORIGIN + 2), address -> seen.add(machine.processor().register("R1")));
        for (int run = 0; run < 3; run++) {
            assertThat(machine.runFrame()).isEqualTo(Stop.WATCHER);
        }
        assertThat(seen).containsExactly(0, 1, 2);
        machine.watch(new BitSet(), address -> true);
        assertThat(machine.runFrame()).isEqualTo(Stop.END_OF_FRAME);
    }

    @Test
    void watchingChangesNothing() {
        Ti99 watched = machineWith(BUSY);
        watched.watch(only(ORIGIN + 16), address -> true);
        assertThat(observe(watched)).isEqualTo(observe(machineWith(BUSY)));
    }

    @Test
    void aHaltedMachineStaysSoUntilItIsRestored() {
        Ti99 machine = machineWith(QUIT);
        Snapshot start = machine.snapshot();
        assertThat(List.of(machine.runFrame(), machine.runFrame())).containsOnly(Stop.HALTED);
        machine.restore(start);
        assertThat(machine.halt()).isEmpty();
    }

    @Property(seed = "4", tries = 20)
    void aSnapshotHasTheSameFutureOnAnyMachineAndEveryTime(@ForAll @IntRange(min = 1, max = 60) int stops) {
        Ti99 machine = machineWith(BUSY);
        "A?9 WAR".chars().forEach(character -> machine.keyboard().type(new Key(Character.toString(character))));
        machine.watch(only(ORIGIN + 20), address -> true);
        for (int stop = 0; stop < stops; stop++) {
            machine.runFrame();
            machine.takeSound();
        }
        Snapshot snapshot = machine.snapshot();
        List<Integer> future = observe(machine);
        for (Ti99 other : List.of(machine, Ti99.bare())) {
            other.restore(snapshot);
            assertThat(observe(other)).isEqualTo(future);
        }
    }

    private static List<Integer> observe(Ti99 machine) {
        var seen = new ArrayList<Integer>();
        for (long last = machine.frames() + 4; machine.frames() < last; ) {
            Stop stop = machine.runFrame();
            assertThat(stop).isNotEqualTo(Stop.HALTED);
            if (stop == Stop.END_OF_FRAME) {
                seen.add((int) machine.processor().cycles());
                seen.add(Arrays.hashCode(machine.picture().pixels()));
                seen.add(Arrays.hashCode(machine.takeSound()));
                seen.add(Arrays.hashCode(peek(machine, 0, 0x10000)));
            }
        }
        return seen;
    }

    private static BitSet only(int address) {
        var addresses = new BitSet();
        addresses.set(address);
        return addresses;
    }
}
