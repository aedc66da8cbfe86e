package org.sandtable.system.tests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.run.Fault;
import org.sandtable.debug.MachineExecution;
import org.sandtable.games.BuildException;
import org.sandtable.games.Match;
import org.sandtable.games.Project;
import org.sandtable.machine.coco.Coco3;

/** Battles made to be as hard as can be for classic: 30 units a side, each of which searches the whole map. */
class ClassicThinkingTimeTest {
    private static final double LIMIT_SECONDS = 3;
    private static final Path ART = Checkout.scenario("invasion-north");

    @Test
    void gunsThatCrossOpenGroundAndThenWeighEveryEnemyTakeUnderThreeSeconds() throws BuildException, Fault {
        assertThat(longestTurn(row -> ".".repeat(22))).isLessThan(LIMIT_SECONDS);
    }

    @Test
    void gunsThatThreadAMazeOfWaterTakeUnderThreeSeconds() throws BuildException, Fault {
        assertThat(longestTurn(row -> maze(row).replace('#', '~'))).isLessThan(LIMIT_SECONDS);
    }

    @Test
    void gunsThatThreadAMazeOfWoodsTakeUnderThreeSeconds() throws BuildException, Fault {
        assertThat(longestTurn(row -> maze(row).replace('#', 'W'))).isLessThan(LIMIT_SECONDS);
    }

    private static String maze(int row) {
        return "..." + (row == 1 ? "..#." : row == 11 ? "#..." : "#.#.").repeat(4) + "...";
    }

    private static double longestTurn(IntFunction<String> rows) throws BuildException, Fault {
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
        var machine = new MachineExecution(Coco3.bare(), project.matchOnMachine(Seating.of("classic", "classic")));
        var match = new Match(project.edition(), machine);
        match.begin(1, false);
        double longest = 0;
        for (int side = 0; side < 4; side++) {
            double before = machine.seconds();
            match.playSide();
            longest = Math.max(longest, machine.seconds() - before);
        }
        return longest;
    }

    /** Three columns of guns, the front one first so that the way is clear, all sent to a corner behind the enemy. */
    private static String army(String side, int front, int backwards) {
        String unit = "unit \"Gun\" GN icon %s_artillery strength 50 move 99 range 9 at [%d, %d] holds [%d, 11]\n";
        return IntStream.range(0, 30)
                .mapToObj(i -> unit.formatted(side, front + i / 11 * backwards, 1 + i % 11, backwards < 0 ? 22 : 1))
                .collect(joining("", "army " + side + " \"Guns\" waits until turn 1\n", ""));
    }
}
