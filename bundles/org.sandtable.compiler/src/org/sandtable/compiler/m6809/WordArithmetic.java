package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.X;

import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;

/** Works out all 16 bits of an operation in D. */
final class WordArithmetic {
    /** From here on, MUL beats shifting a byte. */
    private static final int SHIFTS_FOR_A_MULTIPLY = 2;

    private static final Const ZERO = new Const(0);

    private final Emitter out;
    private final Trees trees;

    WordArithmetic(Emitter out, Trees trees) {
        this.out = out;
        this.trees = trees;
    }

    void intoD(Binary tree) {
        Op op = tree.op();
        boolean swapped = op.isCommutative() && trees.prefersSwapped(tree.left(), tree.right(), Width.WORD);
        Expr left = swapped ? tree.right() : tree.left();
        Expr right = swapped ? tree.left() : tree.right();
        switch (op) {
            case ADD, SUBTRACT -> add(op, left, right);
            case AND, OR, XOR -> combineBits(op, left, right);
            case MULTIPLY -> multiply(left, right);
            case DIVIDE_UNSIGNED -> trees.call(Helper.DIVIDE, left, right);
            case DIVIDE_SIGNED -> divideSigned(left, right);
            case REMAINDER_UNSIGNED -> remainder(Helper.DIVIDE, left, right);
            case REMAINDER_SIGNED -> remainder(Helper.DIVIDE_SIGNED, left, right);
            case SHIFT_LEFT -> shift(op, Helper.SHIFT_LEFT, left, right);
            case SHIFT_RIGHT_UNSIGNED -> shift(op, Helper.SHIFT_RIGHT, left, right);
            case SHIFT_RIGHT_SIGNED -> shift(op, Helper.SHIFT_RIGHT_SIGNED, left, right);
        }
        out.contents().remember(D, tree);
    }

    private void add(Op op, Expr left, Expr right) {
        if (op == Op.SUBTRACT && left instanceof Const constant && !isNarrowOrReady(right)) {
            trees.load(D, right);
            out.add(Operation.COM, A);
            out.add(Operation.COM, B);
            out.add(Operation.ADD, D, Operand.immediate((short) (constant.value() + 1)));
        } else if (Trees.isByte(right) && !(right instanceof Const)) {
            out.add(Operation.of(op), B, trees.operands(D, left, Width.BYTE, right));
            if (op == Op.ADD && trees.holds(A, ZERO)) {
                out.add(Operation.ROL, A);
            } else {
                out.add(op == Op.ADD ? Operation.ADC : Operation.SBC, A, Operand.immediate(0));
            }
        } else {
            out.add(Operation.of(op), D, trees.operands(D, left, Width.WORD, right));
        }
    }

    private boolean isNarrowOrReady(Expr tree) {
        return trees.effort(tree, Width.WORD).compareTo(Trees.Effort.NARROW) <= 0;
    }

    private void combineBits(Op op, Expr left, Expr right) {
        Operation operation = Operation.of(op);
        if (right instanceof Const constant) {
            trees.load(D, left);
            ByteArithmetic.withConstant(out, op, A, constant.value() >> 8);
            ByteArithmetic.withConstant(out, op, B, constant.value() & 0xFF);
        } else if (Trees.isByte(right)) {
            out.add(operation, B, trees.operands(D, left, Width.BYTE, right));
            ByteArithmetic.withConstant(out, op, A, 0);
        } else {
            Operand high = highByte(left, right);
            out.add(operation, A, high);
            out.add(operation, B, high.next());
        }
    }

    /** As {@link Trees#operands}, for use a byte at a time. */
    private Operand highByte(Expr left, Expr right) {
        Operand operand = trees.operands(D, left, Width.WORD, right);
        if (operand instanceof Operand.Immediate) {
            trees.load(X, right);
            out.add(Step.push(Register.parts(X)));
        }
        boolean stacked = operand instanceof Operand.Immediate || operand instanceof Operand.Stepping;
        return stacked ? Operand.popped(Width.BYTE) : operand;
    }

    private void multiply(Expr left, Expr right) {
        if (Trees.isByte(left) && Trees.isByte(right)) {
            ByteArithmetic.product(out, trees, left, right);
        } else if (Trees.isByte(left) || !(right instanceof Const) && !Trees.isByte(right)) {
            trees.call(Helper.MULTIPLY, right, left);
        } else {
            trees.call(Helper.MULTIPLY, left, right);
        }
    }

    /** A shift rounds down, so a negative dividend is first raised by one less than the divisor. */
    private void divideSigned(Expr left, Expr right) {
        if (!(right instanceof Const divisor) || divisor.signed() < 0 || Integer.bitCount(divisor.value()) != 1) {
            trees.call(Helper.DIVIDE_SIGNED, left, right);
            return;
        }
        trees.load(D, left);
        String positive = out.newLabel();
        out.add(Operation.TST, A);
        out.add(new Jump(Condition.BPL, positive));
        out.add(Operation.ADD, D, Operand.immediate(divisor.value() - 1));
        out.add(new Item.Label(positive));
        shiftD(Op.SHIFT_RIGHT_SIGNED, Integer.numberOfTrailingZeros(divisor.value()));
    }

    private void remainder(Helper helper, Expr left, Expr right) {
        trees.call(helper, left, right);
        out.add(Step.transfer(X, D));
    }

    private void shift(Op op, Helper helper, Expr left, Expr right) {
        if (!(right instanceof Const constant)) {
            trees.call(helper, left, right);
            return;
        }
        int count = constant.value() & 15;
        if (op == Op.SHIFT_LEFT && count >= 8) {
            trees.load(A, left);
            out.repeat(count - 8, Operation.ASL, A);
            out.add(Operation.CLR, B);
        } else if (op == Op.SHIFT_LEFT && Trees.isByte(left) && count >= SHIFTS_FOR_A_MULTIPLY) {
            ByteArithmetic.product(out, trees, left, new Const(1 << count));
        } else {
            trees.load(D, left);
            shiftD(op, count);
        }
    }

    private void shiftD(Op op, int count) {
        Operation right = op == Op.SHIFT_RIGHT_SIGNED ? Operation.ASR : Operation.LSR;
        if (count >= 8) {
            out.add(Step.transfer(A, B));
            out.repeat(count - 8, right, B);
            out.add(op == Op.SHIFT_RIGHT_SIGNED ? new Step(Operation.SEX) : new Step(Operation.CLR, A, Operand.EMPTY));
            return;
        }
        for (int i = 0; i < count; i++) {
            if (op == Op.SHIFT_LEFT) {
                out.add(Operation.ASL, B);
                out.add(Operation.ROL, A);
            } else {
                out.add(right, A);
                out.add(Operation.ROR, B);
            }
        }
    }
}
