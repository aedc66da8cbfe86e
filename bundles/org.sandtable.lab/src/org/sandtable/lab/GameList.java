package org.sandtable.lab;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.Match.Outcome;

/** The games of a run, at four bytes each. Anything else about a game is found by playing its seed again. */
public final class GameList extends AbstractList<GameList.Game> implements RandomAccess {
    /** The games' own turn counters stop here too. */
    static final int MOST_TURNS = Character.MAX_VALUE;

    private static final Outcome[] OUTCOMES = Outcome.values();

    /**
     * @param number counted from 1
     * @param stoppedAt the place of the fault that stopped it
     */
    public record Game(int number, long seed, Outcome outcome, int turns, Optional<Position> stoppedAt) {}

    /** The games that a fault stopped at one place, with the fault and the seed and turn of the first. */
    public record Stoppage(Fault fault, long seed, int turn, int games) {}

    private final Trial trial;
    private final List<Stoppage> stoppages = new ArrayList<>();
    private char[] turns = {};

    /** An outcome's ordinal or, counting on from there, a stoppage's index. */
    private char[] endings = {};

    private int size;

    GameList(Trial trial) {
        this.trial = trial;
    }

    void append(PlayedGame game) {
        if (size == turns.length) {
            int room = (int) Math.min(trial.games(), size + size / 4L + 1024);
            turns = Arrays.copyOf(turns, room);
            endings = Arrays.copyOf(endings, room);
        }
        turns[size] = (char) Math.min(game.turns(), MOST_TURNS);
        endings[size++] = (char)
                (game.fault().isPresent()
                        ? OUTCOMES.length + noteFault(game)
                        : game.outcome().ordinal());
    }

    private int noteFault(PlayedGame game) {
        Fault fault = game.fault().orElseThrow();
        for (int i = 0; i < stoppages.size(); i++) {
            Stoppage known = stoppages.get(i);
            if (known.fault().position().equals(fault.position())) {
                stoppages.set(i, new Stoppage(known.fault(), known.seed(), known.turn(), known.games() + 1));
                return i;
            }
        }
        stoppages.add(new Stoppage(fault, game.seed(), game.turns(), 1));
        return stoppages.size() - 1;
    }

    /** The games so far. It shares their storage, which is only ever added to. */
    GameList snapshot() {
        var copy = new GameList(trial);
        copy.stoppages.addAll(stoppages);
        copy.turns = turns;
        copy.endings = endings;
        copy.size = size;
        return copy;
    }

    @Override
    public Game get(int index) {
        int ending = endings[Objects.checkIndex(index, size)];
        boolean stopped = ending >= OUTCOMES.length;
        return new Game(
                index + 1,
                trial.seedOf(index + 1),
                stopped ? Outcome.UNDECIDED : OUTCOMES[ending],
                turns[index],
                stopped
                        ? Optional.of(
                                stoppages.get(ending - OUTCOMES.length).fault().position())
                        : Optional.empty());
    }

    @Override
    public int size() {
        return size;
    }

    public List<Stoppage> stoppages() {
        return List.copyOf(stoppages);
    }
}
