package org.sandtable.lab;

import java.util.Optional;
import org.sandtable.compiler.Seating;

/**
 * A run of games to play.
 *
 * @param firstSeed each further game has the next seed
 * @param twoPlayers whether the rules are those for two people
 * @param turnLimit a turn is a move by each side
 */
public record Trial(Seating players, int games, long firstSeed, boolean twoPlayers, int turnLimit, Ground ground) {
    /** Where the games run. */
    public enum Ground {
        JVM,
        MACHINE
    }

    /** A seat that is given no opponent keeps the one that it has. */
    public Trial withOpponents(Optional<String> blue, Optional<String> red) {
        var others = new Seating(blue.or(players::blue), red.or(players::red));
        return new Trial(others, games, firstSeed, twoPlayers, turnLimit, ground);
    }

    /** As in "waterloo (general v classic)". */
    public String describe(String version) {
        return version + " (" + players.blue().orElseThrow() + " v "
                + players.red().orElseThrow() + ")";
    }

    /** @param game counted from 1 */
    public long seedOf(int game) {
        return firstSeed + game - 1 & 0xFFFF_FFFFL;
    }
}
