package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.Cause;
import org.sandtable.debug.session.Session;
import org.sandtable.debug.session.SessionEvent;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.debug.values.Variable;

class SteppingTest {
    @ParameterizedTest
    @EnumSource
    void stepsGoIntoOverAndOutOfACall(Game game) throws Exception {
        Driver driver = game.debug();
        assertThat(driver.runTo(game.at("call")).cause()).isEqualTo(new Cause.Hit(game.at("call")));

        List<StackFrame> frames = driver.step(Step.INTO).frames();
        assertThat(frames).extracting(StackFrame::function).startsWith("worth", game.decider);
        assertThat(frames.get(frames.size() - 1).position().orElseThrow().file().toString())
                .doesNotContain("probe");
        assertThat(frames).hasSizeGreaterThan(2);
        assertThat(frames.get(1).position().orElseThrow().line()).isEqualTo(game.line("call"));
        assertThat(driver.line()).isEqualTo(game.line("luck"));

        driver.step(Step.OVER);
        assertThat(driver.line()).isEqualTo(game.line("luck") + 1);
        driver.step(Step.OUT);
        assertThat(driver.line()).isEqualTo(game.line("consider"));
        driver.step(Step.OVER);
        assertThat(driver.line()).isEqualTo(game.line("compare"));

        driver.stepBack(Step.OVER);
        driver.stepBack(Step.INTO);
        assertThat(driver.line()).isEqualTo(game.line("result"));
        driver.stepBack(Step.OUT);
        assertThat(driver.line()).isEqualTo(game.line("call"));

        driver.session().runToLine(game.file(), game.line("end"));
        assertThat(driver.line()).isEqualTo(game.line("end"));
    }

    @ParameterizedTest
    @EnumSource
    void theCallersAreKnownAtEveryInstruction(Game game) throws Exception {
        Driver driver = game.debug();
        List<StackFrame> outer = driver.runTo(game.at("call")).frames();
        List<Integer> callers = outer.stream().skip(1).map(StackFrame::address).toList();
        var functions = new HashSet<String>();
        while (driver.line() != game.line("compare") || !driver.top().function().equals(game.decider)) {
            long before = driver.await().moment().cycles();
            List<StackFrame> frames = driver.step(Step.INSTRUCTION).frames();
            assertThat(driver.await().moment().cycles()).isGreaterThan(before);
            assertThat(frames).extracting(StackFrame::address).endsWith(callers.toArray(Integer[]::new));
            frames.forEach(frame -> functions.add(frame.function()));
            if (frames.get(0).position().isEmpty() || functions.contains("worth") && frames.size() == outer.size()) {
                driver.session().runToLine(game.file(), game.line("compare"));
            }
        }
        assertThat(functions).contains("worth");
    }

    @ParameterizedTest
    @EnumSource
    void aCallersVariablesAreRightEvenOnceItHasNoUseForThem(Game game) throws Exception {
        Driver driver = game.debug();
        List<String> before = driver.runTo(game.at("last")).frames().get(0).variables().stream()
                .map(Variable::toString)
                .toList();
        StackFrame caller = driver.runTo(game.at("scratch")).frames().get(1);
        assertThat(caller.variables())
                .extracting(Variable::toString)
                .isEqualTo(before)
                .anyMatch(text -> text.startsWith("from = ["));
    }

    @ParameterizedTest
    @EnumSource
    void conditionsAndHitCountsChooseAmongHits(Game game) throws Exception {
        Driver driver = game.debug();
        int line = game.line("count");
        driver.runTo(new Breakpoint.Line(game.file(), line, "asked == 3", 0));
        assertThat(driver.number("asked")).isEqualTo(3);

        Suspension first = driver.runTo(game.at("consider"));
        Suspension second = driver.runTo(game.at("consider"));
        driver.goTo(first.moment());
        driver.stepBack(Step.INTO);
        assertThat(driver.runTo(new Breakpoint.Line(game.file(), game.line("consider"), "", 2))
                        .moment())
                .isEqualTo(second.moment());

        driver.runTo(new Breakpoint.Line(game.file(), game.line("tie"), "score < best", 0));
        assertThat(driver.number("score")).isLessThan(driver.number("best"));
        assertThat(driver.runTo(new Breakpoint.Line(game.file(), line, "askde > 1", 0))
                        .cause()
                        .describe())
                .contains("askde");
        assertThat(driver.runTo(new Breakpoint.Line(game.file(), line, "asked", 0))
                        .cause()
                        .describe())
                .contains("true or false");
    }

    @ParameterizedTest
    @EnumSource
    void aWatchpointNamesTheLineThatChangedItsVariableInBothDirections(Game game) throws Exception {
        Driver driver = game.debug();
        var asked = new Breakpoint.Watch(game.file(), 0, "asked");
        Suspension changed = driver.runTo(asked);
        assertThat(changed.cause().describe())
                .isEqualTo("asked changed from 0 to 1 at probe.orders:" + game.line("count"));

        var best = new Breakpoint.Watch(game.file(), game.line("count"), "best");
        assertThat(driver.runTo(best).cause().describe())
                .startsWith("best changed from -1000 to ")
                .endsWith(":" + game.line("better"));

        driver.session().setBreakpoints(List.of(asked));
        driver.session().runBackwards();
        assertThat(driver.await().moment()).isEqualTo(changed.moment());
        driver.session().runBackwards();
        assertThat(driver.await().cause()).isEqualTo(Cause.Plain.START_OF_HISTORY);
    }

    @ParameterizedTest
    @EnumSource
    void eachStopAndStartIsReported(Game game) throws Exception {
        Driver driver = game.debug();
        var events = new ArrayList<SessionEvent>();
        driver.session().addListener(events::add);
        Suspension hit = driver.runTo(game.at("begin"));
        assertThat(driver.session().pace()).isEqualTo(Session.Pace.SUSPENDED);
        Suspension stepped = driver.step(Step.OVER);
        assertThat(events)
                .containsExactly(
                        new SessionEvent.Suspended(hit),
                        new SessionEvent.Resumed(Optional.of(Step.OVER)),
                        new SessionEvent.Suspended(stepped));
    }
}
