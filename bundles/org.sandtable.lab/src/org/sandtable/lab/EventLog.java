package org.sandtable.lab;

import com.google.common.io.CharStreams;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.games.Edition;
import org.sandtable.model.Square;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;
import org.sandtable.orders.typing.Places;

/** One game's events as JSON Lines. */
final class EventLog {
    private static final String TURN = "turn";
    private static final String SIDE = "side";

    /** An event's own turn or side takes the place of the game's. */
    private static final Set<String> STAMP = Set.of(TURN, SIDE);

    private final Edition edition;
    private final int game;
    private final StringBuilder lines = new StringBuilder();
    private Optional<PassedMark> turnBegins = Optional.empty();

    EventLog(Edition edition, int game) {
        this.edition = edition;
        this.game = game;
    }

    void add(PassedMark event) {
        if (event.label().equals("turnBegins")) {
            turnBegins = Optional.of(event);
        }
        try (var json = new JsonWriter(CharStreams.asWriter(lines))) {
            json.beginObject().name("game").value(game);
            stamp(json, event, TURN, "0");
            stamp(json, event, SIDE, "null");
            json.name("event").value(event.label());
            for (PassedMark.Operand operand : event.operands()) {
                if (!STAMP.contains(operand.name())) {
                    write(json.name(operand.name()), operand.type(), operand.value());
                }
            }
            json.endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        lines.append('\n');
    }

    String text() {
        return lines.toString();
    }

    private void stamp(JsonWriter json, PassedMark event, String name, String beforeTheFirstTurn) throws IOException {
        Optional<PassedMark.Operand> known =
                event.operand(name).or(() -> turnBegins.flatMap(mark -> mark.operand(name)));
        json.name(name);
        if (known.isPresent()) {
            write(json, known.get().type(), known.get().value());
        } else {
            json.jsonValue(beforeTheFirstTurn);
        }
    }

    private void write(JsonWriter json, Type type, Value value) throws IOException {
        if (value instanceof Value.Scalar scalar) {
            writeScalar(json, type, (int) scalar.number());
        } else if (value instanceof Value.Text text) {
            json.value(text.text());
        } else {
            writeParts(json, type, ((Value.Parts) value).parts());
        }
    }

    private void writeParts(JsonWriter json, Type type, List<Value> parts) throws IOException {
        if (type.resolved() instanceof RecordType record) {
            json.beginObject();
            for (int i = 0; i < parts.size(); i++) {
                var member = record.members().get(i);
                write(json.name(member.name()), member.type(), parts.get(i));
            }
            json.endObject();
        } else {
            json.beginArray();
            for (Value part : parts) {
                write(json, Places.elementOf(type).orElseThrow(), part);
            }
            json.endArray();
        }
    }

    private void writeScalar(JsonWriter json, Type type, int number) throws IOException {
        if (type.spelling().equals("Square")) {
            writeSquare(json, edition.square(number));
        } else if (type.resolved() instanceof EnumType enumeration
                && number < enumeration.literals().size()) {
            json.value(enumeration.literals().get(number));
        } else if (type.resolved() == Primitive.BOOL) {
            json.value(number != 0);
        } else {
            json.value(number);
        }
    }

    private static void writeSquare(JsonWriter json, Optional<Square> square) throws IOException {
        if (square.isPresent()) {
            json.beginArray()
                    .value(square.get().column())
                    .value(square.get().row())
                    .endArray();
        } else {
            json.nullValue();
        }
    }
}
