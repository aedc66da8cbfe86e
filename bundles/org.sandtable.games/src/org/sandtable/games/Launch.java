package org.sandtable.games;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.sandtable.compiler.Seating;

/**
 * How a game on a disk starts.
 *
 * @param players with both seats empty, two people play
 * @param seed its low 32 bits count; without one, the game seeds itself from the timing of keys. With
 *     {@code skipIntro} no key comes in time for that, so a missing seed is picked at random here
 */
public record Launch(Seating players, Optional<Long> seed, boolean skipIntro) {
    /** As the Orders module {@code launch} has it. */
    record Values(boolean seeded, int seedHigh, int seedLow, boolean skipIntro, boolean twoPlayers) {}

    public Launch {
        if (skipIntro && seed.isEmpty()) {
            seed = Optional.of(
                    Integer.toUnsignedLong(ThreadLocalRandom.current().nextInt()));
        }
    }

    boolean isForTwoPeople() {
        return players.equals(Seating.EMPTY);
    }

    Values values() {
        long bits = seed.orElse(0L);
        return new Values(seed.isPresent(), Match.high(bits), Match.low(bits), skipIntro, isForTwoPeople());
    }
}
