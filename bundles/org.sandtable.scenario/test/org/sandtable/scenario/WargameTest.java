package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.Replacements;
import org.sandtable.model.Side;
import org.sandtable.model.Situation;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.CombatResults;
import org.sandtable.model.view.WargameScenario;

class WargameTest {
    private static final String MANUALS_TABLE = """
            row 0-5 0-4 0-4 0-3 0-3 1-2 1-2 2-1 2-1
            row 0-4 0-4 0-3 0-3 1-2 1-2 2-1 2-1 3-0
            row 0-4 0-3 0-3 1-2 1-2 2-1 2-1 3-0 3-0
            row 0-3 0-3 1-2 1-2 2-1 2-1 3-0 3-0 4-0
            row 0-3 1-2 1-2 2-1 2-1 3-0 3-0 4-0 4-0
            row 1-2 1-2 2-1 2-1 3-0 3-0 4-0 4-0 5-0
            """;

    private static String print(CombatResults table) {
        return IntStream.rangeClosed(1, 6)
                .mapToObj(die -> IntStream.range(0, 9)
                        .mapToObj(odds -> table.defenderLoss(die, odds) + "-" + table.attackerLoss(die, odds))
                        .collect(Collectors.joining(" ", "row ", "\n")))
                .collect(Collectors.joining());
    }

    @Test
    void theDefaultsAreTheManualsGame() {
        var game = Sample.wargame().as(WargameScenario.class);
        assertThat(print(game.combatResults())).isEqualTo(MANUALS_TABLE);
        assertThat(game.replacements().orElseThrow())
                .extracting(Replacements::getFromTurn, Replacements::getOneIn, Replacements::getGain)
                .containsExactly(5, 3, 2);
        assertThat(Side.VALUES.stream().map(game::base)).containsExactly(new Square(11, 11), new Square(11, 1));
        assertThat(Side.VALUES.stream().filter(game::winsByObjectives)).containsExactly(Side.BLUE);
        assertThat(game.obstructionsClearable()).isFalse();
        assertThat(game.lastTurn()).isEmpty();
        assertThat(game.lastTurnWinner()).isEmpty();
        assertThat(game.firstMover()).isEqualTo(Side.BLUE);
        assertThat(game.player()).isEqualTo(Side.BLUE);
        assertThat(game.onePlayerSave()).isEmpty();
        assertThat(IntStream.of(0, 1, 5, 8, 10, 15).map(game::rgb))
                .containsExactly(0x000000, 0xFFFFFF, 0x0055FF, 0xFF0000, 0x55AA00, 0xFFAA00);
    }

    @Test
    void everySettingCanBeChanged() {
        String table = MANUALS_TABLE.replace("0-5", "7-9");
        var game =
                Sample.wargame().add("a.game", "combat results " + table + """
                        palette 9 1 2 3 4 5 6 7 8 9 10 11 12 13 14 63
                        replacements gain 4 chance 1 in 2 base red [1, 2] obstructions clearable
                        last turn 300 winner red objectives win for none first move red player red
                        saved two-player seed 2000000000 turn 7""").as(WargameScenario.class);
        assertThat(print(game.combatResults())).isEqualTo(table);
        assertThat(game.rgb(0)).isEqualTo(0x0000FF);
        assertThat(game.replacements().orElseThrow())
                .extracting(Replacements::getFromTurn, Replacements::getOneIn, Replacements::getGain)
                .containsExactly(5, 2, 4);
        assertThat(game.base(Side.RED)).isEqualTo(new Square(1, 2));
        assertThat(game.obstructionsClearable()).isTrue();
        assertThat(game.lastTurn()).hasValue(300);
        assertThat(game.lastTurnWinner()).contains(Side.RED);
        assertThat(Side.VALUES).noneMatch(game::winsByObjectives);
        assertThat(game.firstMover()).isEqualTo(Side.RED);
        assertThat(game.player()).isEqualTo(Side.RED);
        assertThat(game.twoPlayerSave().orElseThrow())
                .extracting(Situation::getSeed, Situation::getTurn)
                .containsExactly(2_000_000_000, 7);
    }

