package org.sandtable.compiler.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;

/**
 * A mark with the values that its operands had as the program passed it.
 *
 * @param label an event's name, or the reason if that is a constant
 */
public record PassedMark(Mark.Kind kind, Position position, String label, List<Operand> operands) {
    public record Operand(String name, Type type, Value value) {}

    /** @param bits gives the 16 bits of the operand at an index */
    public static PassedMark of(Mark mark, IntUnaryOperator bits, Memory memory) {
        var operands = new ArrayList<Operand>();
        for (Mark.Operand operand : mark.values()) {
            Value value = memory.decode(operand.type(), bits.applyAsInt(operands.size()));
            operands.add(new Operand(operand.name(), operand.type(), value));
        }
        return new PassedMark(mark.kind(), mark.position(), mark.label(), Collections.unmodifiableList(operands));
    }

    public Optional<Operand> operand(String name) {
        for (Operand operand : operands) {
            if (operand.name().equals(name)) {
                return Optional.of(operand);
            }
        }
        return Optional.empty();
    }

    /** The words of a {@code consider} or {@code believe} as a person reads them, with any score filled in. */
    public String reason() {
        String words = operand("reason")
                .map(reason -> ((Value.Text) reason.value()).text())
                .orElse(label);
        return operand("score")
                .map(score -> words.replace("{score}", Long.toString(((Value.Scalar) score.value()).number())))
                .orElse(words);
    }
}
