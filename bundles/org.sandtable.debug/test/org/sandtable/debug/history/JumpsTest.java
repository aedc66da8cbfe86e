package org.sandtable.debug.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class JumpsTest {
    private final List<Long> made = new ArrayList<>();
    private final Jumps jumps = new Jumps(moment -> made.add(moment.frame()));

    @Test
    void ofTheJumpsAskedForOnTheWayOnlyTheLastIsMade() {
        LongStream.rangeClosed(1, 100).forEach(this::ask);
        assertThat(made).containsExactly(1L);
        assertThat(jumps.destination().map(Moment::frame)).contains(100L);
        jumps.arrived();
        jumps.arrived();
        assertThat(made).containsExactly(1L, 100L);
        assertThat(jumps.destination()).isEmpty();
    }

    @Test
    void toComeBackToTheJumpUnderWayNeedsNoOther() {
        LongStream.of(1, 2, 1).forEach(this::ask);
        jumps.arrived();
        assertThat(made).containsExactly(1L);
    }

    private void ask(long frame) {
        jumps.to(new Moment(frame, 0, 0));
    }
}
