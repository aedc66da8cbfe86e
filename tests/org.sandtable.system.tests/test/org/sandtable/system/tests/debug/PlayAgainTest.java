package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.Seating;
import org.sandtable.debug.change.Revision;
import org.sandtable.debug.change.SimulatedGame;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.Option;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.Cause;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.ReplayRefused;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.session.Suspension;
import org.sandtable.games.BuildException;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.machine.Key;

class PlayAgainTest {
    /** Leaves out the moments, which differ from one program to another. */
    static List<String> told(List<Decision> decisions, int turn) {
        return decisions.stream()
                .filter(decision -> decision.turn() == turn)
                .map(decision -> decision.summary()
                        + decision.considered().stream()
                                .map(option -> option.to() + "=" + option.score())
                                .toList())
                .toList();
    }

    private static Suspension playAgain(Driver driver, Game game, String source) throws Exception {
        driver.session()
                .playAgain(new Revision(
                        game.project(source),
                        Game.PROBES,
                        Game.SEED,
                        driver.session().past()));
        return driver.await();
    }

    /** The probe's scores depend on its stream, on what it has been asked and on what it has heard. */
    @ParameterizedTest
    @EnumSource
    void theSameCodePlaysOnExactlyAsBefore(Game game) throws Exception {
        Driver driver = game.debug();
        List<Decision> original = driver.runTo(new Breakpoint.Turn(5)).game().decisions();
        for (int turn : List.of(4, 3)) {
            driver.stepBack(Step.TURN);
            assertThat(driver.await().game().turn()).isEqualTo(turn);
        }
        driver.step(Step.DECISION);
        String memory = driver.runTo(game.at("end"))
                .frames()
                .get(0)
                .evaluate("asked * 1000 + heard")
                .text();
        driver.step(Step.DECISION);
        Decision shown = driver.decision();

        for (int again = 0; again < 2; again++) {
            assertThat(playAgain(driver, game, game.source()).cause()).isEqualTo(Cause.Plain.PLAYED_AGAIN);
            assertThat(driver.decision().summary()).isEqualTo(shown.summary());
        }
        driver.session().setBreakpoints(List.of(game.at("end")));
        driver.session().runBackwards();
        assertThat(driver.text("asked * 1000 + heard")).isEqualTo(memory);
        assertThat(told(driver.runTo(new Breakpoint.Turn(5)).game().decisions(), 4))
                .isNotEmpty()
                .isEqualTo(told(original, 4));
    }

    @ParameterizedTest
    @EnumSource
    void changedCodeChoosesAgainFromTheSamePositionAndAMistakeLeavesTheSessionAlive(Game game) throws Exception {
        Driver driver = game.debug();
        driver.runTo(new Breakpoint.Turn(3));
        Suspension silly = driver.step(Step.DECISION);
        Decision old = driver.decision();

        assertThatThrownBy(() -> playAgain(driver, game, game.sourceWith("score", "ahead = = 1")))
                .isInstanceOf(BuildException.class);
        assertThat(driver.await()).isSameAs(silly);

        String source = "// One line more, and one variable.\n"
                + game.sourceWith("score", "ahead = -ahead * 10 + fresh") + "var fresh = 5\n";
        driver.session().noteSource(game.file(), source);
        playAgain(driver, game, source);
        Decision anew = driver.decision();
        assertThat(driver.session().staleFiles()).isEmpty();
        assertThat(anew.turn()).isEqualTo(3);
        assertThat(anew.board().pieces())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id")
                .isEqualTo(old.board().pieces());
        assertThat(anew.considered())
                .extracting(Option::to)
                .isEqualTo(old.considered().stream().map(Option::to).toList());
        assertThat(anew.considered())
                .allMatch(option -> option.score() < 0 && option.source().line() == game.line("consider") + 1);
        assertThat(anew.chosen().orElseThrow().to())
                .isNotEqualTo(old.chosen().orElseThrow().to());

        assertThat(driver.stepBack(Step.DECISION).cause()).isEqualTo(Cause.Plain.START_OF_HISTORY);
        assertThat(driver.await().game().turn()).isEqualTo(3);
    }

    @Test
    void theOpponentThatWasPickedFromTheMenuPlaysOnAgainstThePerson() throws Exception {
        Project project = Game.WARGAME.project();
        var classic = new Seating(Optional.empty(), Optional.of("classic"));
        var driver = new Driver(DebugSession.of(project.build(new Launch(classic, Optional.of(Game.SEED), false))));
        DebugSession session = driver.session();
        session.setBreakpoints(List.of(new Breakpoint.ComputerTurn()));
        var keys = new ArrayDeque<>(List.of("R", "5", "O", "G", "N"));
        for (int i = 0; i < 100 && session.suspension().isEmpty(); i++) {
            // In the game, E and Y end each of Blue's phases.
            var key = new Key(keys.isEmpty() ? (i % 2 == 0 ? "E" : "Y") : keys.remove());
            session.press(key);
            session.release(key);
            driver.play(60);
        }
        driver.step(Step.DECISION);
        driver.step(Step.DECISION);
        List<String> before = told(driver.await().game().decisions(), 1);
        assertThat(session.players().red()).contains("general");

        session.setBreakpoints(List.of());
        session.playAgain(new Revision(project, session.players(), Game.SEED));
        assertThat(told(driver.await().game().decisions(), 1)).hasSize(2).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource
    void thereIsNothingToPlayAgainBeforeTheComputersFirstTurn(Game game) throws Exception {
        Driver driver = game.debug();
        driver.suspend();
        assertThatThrownBy(() -> playAgain(driver, game, game.source())).isInstanceOf(ReplayRefused.class);
    }

    @ParameterizedTest
    @CsvSource({"STRATEGO, 1, false", "STRATEGO, 30, false", "WARGAME, 1, false", "WARGAME, 5, true"})
    void aSimulatedGameOpensAtAnyTurnAndGoesOnAsItDidThere(Game game, int turn, boolean twoPlayers) throws Exception {
        var simulated = new SimulatedGame(game.project(), Game.PROBES, Game.SEED, twoPlayers);
        var driver = new Driver(DebugSession.of(simulated, turn));
        assertThat(driver.await().game().turn()).isEqualTo(turn);
        List<Decision> played =
                driver.runTo(new Breakpoint.Turn(turn + 2)).game().decisions();
        for (int each : List.of(turn, turn + 1)) {
            assertThat(told(played, each))
                    .isNotEmpty()
                    .isEqualTo(told(simulated.explain(each).decisions(), each));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLaunchWithASeedPlaysTheSimulationsGame(Game game) throws Exception {
        List<Decision> played =
                game.debug().runTo(new Breakpoint.Turn(4)).game().decisions();
        assertThat(told(played, 3))
                .isNotEmpty()
                .isEqualTo(told(
                        new SimulatedGame(game.project(), Game.PROBES, Game.SEED, false)
                                .explain(3)
                                .decisions(),
                        3));
    }
}
