package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.view.WargameScenario;

class ForecastTest {
    private static Unit first(WargameScenario scenario, Side side) {
        return WargameScenario.fielded(scenario.army(side).orElseThrow()).get(0);
    }

    private static Reach reach(Skirmish skirmish) {
        WargameScenario scenario = skirmish.scenario();
        return new Forecast(scenario).reach(first(scenario, Side.BLUE));
    }

    private static Optional<Duel> duel(Skirmish skirmish, Side attacker, Side defender) {
        WargameScenario scenario = skirmish.scenario();
        return new Forecast(scenario).duel(first(scenario, attacker), first(scenario, defender));
    }

    private static Duel blueAttacks(Skirmish skirmish) {
        return duel(skirmish, Side.BLUE, Side.RED).orElseThrow();
    }

    private static Plan plan(Skirmish skirmish) {
        WargameScenario scenario = skirmish.scenario();
        return new Forecast(scenario).plan(first(scenario, Side.RED));
    }

    private static List<String> column(Duel duel) {
        return duel.byDie().stream()
                .map(losses -> losses.defender() + "-" + losses.attacker())
                .toList();
    }

    @Test
    void aUnitReachesWhatItCanPayForByTheCheapestWay() {
        var skirmish = new Skirmish().map(".w.w^", "~.~~^", "~~~^^").blue("GI strength 9 move 3 at [1, 1]");
        assertThat(reach(skirmish).moves()).isEqualTo(Map.of(at(2, 1), 3, at(2, 2), 1, at(3, 1), 2));
    }

    @Test
    void aGroundUnitStopsBesideAnEnemyAndCannotPassAFriend() {
        var lane = new Skirmish().map("........", "^^^^.^^^").red("GI strength 9 move 0 at [5, 2]");
        String tank = "AR strength 9 move 9 at [1, 1]";
        assertThat(reach(lane.blue(tank)).moves()).containsOnlyKeys(at(2, 1), at(3, 1), at(4, 1));
        assertThat(reach(lane.blue(tank, "GI strength 9 move 0 at [3, 1]")).moves())
                .containsOnlyKeys(at(2, 1));
    }

    @Test
    void aHelicopterCrossesAnythingButCannotStopOverAUnit() {
        var skirmish = new Skirmish()
                .map(".^~", "^.^", "~~~")
                .blue("AI strength 9 move 2 at [1, 1]")
                .red("GI strength 9 move 0 at [2, 2]");
        assertThat(reach(skirmish).moves())
                .containsOnlyKeys(at(2, 1), at(3, 1), at(1, 2), at(3, 2), at(1, 3), at(2, 3), at(3, 3));
    }

    @Test
    void aBoatKeepsToWaterAndBridges() {
        var skirmish = new Skirmish().map("~=~.~").blue("BT strength 9 move 9 at [1, 1]");
        assertThat(reach(skirmish).moves()).isEqualTo(Map.of(at(2, 1), 1, at(3, 1), 2));
    }

    @Test
    void theSearchEndsOnGroundThatCostsNothing() {
        String[] free = ("0".repeat(22) + " ").repeat(10).split(" ");
        assertThat(reach(new Skirmish().map(free).blue("GI strength 9 move 0 at [1, 1]"))
                        .moves())
                .hasSize(22 * 10 - 1);
    }

    @Test
    void aReserveMeetsOnlyThoseWhoHaveEnteredAndHasItsSquareToItself() {
        var skirmish = new Skirmish()
                .blue("AR strength 9 move 0 at [1, 1] enters turn 3", "GI strength 9 move 1 at [1, 1]")
                .red("GI strength 9 move 0 at [3, 1] enters turn 3", "GI strength 9 move 0 at [1, 3] enters turn 4");
        assertThat(reach(skirmish).targets()).containsExactly(at(3, 1));
    }

    @Test
    void unitsThatAreLeftOutAreNotCounted() {
        var skirmish = new Skirmish().blue("GI strength 0 move 9 at [5, 5]", "GI strength 9 move 1 at [1, 1]");
        assertThat(reach(skirmish).moves()).containsOnlyKeys(at(2, 1), at(1, 2), at(2, 2));
    }

