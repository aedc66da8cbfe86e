package org.sandtable.games.wargame;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.model.Army;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.view.Enemy;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.orders.types.Value;

/**
 * What a unit can do from where its scenario starts it, as the Orders module {@code wargame.forecast} finds by trying.
 * The first one compiles the rules, and the rest only link. It belongs to one thread at a time.
 */
public final class Forecast {
    /** How many games, each with its own seed, make a {@link Plan}. */
    private static final int TRIALS = 60;

    private static final int DIE_FACES = 6;
    private static final Jvm PROGRAM = ClassicOnJvm.compile(
            Stream.of(Entry.values()).map(entry -> entry.function).toList(), Set.of(Mark.Kind.CONSIDER));

    private final WargameScenario scenario;
    private final Execution game;
    private final List<PassedMark> marks = new ArrayList<>();

    private enum Entry {
        EXPLORE("explore"),
        CAN_END_ON("canEndOn"),
        POINTS_LEFT_ON("pointsLeftOn"),
        SHOOT("shoot"),
        DUEL("duel"),
        AWAIT_ORDERS("awaitOrders"),
        NEXT_STEP("nextStep"),
        SQUARE_OF("squareOf"),
        TARGET_OF("targetOf");

        private final String function;

        Entry(String name) {
            function = "wargame.forecast." + name;
        }
    }

    /** The scenario must be free of errors, and every unit asked about must be one that it fields. */
    public Forecast(WargameScenario scenario) {
        this.scenario = scenario;
        try {
            game = PROGRAM.link(WargameGivens.of(scenario)).start();
        } catch (LinkException e) {
            throw new IllegalStateException("A sound scenario does not link", e);
        }
        game.listen(Set.of(Mark.Kind.EVENT, Mark.Kind.CONSIDER), marks::add);
    }

    public Reach reach(Unit unit) {
        call(Entry.EXPLORE, idOf(unit));
        var costs = new HashMap<Square, Integer>();
        var shots = new HashMap<Square, Reach.Shot>();
        for (Square square : scenario.squares()) {
            int number = WargameSquares.encode(square);
            if (call(Entry.CAN_END_ON, number) != 0) {
                costs.put(square, unit.getMove() - call(Entry.POINTS_LEFT_ON, number));
            }
            shots.put(square, shoot(unit.getSquare(), square));
        }
        Side enemy = Enemy.of(sideOf(unit));
        Set<Square> afterMoving = WargameScenario.fielded(scenario.army(enemy).orElseThrow()).stream()
                .map(Unit::getSquare)
                .filter(target -> shots.get(target) != Reach.Shot.HITS_ENEMY)
                .filter(target ->
                        costs.keySet().stream().anyMatch(from -> shoot(from, target) == Reach.Shot.HITS_ENEMY))
                .collect(Collectors.toSet());
        costs.remove(unit.getSquare());
        shots.values().removeIf(Reach.Shot.TOO_FAR::equals);
        return new Reach(costs, shots, afterMoving);
    }

    private Reach.Shot shoot(Square from, Square at) {
        return Reach.Shot.values()[call(Entry.SHOOT, WargameSquares.encode(from), WargameSquares.encode(at))];
    }

    /** Empty if the attacker cannot harm the defender. */
    public Optional<Duel> duel(Unit attacker, Unit defender) {
        var byDie = new TreeMap<Integer, Duel.Losses>();
        // The rules roll the die themselves, so seeds are tried until every face has come up.
        for (int seed = 0; byDie.size() < DIE_FACES; seed++) {
            if (call(Entry.DUEL, idOf(attacker), idOf(defender), seed) == 0) {
                return Optional.empty();
            }
            byDie.put(number(battle(), "die"), new Duel.Losses(lossOf(defender), lossOf(attacker)));
        }
        PassedMark battle = battle();
        String odds = ((Value.Text) battle.operand("odds").orElseThrow().value()).text();
        return Optional.of(
                new Duel(number(battle, "attack"), number(battle, "defence"), odds, List.copyOf(byDie.values())));
    }

    private PassedMark battle() {
        return events("battle").findFirst().orElseThrow();
    }

    private int lossOf(Unit unit) {
        return events("loses")
                .filter(event -> number(event, "side") == sideOf(unit).getValue())
                .mapToInt(event -> number(event, "points"))
                .sum();
    }

    public Plan plan(Unit unit) {
        int id = idOf(unit);
        int turn = 0;
        var moves = new ArrayList<Plan.Move>();
        for (int seed = 0; seed < TRIALS; seed++) {
            turn = call(Entry.AWAIT_ORDERS, id, seed);
            followMove(id).ifPresent(moves::add);
        }
        return new Plan(turn, moves);
    }

    /** Empty if the game has ended before the unit could move. */
    private Optional<Plan.Move> followMove(int id) {
        Optional<Square> step = square(Entry.NEXT_STEP, id);
        Optional<PassedMark> choice = marks.stream()
                .filter(mark -> mark.kind() == Mark.Kind.CONSIDER)
                .max(Comparator.comparingInt(mark -> number(mark, "score")));
        var route = new ArrayList<Square>();
        for (; step.isPresent(); step = square(Entry.NEXT_STEP, id)) {
            route.add(step.get());
        }
        Square end = square(Entry.SQUARE_OF, id).orElseThrow();
        List<Square> taken = route.subList(0, route.lastIndexOf(end) + 1);
        Optional<Square> target = square(Entry.TARGET_OF, id);
        return choice.map(mark -> new Plan.Move(taken, end, mark.reason(), target));
    }

    private Optional<Square> square(Entry entry, int id) {
        return WargameSquares.decode(call(entry, id));
    }

    private Stream<PassedMark> events(String name) {
        return marks.stream()
                .filter(mark -> mark.kind() == Mark.Kind.EVENT && mark.label().equals(name));
    }

    private static int number(PassedMark mark, String operand) {
        return (int) ((Value.Scalar) mark.operand(operand).orElseThrow().value()).number();
    }

    private static Side sideOf(Unit unit) {
        return ((Army) unit.eContainer()).getSide();
    }

    private static int idOf(Unit unit) {
        return WargameGivens.unitId(
                sideOf(unit), WargameScenario.fielded((Army) unit.eContainer()).indexOf(unit) + 1);
    }

    /** Leaves in {@link #marks} those that this call passed. */
    private int call(Entry entry, int... arguments) {
        marks.clear();
        try {
            return game.call(entry.function, arguments);
        } catch (Fault e) {
            throw new IllegalStateException("The built-in game failed at " + e.position(), e);
        }
    }
}
