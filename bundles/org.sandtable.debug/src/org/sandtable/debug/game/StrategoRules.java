package org.sandtable.debug.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.game.GameEvent.Kind;
import org.sandtable.debug.values.Datum;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.StrategoSlots;

/** Reads {@code stratego.state}. */
final class StrategoRules extends Rules {
    private static final Map<String, Telling> TELLINGS = Map.of(
            "deployed", new Telling(Kind.OTHER, "A {side} {rank} stands at {square}"),
            "moved", new Telling(Kind.MOVE, "{rank} moves from {from} to {to}"),
            "fight", new Telling(Kind.FIGHT, "{attacker} strikes {defender} and {winner}"),
            "gameEnds", new Telling(Kind.END, "The game ends: {outcome}, {cause}"));

    private final StrategoScenario scenario;

    StrategoRules(StrategoScenario scenario) {
        super(scenario, "stratego.state.battle", "toMove");
        this.scenario = scenario;
    }

    @Override
    public List<Cue.Kind> recalled() {
        return List.of(Cue.Kind.ARRANGES, Cue.Kind.ARMIES_MEET, Cue.Kind.ASKS_FOR_MOVE, Cue.Kind.REPORTS_MOVE);
    }

    @Override
    public boolean fits(Scenario other) {
        return other instanceof StrategoScenario next
                && next.squares().equals(scenario.squares())
                && scenario.squares().stream().allMatch(square -> next.isLake(square) == scenario.isLake(square))
                && Rank.VALUES.stream().allMatch(rank -> next.count(rank) == scenario.count(rank));
    }

    /** A turn has one decision, whichever unit it is for. */
    @Override
    public boolean isSameQuestion(Decision one, Decision other) {
        return true;
    }

    @Override
    Side firstMover() {
        return Side.RED;
    }

    @Override
    Board board(Datum state, Board earlier) {
        Datum position = state.field("position");
        Datum ranks = position.field("rank");
        boolean begun = turn(state) > 0;
        Map<Square, UnitId> known = earlier.pieces().stream().collect(Collectors.toMap(Piece::at, Piece::id));
        Optional<UnitId> mover =
                square(state.field("latest").field("move").field("from")).map(known::get);
        var pieces = new ArrayList<Piece>();
        for (int number = 0; number < ranks.partCount(); number++) {
            Optional<Square> square = notation.square(number);
            Optional<Rank> rank = rankOf(ranks.part(number));
            if (square.isPresent() && rank.isPresent()) {
                Side side = sideOf(position.field("holder").part(number).number());
                // The rules give a unit no identity, so it is followed from board to board.
                UnitId id = Stream.of(square.map(known::get), mover)
                        .flatMap(Optional::stream)
                        .filter(each -> begun && each.side() == side)
                        .findFirst()
                        .orElse(new UnitId(side, number));
                String exposure = notation.text(position.field("exposure").part(number));
                pieces.add(new Piece(
                        id,
                        square.get(),
                        scenario.rankName(rank.get()),
                        StrategoSlots.face(side, rank.get()),
                        OptionalInt.empty(),
                        exposure.equals("hasRun") || exposure.equals("hasFought")));
            }
        }
        return new Board(List.copyOf(pieces), List.of());
    }

    private Optional<Rank> rankOf(Datum rank) {
        return Optional.ofNullable(Rank.get(notation.text(rank)));
    }

    @Override
    Optional<Answer> answer(PassedMark cue, Optional<Square> asked) {
        Datum move = operand(cue, "move");
        Optional<Square> to = square(move.field("to"));
        return operand(cue, "playsOn").number() == 0
                ? Optional.empty()
                : Optional.of(
                        new Answer(square(move.field("from")), to, to.stream().toList()));
    }

    @Override
    boolean hasDistantGoals() {
        return false;
    }

    @Override
    Optional<Telling> telling(String event) {
        return Optional.ofNullable(TELLINGS.get(event));
    }

    @Override
    String words(PassedMark event, PassedMark.Operand operand, Side toMove) {
        if (operand.name().equals("winner")) {
            return switch (notation.text(datum(operand))) {
                case "attacker" -> "wins";
                case "defender" -> "loses";
                default -> "both fall";
            };
        }
        return Optional.of(datum(operand))
                .filter(value -> value.type().spelling().equals("Rank"))
                .flatMap(this::rankOf)
                .map(scenario::rankName)
                .orElseGet(() -> super.words(event, operand, toMove));
    }
}
