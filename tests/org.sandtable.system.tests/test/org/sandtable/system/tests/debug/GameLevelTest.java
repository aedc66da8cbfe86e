package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.debug.game.Belief;
import org.sandtable.debug.game.Board;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.GameEvent;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.game.Option;
import org.sandtable.debug.game.Piece;
import org.sandtable.debug.game.UnitId;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.session.Suspension;
import org.sandtable.model.Side;

class GameLevelTest {
    @ParameterizedTest
    @EnumSource
    void itStopsAndStepsByTurnsAndDecisions(Game game) throws Exception {
        Driver driver = game.debug();
        assertThat(driver.runTo(new Breakpoint.ComputerTurn()).game().turn()).isEqualTo(1);
        Suspension second = driver.runTo(new Breakpoint.Turn(2));
        assertThat(second.game().turn()).isEqualTo(2);
        assertThat(second.game().seed()).hasValue(Game.SEED);
        assertThat(driver.step(Step.TURN).game().turn()).isEqualTo(3);
        assertThat(driver.stepBack(Step.TURN).moment()).isEqualTo(second.moment());

        driver.step(Step.DECISION);
        Decision first = driver.decision();
        driver.step(Step.DECISION);
        Decision next = driver.decision();
        assertThat(next.begins()).isGreaterThan(first.ends().orElseThrow());
        driver.stepBack(Step.DECISION);
        assertThat(driver.decision()).isEqualTo(first);

        UnitId unit = next.unit().orElseThrow();
        GameView view = driver.runTo(new Breakpoint.UnitDecides(unit)).game();
        assertThat(view.lastDecisionOf(unit)).contains(next);
        assertThat(view.decision()).contains(next);
    }

    @ParameterizedTest
    @EnumSource
    void aFightStopsItAndIsOnTheTimeline(Game game) throws Exception {
        Driver driver = game.debug();
        Suspension stop = driver.runTo(new Breakpoint.Fight());
        List<GameEvent> events = stop.game().events();
        assertThat(events)
                .filteredOn(event -> event.kind() == GameEvent.Kind.FIGHT)
                .singleElement()
                .extracting(GameEvent::moment)
                .isEqualTo(stop.moment());
        assertThat(events)
                .extracting(GameEvent::text)
                .noneMatch(text -> text.contains("{"))
                .anyMatch(text -> text.matches("Turn 1: (Red|Blue) to move"));

        GameEvent move = events.stream()
                .filter(event -> event.kind() == GameEvent.Kind.MOVE)
                .findFirst()
                .orElseThrow();
        driver.goTo(move.moment());
        Decision decision = driver.decision();
        assertThat(move.text())
                .isEqualTo(decision.summary()
                        .replaceFirst(" (moves to|attacks) ", " to ")
                        .replace(" at ", " moves from "));
        Board after = driver.step(Step.DECISION).game().board();
        assertThat(decision.board().pieceAt(move.squares().get(0))).isPresent();
        assertThat(after.pieceAt(move.squares().get(0))).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void theChosenMoveIsWhatTheRulesWereAskedAndNotTheBestScored(Game game) throws Exception {
        Driver driver = game.debug(game.sourceWith("consider", "consider(from, to, -score, \"upside down\")"));
        driver.step(Step.DECISION);
        Decision decision = driver.decision();
        Option chosen = decision.chosen().orElseThrow().option().orElseThrow();
        List<Integer> scores = decision.considered().stream().map(Option::score).toList();
        assertThat(chosen.score()).isEqualTo(Collections.min(scores)).isLessThan(Collections.max(scores));
        assertThat(chosen.reason()).isEqualTo("upside down");

        driver.goTo(chosen.moment());
        assertThat(driver.line())
                .isEqualTo(game.line("consider"))
                .isEqualTo(chosen.source().line());
        assertThat(driver.number("-score")).isEqualTo(chosen.score());
        assertThat(driver.text("to")).isEqualTo(chosen.to().orElseThrow().toString());
    }

    @Test
    void aBeliefStaysWithItsUnitAndGoesWhenTimeIsTurnedBack() throws Exception {
        Driver driver = Game.STRATEGO.debug();
        do {
            driver.step(Step.DECISION);
        } while (driver.decision().side() == Side.RED
                || driver.decision().summary().contains("attacks"));
        Moment blueDecides = driver.await().moment();
        Decision march = driver.decision();
        UnitId mover = march.unit().orElseThrow();
        GameView later = driver.step(Step.TURN).game();
        assertThat(later.board().piece(mover).map(Piece::at))
                .isEqualTo(march.chosen().orElseThrow().to());
        assertThat(later.beliefs().get(mover))
                .extracting(Belief::value, Belief::reason)
                .containsExactly(tuple("scout", "it moves"));
        assertThat(driver.goTo(blueDecides).game().beliefs().getOrDefault(mover, List.of()))
                .doesNotContainAnyElementsOf(later.beliefs().get(mover));
    }

    @ParameterizedTest
    @EnumSource
    void anOpponentsEventsNeverPassForTheRules(Game game) throws Exception {
        String source = game.sourceWith("count", "emit turnBegins() emit seeds()")
                + "event turnBegins()\nprivate event seeds()\n";
        GameView view = game.debug(source).step(Step.DECISION).game();
        assertThat(view.events())
                .filteredOn(event -> event.kind() == GameEvent.Kind.NOTE)
                .extracting(GameEvent::text)
                .containsExactly("turnBegins()", "seeds()");
    }
}
