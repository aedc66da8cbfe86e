package org.sandtable.compiler.ir;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** How a block ends. */
public sealed interface Exit {
    interface Visitor {
        void jump(Jump jump);

        void branch(Branch branch);

        void leave(Return leave);
    }

    void accept(Visitor visitor);

    List<Expr> operands();

    Exit withOperands(UnaryOperator<Expr> change);

    /** The labels of the blocks that can come next. */
    List<Integer> targets();

    Exit withTargets(IntUnaryOperator change);

    record Jump(int target) implements Exit {
        @Override
        public void accept(Visitor visitor) {
            visitor.jump(this);
        }

        @Override
        public List<Expr> operands() {
            return List.of();
        }

        @Override
        public Exit withOperands(UnaryOperator<Expr> change) {
            return this;
        }

        @Override
        public List<Integer> targets() {
            return List.of(target);
        }

        @Override
        public Exit withTargets(IntUnaryOperator change) {
            return new Jump(change.applyAsInt(target));
        }

        @Override
        public String toString() {
            return "jump L" + target;
        }
    }

    record Branch(Relation relation, Expr left, Expr right, int ifTrue, int ifFalse) implements Exit {
        /** The same branch, asking the opposite question. */
        public Branch negated() {
            return new Branch(relation.negated(), left, right, ifFalse, ifTrue);
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.branch(this);
        }

        @Override
        public List<Expr> operands() {
            return List.of(left, right);
        }

        @Override
        public Exit withOperands(UnaryOperator<Expr> change) {
            return new Branch(relation, change.apply(left), change.apply(right), ifTrue, ifFalse);
        }

        @Override
        public List<Integer> targets() {
            return List.of(ifTrue, ifFalse);
        }

        @Override
        public Exit withTargets(IntUnaryOperator change) {
            return new Branch(relation, left, right, change.applyAsInt(ifTrue), change.applyAsInt(ifFalse));
        }

        @Override
        public String toString() {
            return "if " + left + " " + relation + " " + right + " L" + ifTrue + " else L" + ifFalse;
        }
    }

    /** The value is cut to the width of the function's result. */
    record Return(Optional<Expr> value) implements Exit {
        @Override
        public void accept(Visitor visitor) {
            visitor.leave(this);
        }

        @Override
        public List<Expr> operands() {
            return value.stream().toList();
        }

        @Override
        public Exit withOperands(UnaryOperator<Expr> change) {
            return new Return(value.map(change));
        }

        @Override
        public List<Integer> targets() {
            return List.of();
        }

        @Override
        public Exit withTargets(IntUnaryOperator change) {
            return this;
        }

        @Override
        public String toString() {
            return "return" + value.map(result -> " " + result).orElse("");
        }
    }
}
