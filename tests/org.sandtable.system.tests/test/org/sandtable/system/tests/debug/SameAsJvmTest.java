package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.debug.values.Variable;
import org.sandtable.games.Match;
import org.sandtable.games.Project;
import org.sandtable.orders.types.Value;

class SameAsJvmTest {
    private static final int SIDES_TURNS = 2;

    private record Seen(int line, int column, Map<String, Value> variables) {}

    @ParameterizedTest
    @EnumSource
    void theMachinePassesTheSameStatementsWithTheSameValues(Game game) throws Exception {
        Project project = game.project();
        Execution jvm =
                project.matchOnJvm(Game.PROBES, Set.of(Mark.Kind.STATEMENT)).start();
        var expected = new ArrayList<Seen>();
        jvm.listen(
                Set.of(Mark.Kind.STATEMENT),
                mark -> expected.add(new Seen(
                        mark.position().line(),
                        mark.position().column(),
                        mark.operands().stream()
                                .collect(Collectors.toMap(PassedMark.Operand::name, PassedMark.Operand::value)))));
        var match = new Match(project.edition(), jvm);
        match.begin(Game.SEED, false);
        for (int i = 0; i < (game == Game.STRATEGO ? 5 : 1) * SIDES_TURNS; i++) {
            assertThat(match.playSide()).isEqualTo(Match.Outcome.UNDECIDED);
        }
        assertThat(expected).hasSizeGreaterThan(1000);

        Driver driver = game.debug();
        driver.session()
                .setBreakpoints(expected.stream()
                        .map(seen -> new Breakpoint.Line(game.file(), seen.line()))
                        .distinct()
                        .toList());
        for (Seen seen : expected) {
            StackFrame top = driver.resume().frames().get(0);
            Position position = top.position().orElseThrow();
            assertThat(new Seen(
                            position.line(),
                            position.column(),
                            top.variables().stream().collect(Collectors.toMap(Variable::name, Variable::value))))
                    .isEqualTo(seen);
        }
    }
}
