package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.Cause;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.machine.Key;

class FaultsTest {
    /** It divides by zero, then indexes too far, and then loops for ever. */
    private static Driver faulty(Game game) throws Exception {
        return game.debug(game.sourceWith(
                "count",
                "heard = 7 / asked + WEIGHTS[asked + 3] while best < 0 { consider(1, 2, worth(50), \"again\") }"));
    }

    @ParameterizedTest
    @EnumSource
    void eachFaultNamesItsLineSeedAndTurnAndAnEndlessLoopCanBeSuspended(Game game) throws Exception {
        Driver driver = faulty(game);
        String place = "probe.orders:" + game.line("count") + ": ";
        assertThat(driver.await().cause().describe()).isEqualTo(place + "divides by zero (seed 7, turn 1)");
        assertThat(driver.resume().cause().describe())
                .isEqualTo(place + "index 3 is outside 'WEIGHTS', which has 3 elements (seed 7, turn 1)");

        driver.session().resume();
        driver.play(100);
        assertThat(driver.suspend().frames()).extracting(StackFrame::function).contains(game.decider);

        assertThat(driver.resume().cause().describe()).isEqualTo(place + "never ends (seed 7, turn 1)");
        assertThat(driver.decision().considered()).hasSize(5000);

        driver.session().change(driver.top().evaluate("best"), "0");
        assertThat(driver.step(Step.DECISION).cause()).isEqualTo(Cause.Plain.STEPPED);
    }

    @ParameterizedTest
    @EnumSource
    void anEditedSourceIsStaleAndItsBreakpointsAreOffUntilItIsAsItWas(Game game) throws Exception {
        Driver driver = game.debug();
        DebugSession session = driver.session();
        session.noteSource(game.file(), "\uFEFF" + game.source().replace("\n", "\r\n"));
        assertThat(session.staleFiles()).isEmpty();

        session.noteSource(game.file(), "\n" + game.source());
        assertThat(session.staleFiles()).containsExactly(game.file());
        assertThat(session.build().source(game.file()).orElseThrow().text()).isEqualTo(game.source());
        assertThat(driver.runTo(game.at("begin"), new Breakpoint.Turn(2)).cause())
                .isEqualTo(new Cause.Hit(new Breakpoint.Turn(2)));

        session.noteSource(game.file(), game.source());
        assertThat(driver.runTo(game.at("begin"), new Breakpoint.Turn(3)).cause())
                .isEqualTo(new Cause.Hit(game.at("begin")));
    }

    @Test
    void aSessionCanGoBackFromTheEndOfItsGame() throws Exception {
        Driver driver = Game.STRATEGO.debug(Game.STRATEGO.sourceWith("end", "return false"));
        driver.step(Step.DECISION);
        assertThat(driver.decision().summary()).isEqualTo("Red resigns");
        driver.session().resume();
        driver.play(600);
        driver.session().press(new Key("ENTER"));
        Suspension end = driver.await();
        assertThat(end.cause()).isInstanceOf(Cause.Halted.class);

        assertThat(driver.stepBack(Step.INTO).frames()).isNotEmpty();
        assertThat(driver.resume().moment()).isEqualTo(end.moment());
    }
}
