package org.sandtable.games;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.stratego.StrategoEdition;

/** One game of the computer against itself, on any back end. */
public final class Match {
    /** As the Orders module {@code game} has it. */
    public enum Outcome {
        UNDECIDED,
        BLUE_WINS,
        RED_WINS,
        DRAW
    }

    /** The Stratego set-ups that the sides must use, by their place in the scenario, from 0. */
    public record Deal(int blue, int red) {}

    private static final String BEGIN_WITH = StrategoEdition.GAME + ".match.beginWith";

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

    /** A {@link Deal} is for the JVM alone, since two opponents leave a machine little room. */
    static List<String> entryPointsOnJvm(Edition edition) {
        Stream<String> dealing = edition instanceof StrategoEdition ? Stream.of(BEGIN_WITH) : Stream.empty();
        return Stream.concat(entryPoints(edition).stream(), dealing).toList();
    }

    public void begin(long seed, boolean twoPlayers, Optional<Deal> deal) throws Fault {
        if (deal.isPresent()) {
            execution.call(
                    BEGIN_WITH,
                    high(seed),
                    low(seed),
                    deal.get().blue(),
                    deal.get().red());
        } else {
            begin(seed, twoPlayers);
        }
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
