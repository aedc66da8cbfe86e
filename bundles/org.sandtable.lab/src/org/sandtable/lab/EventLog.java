package org.sandtable.lab;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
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
    private static final String TURN_BEGINS = "turnBegins";

    private final Edition edition;
    private final StringBuilder lines = new StringBuilder();

    /** What every line starts with. Until the first turn begins, the turn is 0 and no side is to move. */
    private final JsonObject stamp = new JsonObject();

    EventLog(Edition edition, int game) {
        this.edition = edition;
        stamp.addProperty("game", game);
        stamp.addProperty("turn", 0);
        stamp.add("side", JsonNull.INSTANCE);
    }

    void add(PassedMark event) {
        JsonObject line = stamp.deepCopy();
        line.addProperty("event", event.label());
        event.operands().forEach(operand -> line.add(operand.name(), json(operand.type(), operand.value())));
        if (event.label().equals(TURN_BEGINS)) {
            stamp.add("turn", line.get("turn"));
            stamp.add("side", line.get("side"));
        }
        lines.append(line).append('\n');
    }

    String text() {
        return lines.toString();
    }

    private JsonElement json(Type type, Value value) {
        if (value instanceof Value.Scalar scalar) {
            return scalar(type, (int) scalar.number());
        }
        if (value instanceof Value.Text text) {
            return new JsonPrimitive(text.text());
        }
        List<Value> parts = ((Value.Parts) value).parts();
        if (type.resolved() instanceof RecordType record) {
            var fields = new JsonObject();
            record.members()
                    .forEach(member -> fields.add(member.name(), json(member.type(), parts.get(fields.size()))));
            return fields;
        }
        var elements = new JsonArray();
        parts.forEach(part -> elements.add(json(Places.elementOf(type).orElseThrow(), part)));
        return elements;
    }

    private JsonElement scalar(Type type, int number) {
        if (type.spelling().equals("Square")) {
            return edition.square(number).map(EventLog::pair).orElse(JsonNull.INSTANCE);
        }
        if (type.resolved() instanceof EnumType enumeration
                && number < enumeration.literals().size()) {
            return new JsonPrimitive(enumeration.literals().get(number));
        }
        return type.resolved() == Primitive.BOOL ? new JsonPrimitive(number != 0) : new JsonPrimitive(number);
    }

    private static JsonElement pair(Square square) {
        var pair = new JsonArray();
        pair.add(square.column());
        pair.add(square.row());
        return pair;
    }
}