    @Test
    void armourHitsEnemiesTwoSquaresAwayButNeitherAircraftNorGround() {
        Reach reach = reach(new Skirmish()
                .blue("AR strength 9 move 1 at [1, 1]")
                .red(
                        "GI strength 9 move 0 at [3, 3]",
                        "AC strength 9 move 0 at [1, 3]",
                        "GI strength 9 move 0 at [4, 1]",
                        "GI strength 9 move 0 at [5, 1]"));
        assertThat(reach.shots()).hasSize(9);
        assertThat(reach.targets()).containsExactly(at(3, 3));
        assertThat(reach.targetsAfterMoving()).containsExactly(at(4, 1));
        assertThat(reach.groundTargets()).isEmpty();
    }

    @Test
    void aGunHitsAircraftBridgesAndClearGround() {
        Reach reach = reach(new Skirmish()
                .map(".w=w.", "w.ww", "wwww", "wwww")
                .blue("GN strength 9 move 0 at [1, 1]")
                .red("AC strength 9 move 0 at [4, 4]"));
        assertThat(reach.targets()).containsExactly(at(4, 4));
        assertThat(reach.groundTargets()).containsExactlyInAnyOrder(at(3, 1), at(2, 2));
    }

    @ParameterizedTest
    @CsvSource({
        "11, 6, 1:1, 0-3 1-2 1-2 2-1 2-1 3-0",
        "6, 11, 1:2, 0-3 0-3 1-2 1-2 2-1 2-1",
        "5, 11, 1:3, 0-4 0-3 0-3 1-2 1-2 2-1",
        "99, 15, 5:1, 2-1 3-0 3-0 4-0 4-0 5-0",
        "5, 99, 1:5, 0-5 0-4 0-4 0-3 0-3 1-2"
    })
    void aDuelReadsTheManualsTable(int attack, int defence, String odds, String losses) {
        Duel duel = blueAttacks(new Skirmish()
                .blue("GI move 0 at [1, 1] strength " + attack)
                .red("GI move 0 at [2, 1] strength " + defence));
        assertThat(duel.odds()).isEqualTo(odds);
        assertThat(column(duel)).containsExactly(losses.split(" "));
    }

    @Test
    void fifteenInAFortCountAsEighteenAndADistantAttackerKeepsItsGround() {
        Duel duel = blueAttacks(new Skirmish()
                .map("w..^^F")
                .blue("GI strength 34 move 0 at [1, 1]")
                .red("GI strength 15 move 0 at [6, 1]"));
        assertThat(List.of(duel.attack(), duel.defence(), duel.odds())).containsExactly(36, 18, "2:1");
        assertThat(duel.expectedDefenderLoss()).isEqualTo((1 + 1 + 2 + 2 + 3 + 3) / 6.0);
        assertThat(duel.expectedAttackerLoss()).isEqualTo((2 + 2 + 1 + 1) / 6.0);
    }

    @ParameterizedTest
    @CsvSource({"3, 3, 0", "3, 9, 0", "3, 2, 1.5", "1, 9, 1.5"})
    void aGunLosesNothingFromADistance(int range, int enemyColumn, double loss) {
        Duel duel = blueAttacks(new Skirmish()
                .blue("GN strength 9 move 0 at [1, 1] range " + range)
                .red("GI strength 9 move 0 at [" + enemyColumn + ", 1]"));
        assertThat(duel.expectedAttackerLoss()).isEqualTo(loss);
    }

    @Test
    void theScenariosOwnTableCountsAndNobodyLosesMoreThanItHas() {
        Duel duel = blueAttacks(new Skirmish()
                .everyBattleCosts(7, 4)
                .blue("GI strength 9 move 0 at [1, 1]")
                .red("GI strength 2 move 0 at [1, 1] enters turn 2"));
        assertThat(column(duel)).hasSize(6).containsOnly("2-4");
    }

