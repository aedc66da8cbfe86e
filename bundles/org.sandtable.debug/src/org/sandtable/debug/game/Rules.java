package org.sandtable.debug.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.run.Globals;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.values.Datum;
import org.sandtable.debug.values.Notation;
import org.sandtable.games.Edition;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.orders.types.Value;

/** How to read one game's state record and events. It goes by their names in Orders, and knows no rule. */
public abstract sealed class Rules permits StrategoRules, WargameRules {
    private static final List<String> STREAMS = List.of("chance.stream", "blue:chance.stream", "red:chance.stream");

    final Notation notation;
    private final String stateName;
    private final String sideField;

    /** An answer, before it is matched with what was weighed. */
    record Answer(Optional<Square> from, Optional<Square> to, List<Square> path) {}

    /** @param sentence with an operand's name in braces standing for its value */
    record Telling(GameEvent.Kind kind, String sentence) {}

    Rules(Scenario scenario, String stateName, String sideField) {
        notation = new Notation(Edition.of(scenario));
        this.stateName = stateName;
        this.sideField = sideField;
    }

    public static Rules of(Scenario scenario) {
        return scenario instanceof StrategoScenario stratego
                ? new StrategoRules(stratego)
                : new WargameRules((WargameScenario) scenario);
    }

    /** The cues that the game's recall module answers to. */
    public abstract List<Cue.Kind> recalled();

    /** Whether a state record of this scenario's means the same in another. */
    public abstract boolean fits(Scenario other);

    /** Who really plays, given who was launched: the disk's menu may have let the player pick another opponent. */
    public Seating players(Seating launched, Globals globals) {
        return launched;
    }

    /** Whether two decisions of one side's turn answer the same question. */
    public abstract boolean isSameQuestion(Decision one, Decision other);

    abstract Side firstMover();

    /** @param earlier the board as it was last read, at most a move ago */
    abstract Board board(Datum state, Board earlier);

    /** Empty if the opponent resigns. */
    abstract Optional<Answer> answer(PassedMark cue, Optional<Square> asked);

    /** Whether a unit may weigh a place that it then only heads for. */
    abstract boolean hasDistantGoals();

    abstract Optional<Telling> telling(String event);

    /** An event's operand in words. */
    String words(PassedMark event, PassedMark.Operand operand, Side toMove) {
        if (operand.value() instanceof Value.Text text) {
            return text.text();
        }
        return Words.spoken(notation.text(datum(operand)));
    }

    /** Empty if the mark is no cue. */
    public Optional<Cue> cue(PassedMark mark, Moment moment, Globals globals) {
        return Cue.Kind.of(mark.label()).map(kind -> {
            var carried = new HashMap<String, byte[]>();
            Stream.concat(Stream.of(stateName), STREAMS.stream())
                    .filter(name -> globals.find(name).isPresent())
                    .forEach(name -> carried.put(name, globals.readBytes(name)));
            List<Integer> arguments =
                    mark.operands().stream().map(each -> datum(each).number()).toList();
            Datum state = state(globals);
            return new Cue(moment, kind, arguments, turn(state), side(state), Map.copyOf(carried));
        });
    }

    Datum state(Globals globals) {
        Global state = globals.find(stateName).orElseThrow();
        return Datum.at(globals.memory(), state.type(), globals.addressOf(state), false);
    }

    /** The turn that a running game is in. */
    public int turn(Globals globals) {
        return turn(state(globals));
    }

    static int turn(Datum state) {
        return state.field("turn").number();
    }

    Side side(Datum state) {
        return sideOf(state.field(sideField).number());
    }

    static Side sideOf(int number) {
        return number == 0 ? Side.BLUE : Side.RED;
    }

    static Datum datum(PassedMark.Operand operand) {
        return Datum.of(operand.type(), operand.value());
    }

    static Datum operand(PassedMark mark, String name) {
        return datum(mark.operand(name).orElseThrow());
    }

    Optional<Square> square(Datum number) {
        return notation.square(number.number());
    }
}
