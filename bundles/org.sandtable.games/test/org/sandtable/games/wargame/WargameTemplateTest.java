package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.view.WargameScenario;

/** The battle that a new wargame starts as. */
class WargameTemplateTest {
    private static final Survey SURVEY =
            Survey.of("bundles/org.sandtable.games/src/org/sandtable/games/templates/wargame");
    private static final WargameScenario BATTLE = SURVEY.scenario();

    @Test
    void onlyTheBridgeLeadsToRedsTowns() {
        Square start = BATTLE.units(Side.BLUE).get(0).square();
        var towns = SURVEY.squaresOf(slot -> slot == 32);

        assertThat(towns).hasSize(2).isSubsetOf(SURVEY.reach(start, SURVEY::bearsTroops));
        assertThat(SURVEY.reach(start, SURVEY::isDryLand)).doesNotContainAnyElementsOf(towns);
    }

    @Test
    void itLeavesTheDesignerPlentyOfSlots() {
        assertThat(BATTLE.artworks(UnitIcon.class)).hasSizeLessThanOrEqualTo(BATTLE.unitSlots() - 10);
        assertThat(BATTLE.artworks(Terrain.class)).hasSizeLessThanOrEqualTo(BATTLE.terrainSlots() - 20);
    }
}