    @Test
    void replacementsCanBeTurnedOff() {
        assertThat(Sample.wargame()
                        .add("a.game", "replacements none")
                        .as(WargameScenario.class)
                        .replacements())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            palette 1 2 3                                    | WRONG_SIZE   | palette
            palette 0 1 2 3 4 5 6 7 8 9 10 11 12 13 64 15    | OUT_OF_RANGE | 64
            combat results row 0-1 0-1 0-1 0-1 0-1 0-1 0-1 0-1 0-1 | WRONG_SIZE | combat
            replacements chance 1 in 0                       | OUT_OF_RANGE | 1 in 0
            replacements gain 100                            | OUT_OF_RANGE | 100
            replacements from turn 0                         | OUT_OF_RANGE | 0
            replacements none replacements gain 1            | REPEATED     | replacements gain 1
            base blue [23, 1]                                | OFF_BOARD    | [23, 1]
            base red [1, 0]                                  | OFF_BOARD    | [1, 0]
            last turn 0                                      | OUT_OF_RANGE | 0
            last turn 5 saved one-player seed 1 turn 6       | OUT_OF_RANGE | 6
            saved one-player seed 1 turn 2 saved one-player seed 3 turn 4 | REPEATED | seed 3 turn 4
            """)
    void aBadSettingIsOneErrorAtItsValue(String setting, Rule rule, String underlined) {
        Sample.wargame().add("a.game", setting).hasError(rule, underlined);
    }

    @Test
    void aRowOfTheTableHasNineSmallEntries() {
        var sample = Sample.wargame().add("a.game", "combat results " + MANUALS_TABLE);
        sample.change("a.game", "0-5", "").hasError(Rule.WRONG_SIZE, "row");
        sample.change("a.game", "0-5", "0-10").hasError(Rule.OUT_OF_RANGE, "10");
    }

    @Test
    void theLegendGivesEachSquareItsTerrain() {
        var game = Sample.wargame().as(WargameScenario.class);
        assertThat(game.terrainAt(new Square(5, 6)))
                .extracting(Terrain::getSlot, Terrain::getCost, Terrain::getModifier, Terrain::isBombable)
                .containsExactly(9, 1, -2, false);
        assertThat(game.terrainAt(new Square(22, 6)).getCost()).isEqualTo(9);
        assertThat(game.terrain(44).orElseThrow().getCost()).isEqualTo(8);
        assertThat(game.terrainAt(new Square(22, 11)).isBombable()).isTrue();
        assertThat(game.objectives()).containsExactly(new Square(5, 1));
    }

    @Test
    void theMapIs22By11() {
        var ragged = Sample.wargame().change("a.map", Sample.OPEN_ROW, "\"...\"\n");
        assertThat(ragged.hasError(Rule.WRONG_SIZE, "\"...\"").line()).isEqualTo(8);
        Sample.wargame().change("a.map", Sample.OPEN_ROW, "").hasError(Rule.WRONG_SIZE, Sample.OPEN_ROW.strip());
        Sample.wargame().add("a.map", Sample.OPEN_ROW).hasError(Rule.WRONG_SIZE, Sample.OPEN_ROW.strip());
    }

    @Test
    void aSymbolIsOneCharacterWithOneMeaning() {
        Sample.wargame().change("a.map", "rows", "\"ab\" clear rows").hasError(Rule.BAD_SYMBOL, "\"ab\"");
        Sample.wargame().change("a.map", "rows", "\"T\" clear rows").hasError(Rule.REPEATED, "\"T\"");
        Sample.wargame().change("a.map", "....T", "t.t.T").hasError(Rule.UNKNOWN_SYMBOL, "t");
        Sample.wargame()
                .change("a.map", "\"=\"", "\"║\"")
                .change("a.map", "~=~", "~║~")
                .isSound();
    }

    @Test
    void anUnknownTerrainSuggestsTheNearest() {
        assertThat(Sample.wargame()
                        .change("a.map", "bridge", "brigde")
                        .hasError(Rule.UNKNOWN_NAME, "brigde")
                        .message())
                .isEqualTo("There is no terrain called 'brigde'; did you mean 'bridge'?");
    }

    @Test
    void anObjectiveBeyondAnUnbridgedRiverIsUnreachableExceptByHelicopter() {
        var unbridged = Sample.wargame().change("a.map", "~=~", "~~~");
        unbridged.hasWarning(Rule.UNREACHABLE_OBJECTIVE, "T");
        unbridged.change("blue.forces", "AR", "AC").hasWarning(Rule.UNREACHABLE_OBJECTIVE, "T");
        unbridged.change("blue.forces", "AR", "AI").isSound();
    }

    @Test
    void aBlownBridgeIsAWayOnlyWithEngineers() {
        var blown = Sample.wargame().change("a.map", "\"=\" bridge", "\"=\" blown");
        blown.hasWarning(Rule.UNREACHABLE_OBJECTIVE, "T");
        blown.change("blue.forces", "AR", "EN").isSound();
    }

    @Test
    void anObjectiveThatCostsMoreThanAnyUnitCanPayIsUnreachable() {
        Sample.wargame().change("blue.forces", "move 6", "move 2").hasWarning(Rule.UNREACHABLE_OBJECTIVE, "T");
        Sample.wargame()
                .change("a.icons", "cost 2", "cost 0")
                .change("blue.forces", "move 6", "move 3")
                .isSound();
    }

    @Test
    void aSideThatStartsWithEveryObjectiveHasWon() {
        Sample.wargame().change("a.map", "red_town", "blue_town").hasWarning(Rule.OBJECTIVES_ALL_HELD, "T");
        Sample.wargame().add("a.game", "objectives win for both").hasWarning(Rule.OBJECTIVES_ALL_HELD, "T");
    }
}
