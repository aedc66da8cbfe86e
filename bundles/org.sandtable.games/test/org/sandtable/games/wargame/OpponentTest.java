package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.model.Side.BLUE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.model.text.SourceException;

/** What the rules make of an opponent that a user writes. */
class OpponentTest {
    private static final String IDLE_AIM = "fun aim(number: byte): Square { return NOWHERE }\n";
    private static final String IDLE_MOVE = "fun move(number: byte, ref route: Route) { }\n";

    private final Skirmish skirmish = new Skirmish()
            .map("..x", ".~")
            .blue("GI strength 7 move 1 at [9, 1]", "AR strength 8 move 2 at [5, 1]")
            .red("EN strength 9 move 4 at [1, 1]", "GN strength 9 move 4 at [1, 3]");

    private Play firstTurnOf(String functions) throws SourceException {
        String source =
                "opponent custom\nimport wargame.kinds\nimport wargame.squares\nimport wargame.view\n" + functions;
        return Play.against(skirmish.scenario(), "custom", source)
                .start(1, false)
                .skipTo(2, BLUE);
    }

    @Test
    void anIllegalStepEndsTheMoveWhereItHasGotTo() throws SourceException {
        var play = firstTurnOf(IDLE_AIM + """
                fun move(number: byte, ref route: Route) {
                    route.steps = 255
                    route.squares[0] = squareAt(2, 1)
                    route.squares[1] = squareAt(2, 2)
                    route.squares[2] = squareAt(1, 2)
                }
                """);
        assertThat(play.refusals()).containsExactly("barredGround", "notAdjacent");
        assertThat(play.log("moves")).containsExactly("1 [1, 1] [2, 1] 1");
    }

    @Test
    void anIllegalTargetIsRefusedAndTheUnitHoldsItsFire() throws SourceException {
        var play = firstTurnOf(IDLE_MOVE + "fun aim(number: byte): Square { return 255 }");
        assertThat(play.refusals()).containsExactly("offTheMap");
        assertThat(play.turn()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 31, 227, 255})
    void namingAUnitThatIsNotReadyCostsOneThatIs(int number) throws SourceException {
        var play = firstTurnOf(IDLE_MOVE + IDLE_AIM + "fun nextToMove(): byte { return " + number + " }");
        assertThat(play.log("refused", "unit", "reason")).containsExactly("1 notReady", "2 notReady");
    }

    @Test
    void anOpponentMayChooseItsOrderRepairABridgeAndBlowIt() throws SourceException {
        var play = firstTurnOf("""
                fun nextToMove(): byte { return if army[2].ready then 2 else 1 }
                fun move(number: byte, ref route: Route) {
                    route.steps = 1
                    route.squares[0] = neighbour(army[number].at, east)
                    if army[number].kind == engineers { route.repair = squareAt(3, 1) }
                }
                fun aim(number: byte): Square { return if map[squareAt(3, 1)] == 9 then squareAt(3, 1) else NOWHERE }
                """);
        assertThat(play.log("moves", "unit")).containsExactly("2", "1");
        assertThat(play.log("repairs")).containsExactly("1 [3, 1]");
        assertThat(play.log("bombards")).containsExactly("2 [3, 1] bridgeBlown");
    }

    @Test
    void theViewListsEnemiesByTheirSquaresAndDescribesOneAsSoonAsItIsExposed() throws SourceException {
        skirmish.red("GI strength 9 move 4 at [5, 3]", "GI strength 9 move 4 at [1, 5]");
        var play = firstTurnOf(IDLE_AIM + """
                fun move(number: byte, ref route: Route) {
                    for i in 1..enemyCount {
                        consider(army[number].at, enemies[i].at, enemies[i].strength, "seen")
                    }
                    route.steps = 1
                    route.squares[0] = neighbour(army[number].at, north)
                }
                """);
        assertThat(play.considered())
                .containsExactly(
                        "[5, 3] [5, 1] 0 seen", "[5, 3] [9, 1] 0 seen", "[1, 5] [5, 1] 8 seen", "[1, 5] [9, 1] 0 seen");
    }

    @Test
    void theOpponentInTheManualPlaysByTheRules() throws IOException, SourceException {
        String page = Files.readString(Path.of(System.getProperty("sandtable.root"), "docs", "wargame-rules.md"));
        String source = page.split("```orders")[1].split("```")[0];
        var play = Play.against(skirmish.map("", "", "", ".B.R").scenario(), "raider", source)
                .start(1, false)
                .skipTo(2, BLUE);
        assertThat(play.log("captures")).containsExactly("1 [2, 4]");
        assertThat(play.refusals()).isEmpty();
    }
}
