package org.sandtable.games.wargame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.sandtable.compiler.link.Givens;
import org.sandtable.games.Match.Outcome;
import org.sandtable.model.Side;
import org.sandtable.model.Terrain;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.CombatResults;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;

/**
 * What the wargame's rules and opponents are given from a scenario. The screens add their art and texts. Each record
 * and enum here mirrors the Orders module or type of its name.
 */
public final class WargameGivens {
    /** The length of a table that is indexed by {@link #unitId}. */
    public static final int UNIT_IDS = 2 * WargameScenario.MAX_UNITS + 1;

    private static final int OFF_MAP = 0;
    private static final Profile NO_UNIT = new Profile(Kind.INFANTRY, 0, 0, 0, 0, 0, 0, 0, 0);

    private enum Kind {
        INFANTRY,
        ENGINEERS,
        HELICOPTER,
        ARMOUR,
        GUN,
        AIRCRAFT,
        BOAT
    }

    private record Ground(
            List<Integer> movementCost,
            List<Integer> combatModifier,
            List<Boolean> bombable,
            List<Integer> startingMap,
            List<Integer> objectives,
            List<Integer> bridges) {}

    private record Replacements(int fromTurn, int oneIn, int gain) {}

    private record Settings(
            Replacements replacements,
            List<Integer> bases,
            boolean obstructionsClearable,
            int lastTurn,
            Outcome lastTurnOutcome,
            List<Boolean> winsByObjectives,
            Side firstMover,
            Side playerSide) {}

    private record Losses(int defender, int attacker) {}

    private record Results(List<List<Losses>> combatResults) {}

    private record Profile(
            Kind kind,
            int strength,
            int movement,
            int range,
            int entryTurn,
            int entrySquare,
            int aggression,
            int holds,
            int waitsUntil) {}

    private record Forces(List<Profile> roster, List<Integer> rosterSize) {}

    private record Saving(List<Integer> fingerprint) {}

    private WargameGivens() {}

    /** The scenario must be free of errors. */
    public static Givens of(WargameScenario scenario) {
        return new Givens()
                .with("wargame.ground", ground(scenario))
                .with("wargame.settings", settings(scenario))
                .with("wargame.results", results(scenario.combatResults()))
                .with("wargame.forces", forces(scenario))
                .with("wargame.saving", new Saving(Fingerprint.of(scenario)));
    }

    /** The rules' {@code UnitId} for the unit that has this number, counted from 1, in its army. */
    public static int unitId(Side side, int number) {
        return side.getValue() * WargameScenario.MAX_UNITS + number;
    }

    private static Ground ground(WargameScenario scenario) {
        var map = IntStream.range(0, WargameSquares.COUNT)
                .mapToObj(number -> WargameSquares.decode(number)
                        .map(square -> scenario.terrainAt(square).getSlot())
                        .orElse(OFF_MAP))
                .toList();
        return new Ground(
                bySlot(scenario, Terrain::getCost, Costs.IMPASSABLE),
                bySlot(scenario, Terrain::getModifier, 0),
                bySlot(scenario, Terrain::isBombable, false),
                map,
                squaresOf(map, slot -> WargameSlots.holder(slot).isPresent()),
                squaresOf(map, slot -> WargameSlots.isBridge(slot) || WargameSlots.isBlownBridge(slot)));
    }

    private static <T> List<T> bySlot(WargameScenario scenario, Function<Terrain, T> attribute, T ifUnused) {
        return IntStream.rangeClosed(OFF_MAP, scenario.terrainSlots())
                .mapToObj(slot -> scenario.terrain(slot).map(attribute).orElse(ifUnused))
                .toList();
    }

    private static List<Integer> squaresOf(List<Integer> map, IntPredicate slots) {
        return IntStream.range(0, map.size())
                .filter(square -> slots.test(map.get(square)))
                .boxed()
                .toList();
    }

    private static Settings settings(WargameScenario scenario) {
        return new Settings(
                scenario.replacements()
                        .map(terms -> new Replacements(terms.getFromTurn(), terms.getOneIn(), terms.getGain()))
                        .orElse(new Replacements(0, 0, 0)),
                bySide(side -> WargameSquares.encode(scenario.base(side))),
                scenario.obstructionsClearable(),
                scenario.lastTurn().orElse(0),
                scenario.lastTurnWinner()
                        .map(side -> side == Side.BLUE ? Outcome.BLUE_WINS : Outcome.RED_WINS)
                        .orElse(Outcome.DRAW),
                bySide(scenario::winsByObjectives),
                scenario.firstMover(),
                scenario.player());
    }

    private static <T> List<T> bySide(Function<Side, T> value) {
        return Side.VALUES.stream().map(value).toList();
    }

    private static Results results(CombatResults table) {
        return new Results(IntStream.rangeClosed(1, CombatResults.FACES)
                .mapToObj(die -> IntStream.range(0, CombatResults.COLUMNS)
                        .mapToObj(odds -> new Losses(table.defenderLoss(die, odds), table.attackerLoss(die, odds)))
                        .toList())
                .toList());
    }

    private static Forces forces(WargameScenario scenario) {
        var roster = new ArrayList<>(Collections.nCopies(UNIT_IDS, NO_UNIT));
        for (Side side : Side.VALUES) {
            var units = scenario.units(side);
            for (int number = 1; number <= units.size(); number++) {
                roster.set(unitId(side, number), profile(units.get(number - 1)));
            }
        }
        return new Forces(roster, bySide(side -> scenario.units(side).size()));
    }

    private static Profile profile(Combatant unit) {
        return new Profile(
                kind(unit.type()),
                unit.strength(),
                unit.move(),
                unit.range(),
                unit.entryTurn(),
                WargameSquares.encode(unit.square()),
                unit.aggression(),
                unit.holds().map(WargameSquares::encode).orElse(WargameSquares.NOWHERE),
                unit.waitsUntil());
    }

    private static Kind kind(UnitType type) {
        return switch (type) {
            case GI -> Kind.INFANTRY;
            case EN -> Kind.ENGINEERS;
            case AI -> Kind.HELICOPTER;
            case AR -> Kind.ARMOUR;
            case GN -> Kind.GUN;
            case AC -> Kind.AIRCRAFT;
            case BT -> Kind.BOAT;
        };
    }
}
