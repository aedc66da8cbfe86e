package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.StrategoScenario;

class StrategoTest {
    /** One set-up row on a 3 by 3 board, with a Flag, a Bomb and a Spy. */
    private static Sample tiny() {
        var sample = Sample.stratego().add("a.game", "board 3 by 3 setup rows 1");
        for (int rank = 2; rank <= 10; rank++) {
            sample = sample.add("a.game", "rank " + rank + " count 0");
        }
        return sample.add("a.game", "rank bomb count 1").with("a.setups", "setup \"Tiny\" row spy flag bomb");
    }

    @Test
    void theDefaultsAreTheManualsGame() {
        var game = Sample.stratego().as(StrategoScenario.class);
        assertThat(game.squares()).hasSize(100);
        assertThat(game.squares().stream().filter(game::isLake).map(Square::toString))
                .containsExactly("[3, 5]", "[4, 5]", "[7, 5]", "[8, 5]", "[3, 6]", "[4, 6]", "[7, 6]", "[8, 6]");
        assertThat(Rank.VALUES.stream().map(game::count)).containsExactly(1, 1, 2, 3, 4, 4, 4, 5, 8, 1, 6, 1);
        assertThat(game.rankName(Rank.LIEUTENANT)).isEqualTo("Lieutenant");
        assertThat(Side.VALUES.stream().map(game::commander)).containsExactly("Napoleon", "Wellington");
        assertThat(game.survivorsFaceUp()).isFalse();
        assertThat(game.twoSquareRule()).isFalse();
        assertThat(game.opponent()).isEmpty();
        assertThat(game.splash()).isEmpty();
        assertThat(game.briefing()).isEmpty();
    }

    @Test
    void everySettingCanBeChanged() {
        var game = Sample.stratego().add("a.game", """
                        lakes [2, 6] to [1, 5], [9, 5] commander red "Picton" rank scout name "Hussar"
                        survivors face up two-square rule on opponent general""").as(StrategoScenario.class);
        assertThat(game.squares().stream().filter(game::isLake).map(Square::toString))
                .containsExactly("[1, 5]", "[2, 5]", "[9, 5]", "[1, 6]", "[2, 6]");
        assertThat(game.commander(Side.RED)).isEqualTo("Picton");
        assertThat(game.rankName(Rank.SCOUT)).isEqualTo("Hussar");
        assertThat(game.count(Rank.SCOUT)).isEqualTo(8);
        assertThat(game.survivorsFaceUp()).isTrue();
        assertThat(game.twoSquareRule()).isTrue();
        assertThat(game.opponent()).contains("general");
    }

    @Test
    void aSetupFacesTheEnemyFromEitherSide() {
        var game = Sample.stratego().as(StrategoScenario.class);
        assertThat(game.deploy(game.setups().get(0), Side.BLUE))
                .hasSize(40)
                .containsEntry(new Square(1, 7), Rank.MARSHAL)
                .containsEntry(new Square(10, 10), Rank.FLAG);
        assertThat(game.deploy(game.setups().get(0), Side.RED))
                .containsEntry(new Square(10, 4), Rank.MARSHAL)
                .containsEntry(new Square(1, 1), Rank.FLAG);
    }

    @Test
    void aDotIsAnEmptySquare() {
        var game = tiny().change("a.game", "bomb count 1", "bomb count 0")
                .change("a.setups", "bomb", ".")
                .as(StrategoScenario.class);
        assertThat(game.deploy(game.setups().get(0), Side.BLUE)).containsOnlyKeys(new Square(1, 3), new Square(2, 3));
        assertThat(game.hasLakes()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board 11 by 10                 | OUT_OF_RANGE       | 11
            board 10 by 2                  | OUT_OF_RANGE       | 2
            setup rows 5                   | OUT_OF_RANGE       | 5
            board 10 by 7                  | ROWS_OVERLAP       | 7
            lakes [11, 5]                  | OFF_BOARD          | [11, 5]
            lakes [3, 4]                   | LAKE_IN_SETUP_ROWS | [3, 4]
            lakes [3, 5] to [4, 7]         | LAKE_IN_SETUP_ROWS | [4, 7]
            lakes none lakes [1, 5]        | REPEATED           | [1, 5]
            board 9 by 9 board 10 by 10    | REPEATED           | 10
            rank 2 count 8 rank scout      | REPEATED           | scout
            title "Again"                  | REPEATED           | "Again"
            rank flag count 0              | FLAG_COUNT         | 0
            rank scout count 9             | TOO_MANY_PIECES    | 9
            splash dusk                    | UNKNOWN_NAME       | dusk
            """)
    void aBadSettingIsOneErrorAtItsValue(String setting, Rule rule, String underlined) {
        Sample.stratego().add("a.game", setting).hasError(rule, underlined);
    }

    @Test
    void aGameHasATitle() {
        Sample.stratego().change("a.game", "title \"Test\"", "").hasError(Rule.MISSING, "format");
    }

    @Test
    void anArmyOfBombsCannotMove() {
        tiny().add("a.game", "rank spy count 0").hasError(Rule.CANNOT_MOVE, "0");
    }

    @Test
    void aSetupHasTheShapeOfTheSetupRows() {
        Sample.stratego().change("a.setups", "B F", "B F .").hasError(Rule.WRONG_SIZE, "row");
        tiny().add("a.setups", " row . . .").hasError(Rule.WRONG_SIZE, "\"Tiny\"");
    }

    @Test
    void aSetupWithoutItsFlagHasWrongCounts() {
        assertThat(Sample.stratego()
                        .change("a.setups", "B F", "B B")
                        .hasError(Rule.WRONG_COUNTS, "\"Line\"")
                        .message())
                .endsWith("Bomb 7 instead of 6, Flag 0 instead of 1");
    }

    @Test
    void aSetupWalledInByBombsAndLakesCannotMove() {
        Sample.stratego()
                .change("a.setups", "10 9 8 8 7 7 7 6 6 6", "B B 8 8 B B 7 6 B B")
                .change("a.setups", "B B B B B B F", "10 9 7 7 6 6 F")
                .hasError(Rule.CANNOT_MOVE, "\"Line\"");
    }

    @Test
    void aLakeCanBlockOneSideAlone() {
        assertThat(tiny().add("a.game", "lakes [3, 2]")
                        .hasError(Rule.CANNOT_MOVE, "\"Tiny\"")
                        .message())
                .isEqualTo("In this set-up Red would have no first move");
    }

    @Test
    void setupsHaveDistinctNames() {
        tiny().with("b.setups", "setup \"TINY\" row 1 B F").hasError(Rule.REPEATED, "\"TINY\"");
    }
}
