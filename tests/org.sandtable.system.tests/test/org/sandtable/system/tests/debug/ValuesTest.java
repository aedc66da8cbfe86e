package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.Option;
import org.sandtable.debug.game.Piece;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.debug.values.Variable;
import org.sandtable.model.Square;

class ValuesTest {
    @ParameterizedTest
    @EnumSource
    void expressionsAreOrders(Game game) throws Exception {
        Driver driver = game.debug();
        driver.runTo(game.at("consider"));
        int score = driver.number("score");
        String to = driver.text("to");
        assertThat(to).matches("\\[\\d+, \\d+]");
        assertThat(driver.text("to == " + to + " and not (to == from)")).isEqualTo("true");
        assertThat(driver.number("-score / 7 + WEIGHTS[asked] * 2")).isEqualTo(-score / 7 + 40);
        assertThat(driver.number("word(best) >> 8")).isEqualTo((-1000 & 0xFFFF) >> 8);
        assertThat(driver.number("if best < 0 then byte(best) else 0")).isEqualTo(-1000 & 0xFF);
        assertThat(driver.text("WEIGHTS")).isEqualTo("[10, 20, 30]");
        Map.of(
                        "worth(to)", "calls no functions",
                        "scroe", "score",
                        "score +", "not a whole expression",
                        "1) let x = (2", "not one expression",
                        "WEIGHTS[score]", "outside 0 to 2",
                        "to == [99, 1]", "off the board",
                        "score and true", "bool")
                .forEach((expression, complaint) -> assertThatThrownBy(() -> driver.text(expression))
                        .isInstanceOf(ExpressionException.class)
                        .hasMessageContaining(complaint));
    }

    @Test
    void recordsAndArraysUnfoldInTheGamesTerms() throws Exception {
        Driver driver = Game.STRATEGO.debug();
        Suspension stop = driver.runTo(Game.STRATEGO.at("consider"));
        Variable candidate = driver.top().evaluate("candidate");
        assertThat(candidate.text()).isEqualTo("(from: " + driver.text("from") + ", to: " + driver.text("to") + ")");

        Variable field = driver.top().globals().stream()
                .filter(module -> module.module().equals("stratego.view"))
                .flatMap(module -> module.variables().stream())
                .filter(variable -> variable.name().equals("field"))
                .findFirst()
                .orElseThrow();
        Variable rank = field.part(1).part(driver.number("byte(from)"));
        Piece piece =
                stop.game().board().pieceAt(Square.valueOf(driver.text("from"))).orElseThrow();
        assertThat(rank.name()).endsWith("at " + piece.at());
        assertThat(rank.text()).isEqualToIgnoringCase(piece.name()).isEqualTo(driver.text(rank.expression()));
        assertThat(driver.top().evaluate("hidden").parts())
                .extracting(Variable::toString)
                .contains("[bomb] = 6");
        assertThat(driver.text("me")).isEqualTo("red");

        driver.session().change(rank, "flag");
        assertThat(driver.text("field.rank[from]")).isEqualTo("flag");
        assertThatThrownBy(() -> driver.session().change(rank, "spy")).hasMessageContaining("moved on");
        assertThatThrownBy(() -> driver.session().change(driver.top().evaluate("me"), "3"))
                .hasMessageContaining("Expected a Side");
        assertThatThrownBy(() -> driver.session().change(driver.top().evaluate("to"), "300"))
                .hasMessageContaining("does not fit");
    }

    @ParameterizedTest
    @EnumSource
    void aChangeDecidesTheMoveReplacesTheFutureAndIsReplayed(Game game) throws Exception {
        Driver driver = game.debug();
        Moment first = driver.runTo(game.at("consider")).moment();
        driver.step(Step.DECISION);
        Decision old = driver.decision();
        driver.step(Step.DECISION);
        Option worst = old.considered().stream()
                .min(Comparator.comparingInt(Option::score))
                .orElseThrow();
        assertThat(old.chosen().orElseThrow().option()).isNotEqualTo(Optional.of(worst));

        driver.goTo(worst.moment());
        driver.session().change(driver.top().evaluate("score"), "best + 2000");
        assertThat(driver.await().history().end()).isEqualTo(driver.await().moment());
        assertThat(driver.await().game().decisions()).hasSize(1);

        assertThat(driver.number("score")).isGreaterThan(999);
        Moment decided = driver.step(Step.DECISION).moment();
        assertThat(driver.decision().chosen().orElseThrow().to()).isEqualTo(worst.to());
        var state = driver.state();
        driver.goTo(first);
        driver.goTo(decided);
        assertThat(driver.state()).isEqualTo(state);
    }
}
