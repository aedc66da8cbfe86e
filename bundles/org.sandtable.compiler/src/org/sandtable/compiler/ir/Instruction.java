package org.sandtable.compiler.ir;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A step with an effect. It evaluates all its operands first. */
public sealed interface Instruction
        permits Instruction.Assign, Instruction.Store, Instruction.Call, Instruction.Copy, Instruction.Clear, Mark {
    interface Visitor {
        void assign(Assign assign);

        void store(Store store);

        void call(Call call);

        void copy(Copy copy);

        void clear(Clear clear);

        void mark(Mark mark);
    }

    void accept(Visitor visitor);

    List<Expr> operands();

    Instruction withOperands(UnaryOperator<Expr> change);

    /** The local that this writes, if any. */
    default Optional<Local> result() {
        return Optional.empty();
    }

    default boolean writesMemory() {
        return true;
    }

    record Assign(Local target, Expr value) implements Instruction {
        @Override
        public void accept(Visitor visitor) {
            visitor.assign(this);
        }

        @Override
        public List<Expr> operands() {
            return List.of(value);
        }

        @Override
        public Instruction withOperands(UnaryOperator<Expr> change) {
            return new Assign(target, change.apply(value));
        }

        @Override
        public Optional<Local> result() {
            return Optional.of(target);
        }

        @Override
        public boolean writesMemory() {
            return false;
        }

        @Override
        public String toString() {
            return target + " = " + value;
        }
    }

    record Store(Width width, Expr address, Expr value) implements Instruction {
        @Override
        public void accept(Visitor visitor) {
            visitor.store(this);
        }

        @Override
        public List<Expr> operands() {
            return List.of(address, value);
        }

        @Override
        public Instruction withOperands(UnaryOperator<Expr> change) {
            return new Store(width, change.apply(address), change.apply(value));
        }

        @Override
        public String toString() {
            return new Expr.Load(width, address) + " = " + value;
        }
    }

    /** Each argument is cut to its parameter's width. The result local is as wide as the callee's result. */
    record Call(Optional<Local> result, String callee, List<Expr> arguments) implements Instruction {
        @Override
        public void accept(Visitor visitor) {
            visitor.call(this);
        }

        @Override
        public List<Expr> operands() {
            return arguments;
        }

        @Override
        public Instruction withOperands(UnaryOperator<Expr> change) {
            return new Call(result, callee, arguments.stream().map(change).toList());
        }

        @Override
        public String toString() {
            return result.map(local -> local + " = ").orElse("") + callee + arguments;
        }
    }

    /**
     * Copies {@code size} bytes, at least one. The two areas are the same or do not overlap.
     *
     * @param unit {@code WORD} if both addresses and the size are even
     */
    record Copy(Expr to, Expr from, int size, Width unit) implements Instruction {
        @Override
        public void accept(Visitor visitor) {
            visitor.copy(this);
        }

        @Override
        public List<Expr> operands() {
            return List.of(to, from);
        }

        @Override
        public Instruction withOperands(UnaryOperator<Expr> change) {
            return new Copy(change.apply(to), change.apply(from), size, unit);
        }

        @Override
        public String toString() {
            return "copy " + size + " from " + from + " to " + to;
        }
    }

    /**
     * Zeroes {@code size} bytes, at least one.
     *
     * @param unit {@code WORD} if the address and the size are even
     */
    record Clear(Expr to, int size, Width unit) implements Instruction {
        @Override
        public void accept(Visitor visitor) {
            visitor.clear(this);
        }

        @Override
        public List<Expr> operands() {
            return List.of(to);
        }

        @Override
        public Instruction withOperands(UnaryOperator<Expr> change) {
            return new Clear(change.apply(to), size, unit);
        }

        @Override
        public String toString() {
            return "clear " + size + " at " + to;
        }
    }
}