    @Test
    void onlyTheComputersInfantryHarmsAircraft() {
        String infantry = "GI strength 9 move 0 at [1, 1]";
        String aircraft = "AC strength 9 move 0 at [2, 1]";
        assertThat(duel(new Skirmish().blue(infantry).red(aircraft), Side.BLUE, Side.RED))
                .isEmpty();
        assertThat(duel(new Skirmish().blue(aircraft).red(infantry), Side.RED, Side.BLUE))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 | 5,5
        1 | 4,5 6,5
        2 | 6,4 6,5 6,6
        3 | 4,4 4,5 4,6
        4 | 5,5
        5 | 4,4 5,4 6,4
        6 | 4,6 5,6 6,6
        """)
    void eachAggressionFactorLeadsWhereTheManualSays(int factor, String ends) {
        Plan plan = plan(new Skirmish().red("GI strength 9 move 5 at [5, 5] aggression " + factor));
        assertThat(plan.turn()).isEqualTo(6);
        assertThat(plan.ends())
                .containsExactlyInAnyOrderElementsOf(
                        List.of(ends.split(" ")).stream().map(Square::valueOf).toList());
    }

    @Test
    void factorSevenRoamsUntilItSeesAnEnemyAndThenClosesAndFires() {
        var lane = new Skirmish().red("AR strength 9 move 5 at [1, 1] aggression 7 waits until turn 2");
        assertThat(plan(lane).ends()).hasSizeGreaterThan(1);

        Plan plan = plan(lane.map("......", "^^^^^^").blue("GI strength 9 move 0 at [6, 1]"));
        assertThat(plan.turn()).isEqualTo(2);
        assertThat(plan.routes()).containsExactly(List.of(at(2, 1), at(3, 1), at(4, 1)));
        assertThat(plan.reasons()).singleElement().asString().startsWith("an enemy to close with");
        assertThat(plan.targets()).containsExactly(at(6, 1));
    }

    @Test
    void aUnitMovesAfterTheFriendsBeforeIt() {
        WargameScenario scenario = new Skirmish()
                .map("......", "^^^^^^")
                .red("GI strength 9 move 2 at [2, 1] holds [6, 1]", "GI strength 9 move 1 at [1, 1] holds [2, 1]")
                .scenario();
        Unit second = scenario.army(Side.RED).orElseThrow().getUnits().get(1);
        assertThat(new Forecast(scenario).plan(second).ends()).containsExactly(at(2, 1));
    }

    @Test
    void thereIsNoPlanForAUnitWhoseFriendWinsTheGameFirst() {
        WargameScenario scenario = new Skirmish()
                .map(".R")
                .blue("GI strength 9 move 2 at [1, 1]", "GI strength 9 move 2 at [9, 9]")
                .scenario();
        Unit second = scenario.army(Side.BLUE).orElseThrow().getUnits().get(1);
        assertThat(new Forecast(scenario).plan(second).trials()).isEmpty();
    }

    @Test
    void theOutlookSaysItAllInWords() {
        WargameScenario scenario = new Skirmish()
                .map("......", "^^^^^^")
                .red("AR strength 11 move 5 at [1, 1] aggression 7")
                .blue("GI strength 6 move 0 at [6, 1]")
                .scenario();
        var red = Outlook.of(scenario, first(scenario, Side.RED), first(scenario, Side.BLUE));
        assertThat(red.movement()).isEqualTo("Can move to 4 squares.");
        assertThat(red.fire()).isEqualTo("Can hit 1 enemy, if it moves first.");
        assertThat(red.orders()).startsWith("On turn 6 classic moves it to [4, 1], and fires at [6, 1].");
        assertThat(red.opportunity()).isEqualTo("in range after a move");
        assertThat(List.of(red.attack(), red.defence()))
                .extracting(duel -> duel.orElseThrow().odds())
                .containsExactly("1:1", "1:2");

        var blue = Outlook.of(scenario, first(scenario, Side.BLUE), first(scenario, Side.RED));
        assertThat(blue.movement()).isEqualTo("Cannot move.");
        assertThat(blue.orders()).startsWith("On turn 1 classic leaves it where it is.");
        assertThat(blue.opportunity()).isEqualTo("out of reach");
    }
}
