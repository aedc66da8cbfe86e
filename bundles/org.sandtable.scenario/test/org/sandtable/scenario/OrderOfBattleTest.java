package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sandtable.model.Army;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Problem;
import org.sandtable.scenario.forces.ArmyProblems;
import org.sandtable.scenario.forces.Totals;
import org.sandtable.scenario.forces.UnitField;

class OrderOfBattleTest {
    private static final String UNITS = """
        unit "Zouaves" AR icon blue_tank strength 9 move 6 at [4, 10]
        unit "Éclaireurs" GI icon blue_tank strength 12 move 4 at [12, 9] enters turn 3 aggression 0
        unit "guards" GI icon blue_tank strength 0 move 4 at [2, 9]
        """;

    private static ScenarioFolder load(String units) {
        return Sample.wargame()
                .with("blue.forces", "army blue \"Allies\" waits until turn 2\n" + units)
                .load();
    }

    private static Army army(ScenarioFolder folder) {
        return ForcesEditsTest.deployment(folder).army();
    }

    @Test
    void aRowShowsTheDefaultsAndSaysCodesInWords() {
        Unit unit = army(load(UNITS)).getUnits().get(0);
        assertThat(Stream.of(UnitField.values()).map(field -> field.inWords(unit)))
                .containsExactly(
                        "Zouaves",
                        "Armour",
                        "blue_tank",
                        "9",
                        "6",
                        "2",
                        "[4, 10]",
                        "1",
                        "4 Seeks enemy or objective",
                        "",
                        "2");
    }

    @Test
    void namesSortByTheAlphabetNumbersBySizeAndSquaresByRow() {
        List<Unit> units = army(load(UNITS)).getUnits();
        assertThat(units.stream().sorted(UnitField.NAME.order()).map(units::indexOf))
                .containsExactly(1, 2, 0);
        assertThat(units.stream().sorted(UnitField.STRENGTH.order()).map(units::indexOf))
                .containsExactly(2, 0, 1);
        assertThat(units.stream().sorted(UnitField.SQUARE.order()).map(units::indexOf))
                .containsExactly(2, 1, 0);
    }

    @Test
    void totalsLeaveOutUnitsWithNoStrength() {
        assertThat(Totals.of(army(load(UNITS))).inWords())
                .isEqualTo("2 of 30 units, strength 21 (12 in reserve): Infantry 1, Armour 1");
    }

    @Test
    void eachProblemIsOnItsCell() {
        ScenarioFolder folder = load("unit \"Tanks\" AR icon red_tank strength 100 at [4, 6] aggression 8");
        Army army = army(folder);
        var problems = new ArmyProblems(army, folder.problems());
        Unit unit = army.getUnits().get(0);
        assertThat(Stream.of(UnitField.values())
                        .filter(field -> !problems.of(unit, field).isEmpty()))
                .containsExactly(
                        UnitField.ICON, UnitField.STRENGTH, UnitField.MOVE, UnitField.SQUARE, UnitField.AGGRESSION);
        assertThat(UnitField.AGGRESSION.inWords(unit)).isEqualTo("8");
        assertThat(problems.ofArmy()).isEmpty();
    }

    @Test
    void theFirstToEnterIsOnTopOfAStackUnlessAnotherIsSelected() {
        var deployment = ForcesEditsTest.deployment(load("""
            unit "Late" GI at [2, 9] enters turn 3
            unit "Early" GI at [2, 9]
            unit "Lost" GI at [30, 9]
            unit "Unplaced" GI
            """));
        assertThat(deployment.counters(Optional.empty()))
                .extracting(Unit::getName)
                .containsExactlyInAnyOrder("Early", "Guards");
        assertThat(deployment.counters(Optional.of(deployment.army().getUnits().get(0))))
                .extracting(Unit::getName)
                .containsExactlyInAnyOrder("Late", "Guards");
    }

    @Test
    void theNearestEnemyIsOneThatHasEntered() {
        var deployment = ForcesEditsTest.deployment(Sample.wargame()
                .add("red.forces", "unit \"Pickets\" GI at [4, 5] unit \"Reserve\" GI at [4, 8] enters turn 2")
                .load());
        assertThat(deployment.nearestEnemy(deployment.army().getUnits().get(0)))
                .map(Unit::getName)
                .contains("Pickets");
    }

    @Test
    void anEmptyArmyIsTheArmysOwnProblem() {
        ScenarioFolder folder = load("");
        assertThat(new ArmyProblems(army(folder), folder.problems()).ofArmy())
                .extracting(Problem::code)
                .containsExactly(Rule.EMPTY_ARMY.code());
    }
}
