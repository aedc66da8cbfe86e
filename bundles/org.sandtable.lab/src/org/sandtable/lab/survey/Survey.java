package org.sandtable.lab.survey;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.games.Edition;
import org.sandtable.games.Match.Outcome;
import org.sandtable.games.stratego.StrategoEdition;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/** The sum of what happened in some games. It does not grow with their number. */
public final class Survey {
    /** What a heat map shows. */
    public enum Heat {
        FIGHTS("Fights"),
        DEATHS("Units lost"),
        BLUE_DEATHS("Blue units lost"),
        RED_DEATHS("Red units lost");

        private final String label;

        Heat(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** @param cause in a word or two */
    public record Ending(Outcome outcome, String cause) {}

    private record Spot(Heat heat, Square square) {}

    private final Cast cast;
    private final List<TroopRecord> troops;
    private final List<ObjectiveRecord> objectives;
    private final Multiset<Spot> spots = HashMultiset.create();
    private final Multiset<Ending> endings = HashMultiset.create();

    /** By side and turn. Kept as changes, so that a game that is over goes on counting as it ended. */
    private final long[][] strengthChanges = new long[Side.VALUES.size()][0];

    public Survey(Cast cast) {
        this.cast = cast;
        troops = cast.troops().stream().map(TroopRecord::new).toList();
        objectives = cast.objectives().stream().map(ObjectiveRecord::new).toList();
    }

    /** A listener to the events of one game, which fills in this survey. */
    public Consumer<PassedMark> observer(Edition edition) {
        Observer observer = edition instanceof StrategoEdition ? new StrategoObserver(this) : new WargameObserver(this);
        return mark -> observer.hear(new Event(mark, edition));
    }

    public void add(Survey other) {
        for (int i = 0; i < troops.size(); i++) {
            troops.get(i).add(other.troops.get(i));
        }
        for (int i = 0; i < objectives.size(); i++) {
            objectives.get(i).add(other.objectives.get(i));
        }
        spots.addAll(other.spots);
        endings.addAll(other.endings);
        for (Side side : Side.VALUES) {
            long[] changes = other.strengthChanges[side.ordinal()];
            for (int turn = 0; turn < changes.length; turn++) {
                changeStrength(side, turn, changes[turn]);
            }
        }
    }

    public Survey copy() {
        var copy = new Survey(cast);
        copy.add(this);
        return copy;
    }

    void changeStrength(Side side, int turn, long change) {
        int index = side.ordinal();
        if (change != 0) {
            if (turn >= strengthChanges[index].length) {
                strengthChanges[index] = Arrays.copyOf(strengthChanges[index], 2 * turn + 1);
            }
            strengthChanges[index][turn] += change;
        }
    }

    void count(Heat heat, Square square) {
        spots.add(new Spot(heat, square));
    }

    void count(Ending ending) {
        endings.add(ending);
    }

    public List<TroopRecord> troops() {
        return troops;
    }

    public List<ObjectiveRecord> objectives() {
        return objectives;
    }

    public int heat(Heat heat, Square square) {
        return spots.count(new Spot(heat, square));
    }

    /** Of the games that the rules ended. */
    public Multiset<Ending> endings() {
        return Multisets.unmodifiableMultiset(endings);
    }

    /** A side's strength on the map as each turn ends, by turn and summed over the games. A Stratego piece counts 1. */
    public long[] strength(Side side, int lastTurn) {
        long[] totals = Arrays.copyOf(strengthChanges[side.ordinal()], lastTurn + 1);
        Arrays.parallelPrefix(totals, Long::sum);
        return totals;
    }
}
