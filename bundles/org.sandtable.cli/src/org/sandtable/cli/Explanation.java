package org.sandtable.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.debug.game.Choice;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.Option;
import org.sandtable.debug.game.Piece;
import org.sandtable.debug.game.Words;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/** One side's decisions in a turn, for a person or a program to read. */
record Explanation(long seed, int turn, Side side, List<Decision> decisions) {
    /** The best-scored first, with the one that was acted on marked. */
    String text() {
        var lines = new ArrayList<String>();
        lines.add(Words.of(side) + " in turn " + turn + " of the game with seed " + seed
                + (decisions.isEmpty() ? ": it had nothing to decide." : ":"));
        for (Decision decision : decisions) {
            lines.add("");
            lines.add(decision.summary()
                    + switch (decision.considered().size()) {
                        case 0 -> ", and gives no reason";
                        case 1 -> ", having weighed one option:";
                        default -> ", having weighed " + decision.considered().size() + " options:";
                    });
            Optional<Option> chosen = decision.chosen().flatMap(Choice::option);
            decision.considered().stream()
                    .sorted(Comparator.comparingInt(Option::score).reversed())
                    .forEach(option -> lines.add(String.format(
                            Locale.ROOT,
                            "  %s %6d  %-8s to %-8s  %s (%s)",
                            chosen.equals(Optional.of(option)) ? ">" : " ",
                            option.score(),
                            Words.of(option.from()),
                            Words.of(option.to()),
                            option.reason(),
                            option.source().brief())));
        }
        return String.join(System.lineSeparator(), lines);
    }

    JsonObject json() {
        var result = new JsonObject();
        result.addProperty("seed", seed);
        result.addProperty("turn", turn);
        result.addProperty("side", side.getLiteral());
        result.add("decisions", array(decisions.stream().map(Explanation::json)));
        return result;
    }

    private static JsonElement json(Decision decision) {
        var result = new JsonObject();
        result.addProperty("kind", decision.kind().name().toLowerCase(Locale.ROOT));
        result.addProperty(
                "unit",
                decision.unit()
                        .flatMap(decision.board()::piece)
                        .map(Piece::name)
                        .orElse(null));
        result.add("chosen", decision.chosen().map(Explanation::json).orElse(JsonNull.INSTANCE));
        result.add(
                "considered",
                array(decision.considered().stream()
                        .map(option -> move(option.from(), option.to(), Optional.of(option)))));
        return result;
    }

    private static JsonElement json(Choice choice) {
        JsonObject move = move(choice.from(), choice.to(), choice.option());
        choice.option()
                .map(Option::to)
                .filter(goal -> !goal.equals(choice.to()))
                .ifPresent(goal -> move.add("towards", square(goal)));
        return move;
    }

    private static JsonObject move(Optional<Square> from, Optional<Square> to, Optional<Option> weighed) {
        var move = new JsonObject();
        move.add("from", square(from));
        move.add("to", square(to));
        move.addProperty("score", weighed.map(Option::score).orElse(null));
        move.addProperty("reason", weighed.map(Option::reason).orElse(null));
        move.addProperty(
                "source",
                weighed.map(Option::source)
                        .map(place -> place.file() + ":" + place.line())
                        .orElse(null));
        return move;
    }

    private static JsonElement square(Optional<Square> square) {
        return square.map(at -> array(Stream.of(at.column(), at.row()).map(JsonPrimitive::new)))
                .orElse(JsonNull.INSTANCE);
    }

    private static JsonElement array(Stream<? extends JsonElement> elements) {
        var array = new JsonArray();
        elements.forEach(array::add);
        return array;
    }
}
