package org.sandtable.exchange;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.model.Replacements;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.CombatResults;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.edit.Results;
import org.sandtable.scenario.forces.UnitWords;
import org.sandtable.scenario.map.Piece;
import org.sandtable.scenario.syntax.Wording;

/** The wargame's part of a briefing. Each army has a sheet of its own, which can be kept from the other side. */
final class WargameBriefing {
    private static final int WORKSHEET_LINES = 7;

    /** Terrains that play alike share a line of the chart. */
    private record Effects(int cost, int modifier, String note) {
        static Effects of(Terrain terrain) {
            return new Effects(terrain.getCost(), terrain.getModifier(), noteOn(terrain));
        }

        private static String noteOn(Terrain terrain) {
            if (WargameSlots.holder(terrain.getSlot()).isPresent()) {
                return "an objective";
            }
            if (WargameSlots.isBridge(terrain.getSlot())) {
                return "can be blown";
            }
            if (WargameSlots.isBlownBridge(terrain.getSlot())) {
                return "can be repaired";
            }
            return terrain.isBombable() ? "can be bombed" : "";
        }
    }

    private final WargameScenario scenario;
    private final Figures figures;

    WargameBriefing(WargameScenario scenario, Figures figures) {
        this.scenario = scenario;
        this.figures = figures;
    }

    Html sections() {
        return Html.join(
                Html.section("Winning", Html.list(terms())),
                Html.resource("wargame.html"),
                Html.page(map(), terrainChart()),
                Html.join(Side.VALUES.stream().map(side -> Html.page(orderOfBattle(side)))),
                Html.page(combatResults(), worksheet()));
    }

    private List<String> terms() {
        var terms = new ArrayList<String>();
        terms.add("%s moves first. Against the computer, you command %s."
                .formatted(nameOf(scenario.firstMover()), nameOf(scenario.player())));
        int objectives = scenario.objectives().size();
        for (Side side : Side.VALUES) {
            if (objectives > 0 && scenario.winsByObjectives(side)) {
                terms.add(Wording.proper(side) + " wins by holding "
                        + (objectives == 1 ? "the objective." : "all " + objectives + " objectives at once."));
            }
        }
        terms.add("A side loses when it has no unit left, on the map or on the way.");
        String verdict = scenario.lastTurnWinner()
                .map(side -> Wording.proper(side) + " wins")
                .orElse("the game is drawn");
        scenario.lastTurn()
                .ifPresent(turn -> terms.add("If nobody has won when turn " + turn + " ends, " + verdict + "."));
        scenario.replacements().map(WargameBriefing::inWords).ifPresent(terms::add);
        return terms;
    }

    private static String inWords(Replacements help) {
        return "From turn " + help.getFromTurn() + ", replacements reach a side with a chance of 1 in "
                + help.getOneIn() + ". Each weakened unit that has no target then regains up to "
                + Wording.count(help.getGain(), "point") + ".";
    }

    private String nameOf(Side side) {
        return Wording.proper(side) + " (" + scenario.armyName(side) + ")";
    }

    private Html map() {
        Map<Square, Side> holders = scenario.objectives().stream()
                .collect(Collectors.toMap(
                        square -> square, square -> scenario.holder(square).orElseThrow()));
        String caption = "A square is [column, row]."
                + (holders.isEmpty() ? "" : " Red's objectives have a solid ring, and Blue's a dashed one.");
        return Html.section("Map", figures.map(holders), Html.paragraph(caption));
    }

    private Html terrainChart() {
        Map<Effects, List<Terrain>> alike = terrainInPlay()
                .sorted(Comparator.comparingInt(Terrain::getCost)
                        .thenComparingInt(Terrain::getModifier)
                        .thenComparingInt(Terrain::getSlot))
                .collect(Collectors.groupingBy(Effects::of, LinkedHashMap::new, Collectors.toList()));
        return Html.section(
                "Terrain",
                Html.table(
                        "terrain",
                        List.of("", "Terrain", "To enter", "In combat", ""),
                        alike.entrySet().stream().map(line -> chartLine(line.getKey(), line.getValue()))),
                Html.paragraph(
                        "Aircraft and helicopters pay 1 point anywhere. Boats pay 1, on water and under bridges."));
    }

    private List<?> chartLine(Effects effects, List<Terrain> terrains) {
        return List.of(
                Html.join(terrains.stream().map(terrain -> figures.icon(new Bitmap(terrain), terrain.getName()))),
                terrains.stream().map(Piece::kindOf).distinct().collect(Collectors.joining(", ")),
                Costs.inWords(effects.cost()),
                Costs.modifierInWords(effects.cost() >= Costs.IMPASSABLE ? 0 : effects.modifier()),
                effects.note());
    }

    /** What is on the map, and what that can turn into. */
    private Stream<Terrain> terrainInPlay() {
        var slots = new TreeSet<Integer>();
        for (Square square : scenario.squares()) {
            Terrain terrain = scenario.terrainAt(square);
            slots.add(terrain.getSlot());
            WargameSlots.partner(terrain.getSlot()).ifPresent(slots::add);
            if (terrain.isBombable()) {
                slots.add(WargameSlots.OBSTRUCTION);
            }
        }
        return slots.stream().flatMap(slot -> scenario.terrain(slot).stream());
    }

    private Html combatResults() {
        CombatResults results = scenario.combatResults();
        Stream<List<String>> rows = IntStream.rangeClosed(1, CombatResults.FACES)
                .mapToObj(die -> Stream.concat(
                                Stream.of(Integer.toString(die)),
                                IntStream.range(0, CombatResults.COLUMNS)
                                        .mapToObj(odds -> results.defenderLoss(die, odds) + "-"
                                                + results.attackerLoss(die, odds)))
                        .toList());
        return Html.section(
                "Combat results",
                Html.table(
                        "figures",
                        Stream.concat(
                                        Stream.of("Die"),
                                        IntStream.range(0, CombatResults.COLUMNS)
                                                .mapToObj(Results::odds))
                                .toList(),
                        rows),
                Html.paragraph("The odds are attack to defence, terrain included, rounded in the defender's favour. "
                        + "An entry is the defender's loss, then the attacker's."));
    }

    private Html orderOfBattle(Side side) {
        List<Combatant> units = scenario.units(side);
        int strength = units.stream().mapToInt(Combatant::strength).sum();
        return Html.section(
                "Order of battle: " + nameOf(side),
                Html.paragraph(Wording.count(units.size(), "unit") + ", with a strength of " + strength + " in all."),
                Html.table(
                        "army",
                        List.of("", "Unit", "Type", "Strength", "Move", "Range", "Square", "Enters on turn"),
                        units.stream().map(this::unitLine)));
    }

    private List<?> unitLine(Combatant unit) {
        return List.of(
                figures.icon(scenario.unitIcon(unit.iconSlot()).orElseThrow(), ""),
                unit.name(),
                unit.type() + " " + UnitWords.type(unit.type()),
                unit.strength(),
                unit.move(),
                unit.range(),
                unit.square(),
                unit.entryTurn());
    }

    private Html worksheet() {
        List<String> headings = List.of("Mark", "Terrain or unit", "Notes");
        return Html.section(
                "Map worksheet",
                Html.paragraph(
                        "Sketch a battlefield of your own here, or keep track of the enemy. North is at the top."),
                figures.worksheet(square -> false),
                Html.table(
                        "blank",
                        headings,
                        Stream.generate(() -> Collections.nCopies(headings.size(), ""))
                                .limit(WORKSHEET_LINES)));
    }
}
