package org.sandtable.system.tests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.run.Fault;
import org.sandtable.debug.MachineExecution;
import org.sandtable.games.BuildException;
import org.sandtable.games.Match;
import org.sandtable.games.Project;
import org.sandtable.machine.coco.Coco3;

/** Emulated seconds for a side's turn on the CoCo. The battles of guns are made to be as hard as can be. */
class WargameThinkingTimeTest {
    private static final Path ART = Checkout.scenario("invasion-north");

    @ParameterizedTest
    @CsvSource({"classic, 3", "general, 8"})
    void gunsThatCrossOpenGroundAndThenWeighEveryEnemyKeepToTheLimit(String opponent, double limit) throws Exception {
        assertThat(longestTurn(opponent, row -> ".".repeat(22))).isLessThan(limit);
    }

    @ParameterizedTest
    @CsvSource({"classic, ~, 3", "classic, W, 3", "general, ~, 8", "general, W, 8"})
    void gunsThatThreadAMazeOfWaterOrWoodsKeepToTheLimit(String opponent, char wall, double limit) throws Exception {
        assertThat(longestTurn(opponent, row -> maze(row).replace('#', wall))).isLessThan(limit);
    }

    @ParameterizedTest
    @ValueSource(strings = {"invasion-north", "attack-on-moscow", "waterloo"})
    void generalAveragesUnderThreeSecondsEvenWhileBothArmiesAreWhole(String scenario) throws Exception {
        DoubleSummaryStatistics turns = time(Project.load(Checkout.scenario(scenario)), "general", 16);
        assertThat(turns.getAverage()).isLessThan(3);
        assertThat(turns.getMax()).isLessThan(8);
    }

    private static String maze(int row) {
        return "..." + (row == 1 ? "..#." : row == 11 ? "#..." : "#.#.").repeat(4) + "...";
    }

    private static double longestTurn(String opponent, IntFunction<String> rows) throws BuildException, Fault {
        String map = IntStream.rangeClosed(1, 11)
                .mapToObj(row -> "\"" + rows.apply(row) + "\"\n")
                .collect(joining("", "legend \".\" road_ew \"~\" open_water \"W\" woods rows\n", ""));
        var project = Project.load(
                ART,
                Map.of(
                        "battlefield.map",
                        map,
                        "french.forces",
                        army("blue", 3, -1),
                        "soviet.forces",
                        army("red", 20, 1)));
        return time(project, opponent, 4).getMax();
    }

    private static DoubleSummaryStatistics time(Project project, String opponent, int sides)
            throws BuildException, Fault {
        var machine = new MachineExecution(Coco3.bare(), project.matchOnMachine(Seating.of(opponent, opponent)));
        var match = new Match(project.edition(), machine);
        match.begin(1, false);
        var turns = new DoubleSummaryStatistics();
        for (int side = 0; side < sides; side++) {
            double before = machine.seconds();
            match.playSide();
            turns.accept(machine.seconds() - before);
        }
        return turns;
    }

    /** Three columns of guns, the front one first so that the way is clear, all sent to a corner behind the enemy. */
    private static String army(String side, int front, int backwards) {
        String unit = "unit \"Gun\" GN icon %s_artillery strength 50 move 99 range 9 at [%d, %d] holds [%d, 11]\n";
        return IntStream.range(0, 30)
                .mapToObj(i -> unit.formatted(side, front + i / 11 * backwards, 1 + i % 11, backwards < 0 ? 22 : 1))
                .collect(joining("", "army " + side + " \"Guns\" waits until turn 1\n", ""));
    }
}
