package org.sandtable.lab;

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

    /** @param game counted from 1 */
    public long seedOf(int game) {
        return firstSeed + game - 1 & 0xFFFF_FFFFL;
    }
}
