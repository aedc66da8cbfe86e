package org.sandtable.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.Seating;

class LaunchTest {
    @Test
    void launchesThatSkipTheIntroWithoutASeedDiffer() {
        var launches = Stream.generate(() -> new Launch(Seating.EMPTY, Optional.empty(), true).values())
                .limit(3)
                .toList();
        assertThat(launches).allMatch(Launch.Values::seeded);
        assertThat(launches.stream().distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void aGivenSeedIsKeptAndTheIntroNeedsNone() {
        assertThat(new Launch(Seating.EMPTY, Optional.of(7L), true).seed()).contains(7L);
        assertThat(new Launch(Seating.EMPTY, Optional.empty(), false).seed()).isEmpty();
    }
}
