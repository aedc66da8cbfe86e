package org.sandtable.games;

import java.util.Optional;
import org.sandtable.compiler.Seating;

/**
 * How a game on a disk starts.
 *
 * @param players with both seats empty, two people play
 * @param seed its low 32 bits count; without one, the game seeds itself from the timing of keys
 */
public record Launch(Seating players, Optional<Long> seed, boolean skipIntro) {
    /** As the Orders module {@code launch} has it. */
    record Values(boolean seeded, int seedHigh, int seedLow, boolean skipIntro, boolean twoPlayers) {}

    boolean isForTwoPeople() {
        return players.equals(Seating.EMPTY);
    }

    Values values() {
        long bits = seed.orElse(0L);
        return new Values(seed.isPresent(), Match.high(bits), Match.low(bits), skipIntro, isForTwoPeople());
    }
}
