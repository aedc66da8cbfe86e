package org.sandtable.games;

import java.util.List;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;

/** One game of the computer against itself, on any back end. */
public final class Match {
    /** As the Orders module {@code game} has it. */
    public enum Outcome {
        UNDECIDED,
        BLUE_WINS,
        RED_WINS,
        DRAW
    }

    private final Execution execution;
    private final String begin;
    private final String playSide;

    public Match(Edition edition, Execution execution) {
        this.execution = execution;
        begin = entryPoints(edition).get(0);
        playSide = entryPoints(edition).get(1);
    }

    static List<String> entryPoints(Edition edition) {
        return List.of(edition.game() + ".match.begin", edition.game() + ".match.playSide");
    }

    /** @param seed its low 32 bits count */
    public void begin(long seed, boolean twoPlayers) throws Fault {
        execution.call(begin, high(seed), low(seed), twoPlayers ? 1 : 0);
    }

    /** Plays the whole turn of the side to move. */
    public Outcome playSide() throws Fault {
        return Outcome.values()[execution.call(playSide)];
    }

    /** Orders takes a seed as two words. */
    public static int high(long seed) {
        return low(seed >> Short.SIZE);
    }

    public static int low(long seed) {
        return (int) seed & 0xFFFF;
    }
}
