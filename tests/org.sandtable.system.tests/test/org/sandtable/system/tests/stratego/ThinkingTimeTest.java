package org.sandtable.system.tests.stratego;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.run.Fault;
import org.sandtable.debug.MachineExecution;
import org.sandtable.games.BuildException;
import org.sandtable.games.Match;
import org.sandtable.games.Match.Outcome;
import org.sandtable.games.Project;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.system.tests.Checkout;

class ThinkingTimeTest {
    private static final int MOST_MOVES = 1000;

    @Test
    void marshalMovesInUnderAnEmulatedSecondOnAverageAndThreeAtWorst() throws BuildException, Fault {
        var project = Project.load(Checkout.scenario("stratego"));
        var ti = new MachineExecution(Ti99.bare(), project.matchOnMachine(Seating.of("marshal", "marshal")));
        var match = new Match(project.edition(), ti);
        match.begin(1, false);

        var seconds = new DoubleSummaryStatistics();
        Outcome outcome = Outcome.UNDECIDED;
        while (outcome == Outcome.UNDECIDED && seconds.getCount() < MOST_MOVES) {
            double before = ti.seconds();
            outcome = match.playSide();
            seconds.accept(ti.seconds() - before);
        }

        assertThat(outcome).isNotEqualTo(Outcome.UNDECIDED);
        assertThat(seconds.getAverage()).isPositive().isLessThan(1);
        assertThat(seconds.getMax()).isLessThan(3);
    }
}
