package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.games.wargame.Play.red;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.games.wargame.Play.Face;

class TargetingTest {
    private static Skirmish facing(String attacker, String defender) {
        return new Skirmish().blue(attacker + " strength 9 move 1 at [1, 1]").red(defender + " strength 9 move 1");
    }

    @ParameterizedTest
    @CsvSource({"AR, 2", "GN, 3", "AC, 1", "GI range 9, 9", "GN range 1, 1"})
    void rangeCountsDiagonalsAsOneAndNothingBlocksFire(String unit, int range) {
        var edge = at(1 + range, 1 + range);
        var play = new Skirmish()
                .map("", ".w")
                .blue(unit + " strength 9 move 1 at [1, 1]")
                .red("GI strength 9 move 1 at " + edge, "GI strength 9 move 1 at " + at(2 + range, 1))
                .forTwo()
                .toCombat()
                .aim(blue(1), at(2 + range, 1))
                .aim(blue(1), edge);
        assertThat(play.refusals()).containsExactly("outOfRange");
        assertThat(play.resolve().log("battle", "at")).containsExactly(edge.toString());
    }

    @Test
    void aUnitHasOneTargetAndItIsNeverAFriend() {
        var play = facing("GN", "GI at [3, 1]").forTwo().toCombat();
        play.aim(blue(1), at(1, 1)).aim(blue(1), at(3, 1)).aim(blue(1), at(2, 2));
        assertThat(play.refusals()).containsExactly("friendlyTarget", "notReady");
    }

    @ParameterizedTest
    @CsvSource({"GI, 2, true", "GI, 3, false", "AI, 3, false", "AR, 9, true", "AC, 9, true", "GN range 1, 9, true"})
    void aTargetIsOfferedToUnitsInContactAndThoseWithLongOrHeavyWeapons(String unit, int column, boolean offered) {
        var play = facing(unit, "GI at [" + column + ", 1]").forTwo().toCombat();
        assertThat(play.isOffered(blue(1))).isEqualTo(offered);
    }

    @ParameterizedTest
    @CsvSource({"GI, ., 0", "EN, ., 0", "AI, ., 0", "AR, ., 0", "GN, ., 1", "AC, ., 1", "BT, ~, 1"})
    void onlyGunsBoatsAndAircraftHarmAircraft(String type, String ground, int battles) {
        var play = facing(type, "AC at [2, 1]").map(ground).forOne().toCombat().aim(blue(1), at(2, 1));
        assertThat(play.resolve().log("battle")).hasSize(battles);
        assertThat(play.refusals()).isEqualTo(battles == 0 ? List.of("cannotHarmAircraft") : List.of());
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 0"})
    void inTheOnePlayerGameAnyUnitOfTheComputersHarmsAircraft(boolean twoPlayers, int battles) {
        var play = facing("AC", "GI at [2, 1]")
                .forTwo()
                .start(1, twoPlayers)
                .skipTo(1, RED)
                .toCombat();
        assertThat(play.aim(red(1), at(1, 1)).resolve().log("battle")).hasSize(battles);
    }

    @Test
    void aTanksShotAtAnAircraftThatIsNotExposedOnlyExposesIt() {
        var play = facing("AR", "AC at [3, 1]").everyBattleCosts(2, 2).forTwo().toCombat();
        play.aim(blue(1), at(3, 1)).resolve();
        assertThat(play.eventNames()).endsWith("aims", "spotted");
        assertThat(play.faceOf(red(1))).isEqualTo(Face.FACE_UP);
    }

    @Test
    void aGunFindsAnEnemyHiddenOnASquareThatLooksEmpty() {
        var play = facing("GN", "GI at [3, 1]")
                .map("..=")
                .forOne()
                .toCombat()
                .aim(blue(1), at(3, 1))
                .resolve();
        assertThat(play.log("battle", "defender")).containsExactly("1");
        assertThat(play.terrainAt(at(3, 1))).isEqualTo(9);
    }

    @Test
    void aTankIsToldTheSameOfAHiddenEnemyAsOfAnEmptySquare() {
        var play = facing("AR", "GI at [3, 1]")
                .forOne()
                .toCombat()
                .aim(blue(1), at(3, 1))
                .aim(blue(1), at(3, 2));
        assertThat(play.refusals()).containsExactly("noEnemyThere", "noEnemyThere");
    }

    @ParameterizedTest
    @CsvSource({"=, 41, bridgeBlown", "H, 42, bridgeBlown", "., 44, groundBlocked", "w, 3, shotWasted"})
    void fireBlowsBridgesAndBlocksBombableGround(String ground, int slot, String effect) {
        var play = facing("AC", "GI at [9, 9]")
                .map("." + ground)
                .forTwo()
                .toCombat()
                .aim(blue(1), at(2, 1))
                .resolve();
        assertThat(play.terrainAt(at(2, 1))).isEqualTo(slot);
        assertThat(play.log("bombards", "effect")).containsExactly(effect);
    }

    @ParameterizedTest
    @CsvSource({"'', 44", "obstructions clearable, 1"})
    void anObstructionStaysUnlessTheScenarioLetsEngineersClearIt(String setting, int slot) {
        var play = new Skirmish()
                .setting(setting)
                .blue("GN strength 9 move 1 at [1, 1]", "EN strength 9 move 1 at [3, 1]")
                .forTwo();
        play.toCombat().aim(blue(1), at(2, 1)).skipTo(2, BLUE).pickUp(blue(2)).mend(at(2, 1));
        assertThat(play.terrainAt(at(2, 1))).isEqualTo(slot);
    }

    /** Both of Blue's tanks lose 5 in turn 1. */
    private static Play mauled(String replacements) {
        var play = new Skirmish()
                .setting(replacements)
                .everyBattleCosts(0, 5)
                .blue("AR strength 20 move 1 at [1, 1]", "AR strength 20 move 1 at [1, 2]")
                .red("GI strength 9 move 1 at [2, 1]", "GI strength 9 move 1 at [2, 2]")
                .forTwo();
        return play.toCombat().aim(blue(1), at(2, 1)).aim(blue(2), at(2, 2));
    }

    @Test
    void replacementsComeFromTurnFiveOneTimeInThreeAndGiveTwoUpToFullStrength() {
        var play = mauled("");
        assertThat(play.skipTo(5, BLUE).log("replacementsArrive")).isEmpty();
        assertThat(play.skipTo(305, BLUE).log("replacementsArrive")).hasSizeBetween(170, 230);
        assertThat(play.log("gains")).containsExactly("1 2 17", "2 2 17", "1 2 19", "2 2 19", "1 1 20", "2 1 20");
    }

    @Test
    void aUnitWithATargetGetsNoReplacements() {
        var play = mauled("replacements from turn 2 chance 1 in 1 gain 3");
        play.skipTo(2, BLUE).toCombat().aim(blue(1), at(2, 1)).resolve();
        assertThat(play.log("gains")).containsExactly("2 3 18");
    }

    @Test
    void aScenarioMayHaveNoReplacements() {
        assertThat(mauled("replacements none").skipTo(40, BLUE).log("replacementsArrive"))
                .isEmpty();
    }
}
