package org.sandtable.system.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sandtable.machine.coco.Monitor;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.model.view.MachineColours;

/** The model and the machines depend on nothing of each other's, so each knows the colours. */
class SameColoursTest {
    @Test
    void theEditorsShowWhatTheEmulatorsShow() {
        assertThat(IntStream.range(0, 16)).allMatch(colour -> MachineColours.ti(colour) == Ti99.rgb(colour));
        assertThat(IntStream.range(0, 64)).allMatch(colour -> MachineColours.coco(colour) == Monitor.RGB.rgb(colour));
    }
}
