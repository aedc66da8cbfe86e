package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.system.tests.Checkout;

/** The manager's side of each talk is scripted. In a script, {@code /} stands for a line break. */
class AgentTest {
    /** Takes the first set-up as it is, and makes the longest run of its first unit that can move. */
    private static final String STEADY = """
            opponent steady
            import stratego.armies import stratego.board import stratego.moves import stratego.ranks
            import stratego.view
            var hasMetMarshal: bool
            fun arrange() { deploy(field, me, setups[0], mirrored: false) }
            fun hear(report: Report) { hasMetMarshal = hidden[marshal] == 0 }
            fun chooseMove(ref move: Move): bool {
                var candidate: Move
                while nextMove(candidate) {
                    if move.from == NOWHERE or distance(candidate.from, candidate.to) > distance(move.from, move.to) {
                        move = candidate
                    }
                }
                return not hasMetMarshal
            }
            """;

    private static final String RED_ARMY = "85.8BF/93.s19/";
    private static final String BLUE_ARMY = "91s.39/FB8.58/";
    private static final String RED_OPENS = "RED foe 6 6/START/85.8BF/93.s19/..++../..++../###.##/###.##/";

    @TempDir
    static Path skirmish;

    @BeforeAll
    static void writeScenario() throws IOException {
        Run.newScenario("stratego", skirmish);
        Files.writeString(skirmish.resolve("steady.orders"), STEADY);
    }

    @Test
    void asRedItSetsUpBackRowFirstAndRunsItsScout() {
        assertThat(steady(RED_OPENS + "QUIT foe BLUE SURRENDER 1 0 0/")
                        .succeeds()
                        .out())
                .isEqualTo(lines(RED_ARMY + "0 1 DOWN 3/"));
    }

    @Test
    void asBlueItSetsUpFrontRowFirstAndSeesRedsOpeningMove() {
        String script = "BLUE foe 6 6/0 1 DOWN 1 OK/##.###/.#.###/#.++../..++../91s.39/FB8.58/";

        assertThat(steady(script).succeeds().out()).isEqualTo(lines(BLUE_ARMY + "5 4 UP 3/"));
    }

    @Test
    void itRemembersTheRanksOfAFightAndWaitsForQuitAfterSurrendering() {
        String script = RED_OPENS + "0 1 DOWN 3 DIES 9 1/5 4 UP OK/85.8BF/.3.s19/..++../..++.#/###.#./###.##/"
                + "SURRENDER OK/QUIT/";

        assertThat(steady(script).succeeds().out()).isEqualTo(lines(RED_ARMY + "0 1 DOWN 3/SURRENDER/"));
    }

    @Test
    void carriageReturnsAndBlankLinesChangeNothing() {
        assertThat(steady(RED_OPENS.replace("/", " \r//"))).isEqualTo(steady(RED_OPENS));
    }

    @ParameterizedTest
    @CsvSource({
        "GREEN foe 6 6, :1:1: Expected RED or BLUE",
        "RED foe 10 10, ':1:1: This board is 10 by 10, but the scenario''s is 6 by 6'",
        "RED foe 6 6/GO, :2:1: Expected START",
        "RED foe 6 6/START/###, :3:1: Expected a row of 6 squares",
        "RED foe 6 6/START/....../....../....../....../....../#####., :8:1: The enemy has 5 units",
        "BLUE foe 6 6/0 1 SIDEWAYS OK, :2:1: Expected a move",
        "BLUE foe 6 6/0 1 LEFT OK, :2:1: This move leaves the board",
        RED_OPENS + "0 1 DOWN 3 OK, :9:1: This does not fit",
        RED_OPENS + "0 1 DOWN 3 DIES 9 2, :9:1: This does not fit"
    })
    void aLineThatMakesNoSenseIsBlamed(String script, String message) {
        steady(script).blamesTheInput(message);
    }

    @Test
    void aSeedRepeatsTheGameAndWithoutOneEachIsFresh() {
        String script = "RED foe 10 10/START/" + "........../".repeat(6) + "##########/".repeat(4);
        List<String> answer = standard(script, "--seed", "7").lines().toList();

        assertThat(String.join("", answer.subList(0, 4)).chars().sorted())
                .containsExactlyElementsOf("12334445555666677778888899999999sBBBBBBF"
                        .chars()
                        .sorted()
                        .boxed()
                        .toList());
        assertThat(answer.subList(4, answer.size())).singleElement().asString().matches("[014589] 3 DOWN( [23])?");
        assertThat(standard(script, "--seed", "7").lines()).containsExactlyElementsOf(answer);
        assertThat(Stream.generate(() -> standard(script)).limit(3).distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void anUnknownLevelAndAWargameAreRefused(@TempDir Path folder) {
        Run.sandtable("agent", skirmish, "--level", "major").blamesTheInput("marshal, captain, cadet");
        Run.sandtable("agent", Run.newScenario("wargame", folder)).blamesTheInput("for Stratego");
    }

    private static Run steady(String script) {
        return Run.withInput(lines(script), "agent", skirmish, "--level", "steady");
    }

    private static String standard(String script, String... options) {
        var command = Stream.concat(Stream.of("agent", Checkout.scenario("stratego")), Stream.of(options));
        return Run.withInput(lines(script), command.toArray()).succeeds().out();
    }

    private static String lines(String script) {
        return script.replace('/', '\n');
    }
}
