package org.sandtable.debug.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.history.Moment;
import org.sandtable.model.Square;

/** Puts decisions together from the rules' questions, the options weighed after each, and the answers. */
final class Decisions {
    /** A cue, and the board that it came with. */
    record Scene(Cue cue, Board board) {
        Moment moment() {
            return cue.moment();
        }
    }

    private final Rules rules;
    private final List<Scene> scenes;
    private final List<Option> options;

    /** The lists are the journal's own, and are only read here. */
    Decisions(Rules rules, List<Scene> scenes, List<Option> options) {
        this.rules = rules;
        this.scenes = scenes;
        this.options = options;
    }

    /** The decision that the last cue asked for, if it asked for one, as far as it has come. */
    Optional<Decision> open() {
        if (scenes.isEmpty() || !scenes.get(scenes.size() - 1).cue().kind().decides()) {
            return Optional.empty();
        }
        int last = scenes.size() - 1;
        Cue cue = scenes.get(last).cue();
        Board board = scenes.get(last).board();
        Optional<UnitId> unit = cue.arguments().stream().findFirst().map(number -> new UnitId(cue.side(), number));
        var considered = new ArrayList<Option>();
        unit.flatMap(board::piece).ifPresent(piece -> considered.addAll(weighedBeforehand(last, piece.at())));
        considered.addAll(weighedAfter(last));
        Decision.Kind kind = cue.kind() == Cue.Kind.ASKS_FOR_TARGET ? Decision.Kind.FIRE : Decision.Kind.MOVE;
        return Optional.of(new Decision(
                cue.moment(),
                Optional.empty(),
                cue.turn(),
                cue.side(),
                kind,
                board,
                unit,
                List.copyOf(considered),
                Optional.empty()));
    }

    /** What was weighed for a unit while the phase was planned, and while it was picked to go next. */
    private List<Option> weighedBeforehand(int question, Square unit) {
        IntStream plan = IntStream.iterate(question, i -> i >= 0, i -> i - 1)
                .filter(i -> scenes.get(i).cue().kind() == Cue.Kind.ASKS_FOR_PLAN)
                .limit(1);
        IntStream pick = IntStream.of(question - 1)
                .filter(i -> i >= 0 && scenes.get(i).cue().kind() == Cue.Kind.ASKS_FOR_UNIT);
        return IntStream.concat(plan, pick)
                .mapToObj(this::weighedAfter)
                .flatMap(List::stream)
                .filter(option -> option.from().equals(Optional.of(unit)))
                .toList();
    }

    private List<Option> weighedAfter(int scene) {
        int end = scene + 1 < scenes.size()
                ? scenes.get(scene + 1).moment().countBefore(options, Option::moment)
                : options.size();
        return options.subList(scenes.get(scene).moment().countBefore(options, Option::moment), end);
    }

    Decision close(Decision open, PassedMark answer, Moment moment) {
        Board board = open.board();
        Optional<Choice> chosen = rules.answer(
                        answer, open.unit().flatMap(board::piece).map(Piece::at))
                .map(given ->
                        new Choice(given.from(), given.to(), given.path(), optionBehind(given, open.considered())));
        Optional<UnitId> unit = open.unit()
                .or(() -> chosen.flatMap(Choice::from).flatMap(board::pieceAt).map(Piece::id));
        return new Decision(
                open.begins(),
                Optional.of(moment),
                open.turn(),
                open.side(),
                open.kind(),
                board,
                unit,
                open.considered(),
                chosen);
    }

    private Optional<Option> optionBehind(Rules.Answer answer, List<Option> considered) {
        List<Option> ofUnit = considered.stream()
                .filter(option -> option.from().equals(answer.from()))
                .toList();
        return best(ofUnit.stream().filter(option -> option.to().equals(answer.to())))
                .or(() -> best(
                        ofUnit.stream().filter(option -> rules.hasDistantGoals() && leadsTowards(answer, option))));
    }

    private static Optional<Option> best(Stream<Option> options) {
        return options.max(Comparator.comparingInt(Option::score));
    }

    private static boolean leadsTowards(Rules.Answer answer, Option option) {
        return !answer.path().isEmpty()
                && answer.from().isPresent()
                && option.to()
                        .filter(goal -> goal.distanceTo(answer.to().orElseThrow())
                                < goal.distanceTo(answer.from().get()))
                        .isPresent();
    }
}
