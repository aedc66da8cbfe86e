package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import org.junit.jupiter.api.Test;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.WargameScenario;

/** The reconstruction against what the Wargame Designer manual says of Attack on Moscow. */
class AttackOnMoscowTest {
    private static final Survey SURVEY = Survey.of("scenarios/attack-on-moscow");
    private static final WargameScenario BATTLE = SURVEY.scenario();

    private static final Square MOSCOW = new Square(20, 4);

    @Test
    void theBriefingCallsItAReconstructionOfOperationTyphoon() {
        assertThat(BATTLE.briefing()).contains("reconstruction", "Operation Typhoon", "October 1941");
    }

    @Test
    void everyIconSlotIsFilled() {
        assertThat(BATTLE.artworks(UnitIcon.class)).hasSize(22);
        assertThat(BATTLE.artworks(Terrain.class)).hasSize(44);
    }

    @Test
    void thePlayerLeadsTheGermansAgainstTheSoviets() {
        assertThat(BATTLE.armyName(BATTLE.player())).isEqualTo("Germans");
        assertThat(BATTLE.armyName(RED)).isEqualTo("Soviets");
    }

    @Test
    void moscowInTheUpperRightIsTheOnlyObjective() {
        assertThat(BATTLE.objectives()).containsExactly(MOSCOW);
        assertThat(BATTLE.holder(MOSCOW)).contains(RED);
        assertThat(BATTLE.winsByObjectives(BLUE)).isTrue();
    }

    @Test
    void otherCitiesAreOnTheMapButCountForNothing() {
        assertThat(BATTLE.squares())
                .filteredOn(square -> BATTLE.terrainAt(square).getName().equals("city"))
                .isNotEmpty()
                .allMatch(city -> BATTLE.holder(city).isEmpty());
    }

    @Test
    void theGermansHaveEighteenInfantryAndPanzerCorps() {
        assertThat(SURVEY.starters(BLUE)).hasSize(18).map(Combatant::type).containsOnly(UnitType.GI, UnitType.AR);
    }

    @Test
    void theGermansGetReplacementsAfterTurnFourButNoNewUnits() {
        assertThat(BATTLE.replacements().orElseThrow().getFromTurn()).isEqualTo(5);
        assertThat(SURVEY.reserves(BLUE)).isEmpty();
    }

    @Test
    void theSovietsStartWithFewerThanEighteenUnitsAndGainNewArmies() {
        assertThat(SURVEY.starters(RED)).hasSizeLessThan(18);
        assertThat(SURVEY.reserves(RED)).map(Combatant::type).contains(UnitType.GI);
    }

    @Test
    void theSovietsHaveInfantryAndAFewGunsButNoTanks() {
        assertThat(BATTLE.units(RED)).map(Combatant::type).containsOnly(UnitType.GI, UnitType.GN);
        assertThat(BATTLE.units(RED))
                .filteredOn(unit -> unit.type() == UnitType.GN)
                .hasSizeBetween(2, 4);
    }

    @Test
    void infantryAndTanksHaveARangeOfOne() {
        assertThat(SURVEY.everyone())
                .filteredOn(unit -> unit.type() != UnitType.GN)
                .map(Combatant::range)
                .containsOnly(1);
    }

    @Test
    void artilleryRangesVaryUpToThree() {
        assertThat(SURVEY.everyone())
                .filteredOn(unit -> unit.type() == UnitType.GN)
                .map(Combatant::range)
                .containsOnly(2, 3);
    }

    @Test
    void everyCorpsCanMarchToMoscowWithoutABridge() {
        assertThat(BATTLE.units(BLUE)).allSatisfy(corps -> assertThat(SURVEY.reach(
                        corps.square(),
                        square -> SURVEY.isDryLand(square)
                                && BATTLE.terrainAt(square).getCost() <= corps.move()))
                .contains(MOSCOW));
    }

    @Test
    void moscowsGarrisonNeverLeaves() {
        assertThat(SURVEY.starters(RED))
                .filteredOn(unit -> unit.square().equals(MOSCOW))
                .map(Combatant::aggression)
                .containsExactly(0);
    }
}
