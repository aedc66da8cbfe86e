package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.NONE;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;

/** Works out the low byte of an operation in B, with 8-bit instructions. */
final class ByteArithmetic {
    /** From here on, MUL is shorter than shifts and about as quick. */
    private static final int SHIFTS_FOR_A_MULTIPLY = 6;

    private final Emitter out;
    private final Trees trees;

    ByteArithmetic(Emitter out, Trees trees) {
        this.out = out;
        this.trees = trees;
    }

    /** Emits nothing and returns false if the low byte depends on the operands' high bytes. */
    boolean tryInB(Binary tree) {
        Expr left = tree.left();
        Expr right = tree.right();
        switch (tree.op()) {
            case ADD, SUBTRACT, AND, OR, XOR -> combine(tree.op(), left, right);
            case MULTIPLY -> multiply(left, right);
            case SHIFT_LEFT, SHIFT_RIGHT_UNSIGNED, SHIFT_RIGHT_SIGNED -> {
                return right instanceof Const count && tryShift(tree.op(), left, count.value() & 15);
            }
            case DIVIDE_UNSIGNED, DIVIDE_SIGNED -> {
                return tryDivide(left, right, false);
            }
            case REMAINDER_UNSIGNED, REMAINDER_SIGNED -> {
                return tryDivide(left, right, true);
            }
        }
        return true;
    }

    private void combine(Op op, Expr left, Expr right) {
        boolean swapped = trees.prefersSwapped(left, right, Width.BYTE);
        if (right instanceof Const constant) {
            trees.load(B, left);
            withConstant(out, op, B, constant.value() & 0xFF);
        } else if (swapped && op.isCommutative()) {
            combine(op, right, left);
        } else if (swapped && trees.effort(right, Width.BYTE) != Trees.Effort.NEEDS_ADDRESS && isReady(left)) {
            trees.load(B, right);
            out.add(Operation.NEG, B);
            if (left instanceof Const constant) {
                withConstant(out, Op.ADD, B, constant.value() & 0xFF);
            } else {
                out.add(Operation.ADD, B, trees.ready(left, Width.BYTE).orElseThrow());
            }
        } else {
            out.add(Operation.of(op), B, trees.operands(B, left, Width.BYTE, right));
        }
    }

    /** Applies a constant byte to A or B, in the shortest way. The carry is left undefined. */
    static void withConstant(Emitter out, Op op, Register register, int value) {
        int step = (byte) (op == Op.ADD ? value : op == Op.SUBTRACT ? -value : 0);
        if (step == 1 || step == -1) {
            out.add(step == 1 ? Operation.INC : Operation.DEC, register);
        } else if (op == Op.XOR && value == 0xFF) {
            out.add(Operation.COM, register);
        } else if (op == Op.AND && value == 0) {
            out.add(Operation.CLR, register);
        } else if (value != (op == Op.AND ? 0xFF : 0)) {
            out.add(Operation.of(op), register, Operand.immediate(value));
        }
    }

    /** Leaves in D the whole product of two low bytes. */
    static void product(Emitter out, Trees trees, Expr left, Expr right) {
        boolean swapped = trees.prefersSwapped(left, right, Width.BYTE);
        Expr harder = swapped ? right : left;
        Register first = trees.accumulatorFor(harder);
        trees.load(first, harder);
        out.keeping(List.of(first), () -> trees.load(first == A ? B : A, swapped ? left : right));
        out.add(Operation.MUL, NONE);
    }

    private void multiply(Expr left, Expr right) {
        product(out, trees, left, right);
        if (Trees.isByte(left) && Trees.isByte(right)) {
            out.contents().remember(D, new Binary(Op.MULTIPLY, left, right));
        }
    }

    private boolean tryShift(Op op, Expr value, int count) {
        if (op == Op.SHIFT_LEFT && count >= SHIFTS_FOR_A_MULTIPLY) {
            multiply(value, new Const(1 << count));
        } else if (op == Op.SHIFT_LEFT || Trees.isByte(value)) {
            trees.load(B, value);
            out.repeat(count, op == Op.SHIFT_LEFT ? Operation.ASL : Operation.LSR, B);
        } else if (count >= 8) {
            loadHighByte(value);
            out.repeat(count - 8, op == Op.SHIFT_RIGHT_SIGNED ? Operation.ASR : Operation.LSR, B);
        } else {
            return false;
        }
        return true;
    }

    private void loadHighByte(Expr word) {
        Optional<Operand> inMemory = trees.ready(word, Width.WORD)
                .filter(operand -> !(operand instanceof Operand.Immediate) && !trees.holds(D, word));
        if (inMemory.isPresent()) {
            out.add(Operation.LD, B, inMemory.get());
        } else {
            trees.load(D, word);
            out.add(Step.transfer(A, B));
        }
    }

    private boolean tryDivide(Expr dividend, Expr divisor, boolean remainder) {
        if (!Trees.isByte(dividend) || !Trees.isByte(divisor)) {
            return false;
        }
        Optional<Reciprocal> reciprocal =
                divisor instanceof Const constant ? Reciprocal.of(constant.value(), dividend.max()) : Optional.empty();
        if (reciprocal.isEmpty()) {
            trees.call(Helper.DIVIDE_BYTES, dividend, divisor);
            if (remainder) {
                out.add(Step.transfer(A, B));
            }
        } else if (remainder) {
            remainder(dividend, divisor, reciprocal.get());
        } else {
            quotientInA(dividend, reciprocal.get());
            out.add(Step.transfer(A, B));
        }
        return true;
    }

    /** Adds the quotient times minus the divisor to the dividend. */
    private void remainder(Expr dividend, Expr divisor, Reciprocal reciprocal) {
        if (!isReady(dividend)) {
            trees.push(Width.BYTE, dividend);
        }
        quotientInA(dividend, reciprocal);
        out.add(Operation.LD, B, Operand.immediate(-divisor.max() & 0xFF));
        out.add(Operation.MUL, NONE);
        out.add(Operation.ADD, B, trees.ready(dividend, Width.BYTE).orElse(Operand.popped(Width.BYTE)));
    }

    private void quotientInA(Expr dividend, Reciprocal reciprocal) {
        product(out, trees, dividend, new Const(reciprocal.factor));
        out.repeat(reciprocal.shift, Operation.LSR, A);
    }

    private boolean isReady(Expr tree) {
        return trees.ready(tree, Width.BYTE).isPresent();
    }

    /** A division of a byte as the high byte of a product, shifted right. */
    private record Reciprocal(int factor, int shift) {
        static Optional<Reciprocal> of(int divisor, int largestDividend) {
            return IntStream.range(0, divisor == 0 ? 0 : 8)
                    .mapToObj(shift -> new Reciprocal(((0x100 << shift) + divisor - 1) / divisor, shift))
                    .filter(candidate -> candidate.factor <= 0xFF
                            && IntStream.rangeClosed(0, largestDividend)
                                    .allMatch(n -> n * candidate.factor >> 8 + candidate.shift == n / divisor))
                    .findFirst();
        }
    }
}
