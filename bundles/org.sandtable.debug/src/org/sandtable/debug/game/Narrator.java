package org.sandtable.debug.game;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.values.Datum;
import org.sandtable.debug.values.Notation;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/** Puts the events that a program emits into words. */
record Narrator(Rules rules) {
    private static final int LONGEST_TEXT = 1000;
    private static final Pattern OPERAND = Pattern.compile("\\{(\\w+)}");

    /** @param official whether the rules emitted it, rather than an opponent */
    GameEvent tell(PassedMark event, boolean official, Moment moment, Datum state) {
        int turn = Rules.turn(state);
        Side side = rules.side(state);
        GameEvent.Kind kind = official ? GameEvent.Kind.OTHER : GameEvent.Kind.NOTE;
        Optional<Rules.Telling> telling = rules.telling(event.label()).filter(known -> official);
        String text;
        if (official && event.label().equals(Cue.Kind.TURN_BEGINS.event())) {
            kind = side == rules.firstMover() ? GameEvent.Kind.TURN : GameEvent.Kind.SECOND_SIDE;
            text = "Turn " + turn + ": " + Words.of(side) + " to move";
        } else if (telling.isPresent()) {
            kind = telling.get().kind();
            text = OPERAND.matcher(telling.get().sentence())
                    .replaceAll(name -> Matcher.quoteReplacement(
                            rules.words(event, event.operand(name.group(1)).orElseThrow(), side)));
        } else {
            text = event.operands().stream()
                    .map(operand -> operand.name() + ": " + rules.notation.text(Rules.datum(operand)))
                    .collect(Collectors.joining(", ", event.label() + "(", ")"));
        }
        List<Square> squares = event.operands().stream()
                .filter(operand -> Notation.isSquare(operand.type()))
                .flatMap(operand -> rules.square(Rules.datum(operand)).stream())
                .toList();
        return new GameEvent(moment, turn, side, kind, event.label(), brief(text), squares);
    }

    /** An operand may be an array that fills the memory. */
    static String brief(String text) {
        return Ascii.truncate(text, LONGEST_TEXT, "…");
    }
}
