package org.sandtable.scenario.validation;

import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.xtext.validation.Check;
import org.sandtable.model.BattleMap;
import org.sandtable.model.LegendEntry;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Enemy;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.syntax.Wording;

/** The wargame's map and its objectives. */
public class MapChecks extends Checks {
    @Check
    void aSymbolIsOneCharacter(LegendEntry entry) {
        String symbol = entry.getSymbol();
        if (symbol.length() != 1 || symbol.isBlank() || "\"\\".contains(symbol)) {
            String message = "A symbol is one character, other than a space, a quote or a backslash";
            error(at(entry, Literals.LEGEND_ENTRY__SYMBOL), Rule.BAD_SYMBOL, message);
        }
    }

    @Check
    void aSymbolHasOneMeaning(BattleMap map) {
        for (LegendEntry entry : repeats(map.getLegend(), LegendEntry::getSymbol)) {
            String message = "The legend already has " + Wording.quote(entry.getSymbol());
            error(at(entry, Literals.LEGEND_ENTRY__SYMBOL), Rule.REPEATED, message);
        }
    }

    @Check
    void theMapHasElevenRows(BattleMap map) {
        int rows = map.getRows().size();
        if (rows != WargameScenario.ROWS) {
            String message = "The map has " + Wording.count(rows, "row") + ", and needs " + WargameScenario.ROWS;
            error(row(map, Math.min(rows - 1, WargameScenario.ROWS)), Rule.WRONG_SIZE, message);
        }
    }

    @Check
    void aRowSpansTheMap(BattleMap map) {
        for (int y = 0; y < rowsToCheck(map); y++) {
            int squares = map.getRows().get(y).length();
            if (squares != WargameScenario.COLUMNS) {
                String message =
                        "This row has " + Wording.count(squares, "square") + ", and needs " + WargameScenario.COLUMNS;
                error(row(map, y), Rule.WRONG_SIZE, message);
            }
        }
    }

    @Check
    void theLegendHasEverySymbol(BattleMap map) {
        Set<String> known = map.getLegend().stream().map(LegendEntry::getSymbol).collect(Collectors.toSet());
        for (int y = 0; y < rowsToCheck(map); y++) {
            String row = map.getRows().get(y);
            for (int x = 0; x < Math.min(row.length(), WargameScenario.COLUMNS); x++) {
                // From here on it counts as known, so a symbol is reported once.
                if (known.add(row.substring(x, x + 1))) {
                    String message = "The legend has no " + Wording.quote(Character.toString(row.codePointAt(x)));
                    error(row(map, y).inside(x, 1), Rule.UNKNOWN_SYMBOL, message);
                }
            }
        }
    }

    @Check
    void groundHasTheIconsThatItCanBecome(BattleMap map) {
        wargame().ifPresent(scenario -> {
            String used = String.join("", map.getRows().subList(0, rowsToCheck(map)));
            List<LegendEntry> entries = map.getLegend().stream()
                    .filter(entry -> used.contains(entry.getSymbol()))
                    .toList();
            for (LegendEntry entry : entries) {
                WargameSlots.partner(entry.getTerrain().getSlot())
                        .ifPresent(slot -> requireTerrain(scenario, entry, slot));
            }
            entries.stream()
                    .filter(entry -> entry.getTerrain().isBombable())
                    .findFirst()
                    .ifPresent(entry -> requireTerrain(scenario, entry, WargameSlots.OBSTRUCTION));
        });
    }

    private void requireTerrain(WargameScenario scenario, LegendEntry entry, int slot) {
        if (scenario.terrain(slot).isEmpty()) {
            Terrain terrain = entry.getTerrain();
            String cause = slot == WargameSlots.OBSTRUCTION ? " is bombable, so it" : "";
            String message = Wording.quote(terrain.getName()) + cause + " can turn into terrain " + slot
                    + " during play, and no .icons file has that";
            error(at(entry, Literals.LEGEND_ENTRY__TERRAIN), Rule.MISSING_ICON, message);
        }
    }

    @Check
    void anObjectiveCanBeReached(BattleMap map) {
        Optional<WargameScenario> battle = battleOn(map);
        if (battle.isEmpty()) {
            return;
        }
        WargameScenario scenario = battle.get();
        var ground = new Ground(scenario);
        var reach = new EnumMap<Side, Set<Square>>(Side.class);
        Side.VALUES.forEach(side -> reach.put(side, ground.reach(side)));
        for (Square objective : scenario.objectives()) {
            Side holder = scenario.holder(objective).orElseThrow();
            Side challenger = Enemy.of(holder);
            boolean matters =
                    scenario.winsByObjectives(challenger) || !reach.get(holder).contains(objective);
            if (matters && !reach.get(challenger).contains(objective)) {
                String message = "No " + Wording.proper(challenger) + " unit can reach the objective at " + objective;
                warning(square(map, objective), Rule.UNREACHABLE_OBJECTIVE, message);
            }
        }
    }

    @Check
    void nobodyHasWonAtTheStart(BattleMap map) {
        battleOn(map).ifPresent(scenario -> {
            List<Square> objectives = scenario.objectives();
            List<Side> holders = objectives.stream()
                    .flatMap(objective -> scenario.holder(objective).stream())
                    .distinct()
                    .toList();
            if (holders.size() == 1 && scenario.winsByObjectives(holders.get(0))) {
                String message = Wording.proper(holders.get(0)) + " holds every objective at the start, and so has won";
                warning(square(map, objectives.get(0)), Rule.OBJECTIVES_ALL_HELD, message);
            }
        });
    }

    /** The scenario, if this is its map, every square is known and both sides have units to place. */
    private Optional<WargameScenario> battleOn(BattleMap map) {
        return wargame()
                .filter(scenario ->
                        scenario.documents(BattleMap.class).findFirst().orElseThrow() == map)
                .filter(scenario -> new Ground(scenario).isComplete())
                .filter(scenario -> Side.VALUES.stream().allMatch(side -> !scenario.army(side)
                        .map(WargameScenario::fielded)
                        .orElse(List.of())
                        .isEmpty()));
    }

    private static int rowsToCheck(BattleMap map) {
        return Math.min(map.getRows().size(), WargameScenario.ROWS);
    }

    private static Spot row(BattleMap map, int index) {
        return at(map, Literals.BATTLE_MAP__ROWS, index);
    }

    private static Spot square(BattleMap map, Square square) {
        return row(map, square.row() - 1).inside(square.column() - 1, 1);
    }
}
