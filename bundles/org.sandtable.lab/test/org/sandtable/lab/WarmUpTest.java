package org.sandtable.lab;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WarmUpTest {
    private long now;
    private long work;
    private final WarmUp warmUp = new WarmUp(() -> now, () -> work);

    private boolean isOverAfter(int milliseconds, int busyCores) {
        now += milliseconds * 1_000_000L;
        work += busyCores * milliseconds * 1_000_000L;
        return warmUp.isOver();
    }

    @Test
    void itEndsSoonAfterTheGamesAreAllThatTheProcessWorksOn() {
        assertThat(isOverAfter(900, 2)).isFalse();
        assertThat(isOverAfter(10, 1)).as("after too short a lull").isFalse();
        assertThat(isOverAfter(100, 1)).isTrue();
    }

    @Test
    void itEndsEvenIfTheProcessStaysBusy() {
        assertThat(isOverAfter(1900, 2)).isFalse();
        assertThat(isOverAfter(100, 2)).isTrue();
    }
}
