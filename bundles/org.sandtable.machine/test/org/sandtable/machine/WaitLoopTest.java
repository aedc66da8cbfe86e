package org.sandtable.machine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaitLoopTest {
    private final WaitLoop loop = new WaitLoop();

    @ParameterizedTest
    @CsvSource({"1001, 890", "1000, 880", "121, 10", "120, 0", "105, 0"})
    void itSkipsTheWholeRoundsThatEndBeforeTheDeadline(long deadline, long skipped) {
        assertThat(loop.poll(1, 2, 100, deadline)).isZero();
        assertThat(loop.poll(1, 2, 110, deadline)).isEqualTo(skipped);
    }

    @Test
    void aRoundThatChangesARegisterIsRun() {
        loop.poll(1, 2, 100, 1000);
        assertThat(loop.poll(3, 2, 110, 1000)).isZero();
        assertThat(loop.poll(3, 4, 120, 1000)).isZero();
    }

    @Test
    void afterADisturbanceOneRoundIsRun() {
        loop.poll(1, 2, 100, 1000);
        loop.disturb();
        assertThat(loop.poll(1, 2, 110, 1000)).isZero();
        assertThat(loop.poll(1, 2, 120, 1000)).isEqualTo(870);
    }
}
