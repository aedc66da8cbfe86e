package org.sandtable.compiler.ir;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.UnaryOperator;
import org.sandtable.orders.types.Type;

/**
 * A point that someone outside may watch. On a machine it is no code at all, only an entry in the debug table: the
 * watcher evaluates the operands itself, so every local that they read must be in its home there.
 *
 * @param label an event's name, the reason if that is a constant, or what is indexed
 */
public record Mark(Kind kind, Position position, String label, List<Operand> values) implements Instruction {
    public enum Kind {
        /** A statement starts. The optimiser may drop it. */
        LINE,
        /** A statement of an opponent starts; the operands are its variables, which a debugger may change here. */
        STATEMENT,
        CONSIDER,
        BELIEVE,
        EVENT,
        /** A private event, which is for a debugger alone and stays out of the log. */
        CUE,
        /** The first operand, taken as unsigned, must be below the second. */
        BOUNDS,
        /** The operand must not be zero. */
        DIVISOR
    }

    /** @param value for an array or a record, its address */
    public record Operand(String name, Type type, Expr value) {
        @Override
        public String toString() {
            return name + ": " + value;
        }
    }

    /**
     * Whether a watcher must see this exactly when the program passes it, and in order. A back end gives it an address
     * that no other path leads to, with a no-op if need be.
     */
    public boolean isExact() {
        return kind != Kind.LINE;
    }

    @Override
    public void accept(Visitor visitor) {
        visitor.mark(this);
    }

    @Override
    public List<Expr> operands() {
        return Lists.transform(values, Operand::value);
    }

    @Override
    public Mark withOperands(UnaryOperator<Expr> change) {
        var changed = values.stream()
                .map(operand -> new Operand(operand.name(), operand.type(), change.apply(operand.value())))
                .toList();
        return new Mark(kind, position, label, changed);
    }

    @Override
    public boolean writesMemory() {
        return false;
    }

    @Override
    public String toString() {
        return "// " + kind + " " + position.line() + (label.isEmpty() ? "" : " " + label)
                + (values.isEmpty() ? "" : " " + values);
    }
}
