package org.sandtable.debug.game;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.run.Globals;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.code.Seats;
import org.sandtable.debug.game.GameEvent.Kind;
import org.sandtable.debug.values.Datum;
import org.sandtable.games.Edition;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.Enemy;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;

/** Reads {@code wargame.state}. */
final class WargameRules extends Rules {
    private static final Map<String, Telling> TELLINGS = Map.ofEntries(
            told("arrives", Kind.OTHER, "{unit} arrives at {at}"),
            told("moves", Kind.MOVE, "{unit} moves from {from} to {to}"),
            told("captures", Kind.OTHER, "{unit} captures the objective at {at}"),
            told("repairs", Kind.OTHER, "{unit} repairs {at}"),
            told("aims", Kind.OTHER, "{unit} aims at {to}"),
            told("refused", Kind.OTHER, "An order to {unit} is refused: {reason}"),
            told("replacementsArrive", Kind.OTHER, "Replacements arrive"),
            told("gains", Kind.OTHER, "{unit} gains {points}, and has strength {strength}"),
            told("battle", Kind.FIGHT, "{defender} is attacked at {at}: {attack} against {defence}, {odds}, die {die}"),
            told("loses", Kind.OTHER, "{unit} loses {points}, and has strength {strength}"),
            told("spotted", Kind.OTHER, "{unit} is spotted at {at}"),
            told("bombards", Kind.OTHER, "{unit} bombards {at}: {effect}"),
            told("fliesHome", Kind.MOVE, "{unit} flies home from {from} to {to}"),
            told("gameEnds", Kind.END, "The game ends: {outcome}, {reason}"));

    private final Side firstMover;
    private final List<String> opponents;
    private final Map<Side, List<Combatant>> armies = new EnumMap<>(Side.class);

    WargameRules(WargameScenario scenario) {
        super(scenario, "wargame.state.now", "side");
        firstMover = scenario.firstMover();
        opponents = Edition.of(scenario).opponents();
        Side.VALUES.forEach(side -> armies.put(side, scenario.units(side)));
    }

    private static Map.Entry<String, Telling> told(String event, Kind kind, String sentence) {
        return Map.entry(event, new Telling(kind, sentence));
    }

    @Override
    public List<Cue.Kind> recalled() {
        return List.of(
                Cue.Kind.ASKS_FOR_PLAN, Cue.Kind.ASKS_FOR_UNIT, Cue.Kind.ASKS_FOR_ROUTE, Cue.Kind.ASKS_FOR_TARGET);
    }

    @Override
    public boolean fits(Scenario other) {
        return other instanceof WargameScenario next
                && next.firstMover() == firstMover
                && Side.VALUES.stream()
                        .allMatch(side ->
                                next.units(side).size() == armies.get(side).size());
    }

    @Override
    public Seating players(Seating launched, Globals globals) {
        return new Seating(
                launched.blue().map(preset -> picked(Side.BLUE, globals).orElse(preset)),
                launched.red().map(preset -> picked(Side.RED, globals).orElse(preset)));
    }

    private Optional<String> picked(Side side, Globals globals) {
        return globals.find(Seats.prefix(Optional.of(side)) + "wargame.choice.picked")
                .map(pick -> globals.memory().peek(globals.addressOf(pick)))
                .filter(number -> number >= 1 && number <= opponents.size())
                .map(number -> opponents.get(number - 1));
    }

    @Override
    public boolean isSameQuestion(Decision one, Decision other) {
        return one.kind() == other.kind() && one.unit().equals(other.unit());
    }

    @Override
    Side firstMover() {
        return firstMover;
    }

    @Override
    Board board(Datum state, Board earlier) {
        var pieces = new ArrayList<Piece>();
        armies.forEach((side, army) -> {
            for (int number = 1; number <= army.size(); number++) {
                Datum counter =
                        state.field("counters").part(number + (side == Side.RED ? WargameScenario.MAX_UNITS : 0));
                Combatant unit = army.get(number - 1);
                var id = new UnitId(side, number);
                square(counter.field("at"))
                        .ifPresent(at -> pieces.add(new Piece(
                                id,
                                at,
                                unit.name(),
                                unit.iconSlot(),
                                OptionalInt.of(counter.field("strength").number()),
                                counter.field("exposed").number() != 0)));
            }
        });
        Datum terrain = state.field("terrain");
        return new Board(
                List.copyOf(pieces),
                IntStream.range(0, terrain.partCount())
                        .filter(number -> notation.square(number).isPresent())
                        .mapToObj(number -> terrain.part(number).number())
                        .toList());
    }

    @Override
    Optional<Answer> answer(PassedMark cue, Optional<Square> asked) {
        if (cue.operand("target").isPresent()) {
            return Optional.of(new Answer(asked, square(operand(cue, "target")).or(() -> asked), List.of()));
        }
        Datum route = operand(cue, "chosen");
        Datum squares = route.field("squares");
        List<Square> path = IntStream.range(0, Math.min(route.field("steps").number(), squares.partCount()))
                .mapToObj(step -> square(squares.part(step)))
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .toList();
        return Optional.of(new Answer(asked, path.isEmpty() ? asked : Optional.of(path.get(path.size() - 1)), path));
    }

    @Override
    boolean hasDistantGoals() {
        return true;
    }

    @Override
    Optional<Telling> telling(String event) {
        return Optional.ofNullable(TELLINGS.get(event));
    }

    /** A unit is of the side to move, unless the event names a side or calls it the defender. */
    @Override
    String words(PassedMark event, PassedMark.Operand operand, Side toMove) {
        boolean defends = operand.name().equals("defender");
        if (defends || operand.name().equals("unit")) {
            Side usual = defends ? Enemy.of(toMove) : toMove;
            List<Combatant> army = armies.get(event.operand("side")
                    .map(side -> sideOf(datum(side).number()))
                    .orElse(usual));
            int number = datum(operand).number();
            if (number >= 1 && number <= army.size()) {
                return army.get(number - 1).name();
            }
        }
        return super.words(event, operand, toMove);
    }
}
