package org.sandtable.lab.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.model.Army;
import org.sandtable.model.ModelPackage;
import org.sandtable.model.Side;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Suggestions;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.ForcesEdits;
import org.sandtable.scenario.edit.Setting;
import org.sandtable.scenario.edit.WargameEdits;
import org.sandtable.scenario.forces.UnitField;
import org.sandtable.scenario.validation.Range;

/**
 * The dials of a unit, of an army, or of the game itself.
 *
 * @param key names it on the command line, even among units that share a name: {@code game}, {@code red}, {@code red:3}
 */
public record Dials(String key, String name, List<Dial> dials) {
    private static final int WHOLE = 100;
    private static final int MOST_PERCENT = 300;
    private static final int MOST_DELAY = 20;

    /** Each army followed by its units, and then the game. Stratego has no number that can change alone. */
    public static List<Dials> of(Scenario scenario) {
        var all = new ArrayList<Dials>();
        if (scenario instanceof WargameScenario wargame) {
            for (Side side : Side.VALUES) {
                Army army = wargame.army(side).orElseThrow();
                all.add(ofArmy(army));
                int number = 0;
                for (Unit unit : army.getUnits()) {
                    all.add(ofUnit(side.getLiteral() + ":" + ++number, unit));
                }
            }
            all.add(ofGame(wargame));
        }
        all.removeIf(owner -> owner.dials().isEmpty());
        return all;
    }

    /** By its key or its name, in any letter case. */
    public static Dials find(Scenario scenario, String owner) throws StudyRefused {
        List<Dials> all = of(scenario);
        if (all.isEmpty()) {
            throw new StudyRefused("Only a wargame has values to sweep");
        }
        List<Dials> named =
                all.stream().filter(each -> each.name().equalsIgnoreCase(owner)).toList();
        Optional<Dials> keyed =
                all.stream().filter(each -> each.key().equalsIgnoreCase(owner)).findFirst();
        if (keyed.isPresent() || named.size() == 1) {
            return keyed.orElseGet(() -> named.get(0));
        }
        throw new StudyRefused(
                named.isEmpty()
                        ? "There is nothing to sweep in '" + owner + "'"
                                + Suggestions.didYouMean(
                                        owner, all.stream().map(Dials::name).toList())
                        : "More than one is called '" + owner + "'; choose from "
                                + named.stream().map(Dials::key).collect(Collectors.joining(", ")));
    }

    public Dial dial(String dialKey) throws StudyRefused {
        return dials.stream()
                .filter(dial -> dial.key().equalsIgnoreCase(dialKey))
                .findFirst()
                .orElseThrow(() -> new StudyRefused(name + " has no value called '" + dialKey + "'; choose from "
                        + dials.stream().map(Dial::key).collect(Collectors.joining(", "))));
    }

    private static Dials ofUnit(String key, Unit unit) {
        return new Dials(
                key,
                unit.getName(),
                List.of(
                        field(unit, UnitField.STRENGTH, "strength"),
                        field(unit, UnitField.ENTRY_TURN, "arrival turn"),
                        field(unit, UnitField.MOVE, "movement"),
                        field(unit, UnitField.RANGE, "range"),
                        field(unit, UnitField.AGGRESSION, "aggression"),
                        field(unit, UnitField.WAITS_UNTIL, "turn to wait for")));
    }

    /** It is known by the word that leads it in in a forces file. */
    private static Dial field(Unit unit, UnitField field, String label) {
        Range range = rangeOf(field);
        String value = field.value(unit);
        return new Dial(
                field.keywords().split(" ")[0],
                label,
                range.min(),
                range.max(),
                value.isEmpty() ? 0 : Integer.parseInt(value),
                number -> ForcesEdits.enter(unit, field, Integer.toString(number)));
    }

    private static Dials ofArmy(Army army) {
        List<Unit> units = WargameScenario.fielded(army);
        List<Unit> reserves =
                units.stream().filter(unit -> unit.getEntryTurn() > 1).toList();
        Range wait = Range.of(ModelPackage.Literals.ARMY__WAITS_UNTIL).orElseThrow();
        var dials = new ArrayList<Dial>();
        dials.add(new Dial(
                "strength",
                "strength in %",
                1,
                MOST_PERCENT,
                WHOLE,
                percent -> changeAll(
                        units, UnitField.STRENGTH, unit -> (unit.getStrength() * percent + WHOLE / 2) / WHOLE)));
        if (!reserves.isEmpty()) {
            dials.add(new Dial(
                    "delay",
                    "delay of reserves",
                    -MOST_DELAY,
                    MOST_DELAY,
                    0,
                    turns -> changeAll(reserves, UnitField.ENTRY_TURN, unit -> unit.getEntryTurn() + turns)));
        }
        dials.add(new Dial(
                "waits",
                "turn to wait for",
                wait.min(),
                wait.max(),
                Combatant.waitsUntil(army),
                turn -> ForcesEdits.waitUntil(army, Integer.toString(turn))));
        return new Dials(army.getSide().getLiteral(), army.getName(), List.copyOf(dials));
    }

    /** A value stays within its range, and above the strength of 0 that would leave a unit out. */
    private static Edit changeAll(List<Unit> units, UnitField field, ToIntFunction<Unit> value) throws EditRefused {
        var edits = new ArrayList<Edit>();
        for (Unit unit : units) {
            int number = Math.max(1, Math.min(rangeOf(field).max(), value.applyAsInt(unit)));
            edits.add(ForcesEdits.enter(unit, field, Integer.toString(number)));
        }
        return Edit.of("Change the army", edits);
    }

    private static Range rangeOf(UnitField field) {
        return Range.of(field.feature()).orElseThrow();
    }

    private static Dials ofGame(WargameScenario scenario) {
        return new Dials(
                "game",
                "The game",
                Stream.of(
                                setting(scenario, WargameEdits.LAST_TURN, "last-turn", "last turn"),
                                setting(
                                        scenario,
                                        WargameEdits.REPLACEMENTS_FROM,
                                        "replacements-from",
                                        "first turn of replacements"),
                                setting(
                                        scenario,
                                        WargameEdits.REPLACEMENTS_CHANCE,
                                        "replacements-chance",
                                        "replacements, 1 turn in"),
                                setting(
                                        scenario,
                                        WargameEdits.REPLACEMENTS_GAIN,
                                        "replacements-gain",
                                        "gain from replacements"))
                        .flatMap(Optional::stream)
                        .toList());
    }

    private static Optional<Dial> setting(Scenario scenario, Setting<Integer> setting, String key, String label) {
        return setting.range()
                .filter(any -> setting.appliesTo(scenario))
                .map(range -> new Dial(
                        key,
                        label,
                        range.min(),
                        range.max(),
                        setting.valueIn(scenario),
                        value -> setting.change(scenario, value)));
    }
}
