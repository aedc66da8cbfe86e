package org.sandtable.debug.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.history.Moment;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

class InquiryTest {
    private static final UnitId TANK = new UnitId(Side.RED, 1);
    private static final UnitId GUN = new UnitId(Side.RED, 2);
    private static final UnitId FOE = new UnitId(Side.BLUE, 1);
    private static final Square START = new Square(1, 1);
    private static final Square AHEAD = new Square(2, 1);
    private static final Square BATTERY = new Square(1, 3);
    private static final Square FRONT = new Square(3, 3);
    private static final Board BEFORE = boardWithTankAt(START);
    private static final Board AFTER = boardWithTankAt(AHEAD);

    /** Weighed while the phase was planned, before the tank was asked. */
    private static final Option STAY = option(5, START, START, 1);

    private static final Option CREEP = option(11, START, AHEAD, 2);
    private static final Option DASH = option(12, START, AHEAD, 9);
    private static final Option SHOOT = option(31, BATTERY, FRONT, 4);
    private static final Decision MOVES = decision(10, Decision.Kind.MOVE, BEFORE, TANK, DASH, STAY, CREEP, DASH);
    private static final Option HOLD = option(21, AHEAD, AHEAD, 0);
    private static final Decision IDLES = decision(20, Decision.Kind.FIRE, AFTER, TANK, HOLD, HOLD);
    private static final Decision FIRES = decision(30, Decision.Kind.FIRE, AFTER, GUN, SHOOT, SHOOT);

    @Test
    void aClickOnAUnitRecallsItsLastRealDecisionWithTheBoardOfThatTime() {
        Inquiry latest = Inquiry.of(gameAt(40));
        assertThat(latest.decision()).contains(FIRES);
        assertThat(latest.board()).isEqualTo(AFTER);

        Inquiry tank = latest.pointingAt(AHEAD);
        assertThat(tank.decision()).contains(MOVES);
        assertThat(tank.board()).isEqualTo(BEFORE);
        assertThat(tank.earlier()).isEmpty();
        assertThat(tank.later().flatMap(Inquiry::decision)).contains(IDLES);
        assertThat(tank.later().flatMap(Inquiry::earlier)).contains(tank);
        assertThat(tank.pointingAt(new Square(9, 9))).isEqualTo(latest);
    }

    @Test
    void ordersOfTheFutureAreNotOffered() {
        assertThat(Inquiry.of(gameAt(19)).later()).isEmpty();
    }

    @Test
    void clicksOnASquareGoThroughItsMovesFromTheBest() {
        Inquiry once = Inquiry.of(gameAt(19)).pointingAt(AHEAD);
        assertThat(once.selected()).contains(DASH);
        assertThat(once.pointingAt(AHEAD).selected()).contains(CREEP);
        assertThat(once.pointingAt(AHEAD).pointingAt(AHEAD).selected()).contains(DASH);
        assertThat(once.pointingAt(START).pointingAt(START).selected()).contains(STAY);
    }

    @Test
    void aClickOnATargetSelectsTheShot() {
        assertThat(Inquiry.of(gameAt(40)).pointingAt(FRONT).selected()).contains(SHOOT);
        assertThat(Inquiry.of(gameAt(19)).pointingAt(FRONT).unit()).contains(FOE);
    }

    @Test
    void aSelectionLastsWhileItsDecisionIsMadeAndNoLonger() {
        Inquiry scored = Inquiry.of(gameAt(40)).about(TANK).selecting(STAY).following(gameAt(5));
        assertThat(scored.game().decision()).isEmpty();
        assertThat(scored.decision()).contains(MOVES);
        assertThat(scored.following(gameAt(19)).selected()).contains(STAY);
        assertThat(scored.following(gameAt(25))).isEqualTo(Inquiry.of(gameAt(25)));
    }

    @Test
    void aQuestionOutlastsAGameThatWaitsForItsPlayer() {
        assertThat(Inquiry.of(gameAt(40)).about(TANK).following(gameAt(900)).decision())
                .contains(MOVES);
    }

    @Test
    void optionsAreToldInAPlayersWords() {
        assertThat(List.of(MOVES.describe(STAY), MOVES.describe(DASH), IDLES.describe(HOLD), FIRES.describe(SHOOT)))
                .containsExactly("stay", "to [2, 1]", "hold fire", "fire at Foe [3, 3]");
    }

    @Test
    void oneHugeScoreFlattensNoOthers() {
        List<Option> options = List.of(option(1, START, AHEAD, -30000), STAY, CREEP, CREEP, SHOOT, DASH);
        assertThat(options).extracting(new Ranking(options)::merit).containsExactly(0.0, 0.25, 0.5, 0.5, 0.75, 1.0);
        assertThat(new Ranking(List.of(STAY)).merit(STAY)).isEqualTo(1);
    }

    private static GameView gameAt(int frame) {
        Board board = frame < 20 ? BEFORE : AFTER;
        return new GameView(
                at(frame), OptionalLong.empty(), 1, Side.RED, board, List.of(MOVES, IDLES, FIRES), Map.of(), List.of());
    }

    private static Decision decision(
            int frame, Decision.Kind kind, Board board, UnitId unit, Option chosen, Option... considered) {
        return new Decision(
                at(frame),
                Optional.of(at(frame + 9)),
                1,
                Side.RED,
                kind,
                board,
                Optional.of(unit),
                List.of(considered),
                Optional.of(new Choice(chosen.from(), chosen.to(), List.of(), Optional.of(chosen))));
    }

    private static Option option(int frame, Square from, Square to, int score) {
        return new Option(
                at(frame), Optional.of(from), Optional.of(to), score, "", new Position(Path.of("a.orders"), 1, 1));
    }

    private static Board boardWithTankAt(Square square) {
        return new Board(
                List.of(piece(TANK, square, "Tank"), piece(GUN, BATTERY, "Gun"), piece(FOE, FRONT, "Foe")), List.of());
    }

    private static Piece piece(UnitId id, Square square, String name) {
        return new Piece(id, square, name, 1, OptionalInt.of(5), false);
    }

    private static Moment at(int frame) {
        return new Moment(frame, 0, 0);
    }
}
