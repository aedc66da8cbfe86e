package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.compiler.tms9900.Opcode.A;
import static org.sandtable.compiler.tms9900.Opcode.AI;
import static org.sandtable.compiler.tms9900.Opcode.ANDI;
import static org.sandtable.compiler.tms9900.Opcode.CLR;
import static org.sandtable.compiler.tms9900.Opcode.DEC;
import static org.sandtable.compiler.tms9900.Opcode.DECT;
import static org.sandtable.compiler.tms9900.Opcode.DIV;
import static org.sandtable.compiler.tms9900.Opcode.INC;
import static org.sandtable.compiler.tms9900.Opcode.INCT;
import static org.sandtable.compiler.tms9900.Opcode.INV;
import static org.sandtable.compiler.tms9900.Opcode.LI;
import static org.sandtable.compiler.tms9900.Opcode.MPY;
import static org.sandtable.compiler.tms9900.Opcode.NEG;
import static org.sandtable.compiler.tms9900.Opcode.ORI;
import static org.sandtable.compiler.tms9900.Opcode.S;
import static org.sandtable.compiler.tms9900.Opcode.SB;
import static org.sandtable.compiler.tms9900.Opcode.SETO;
import static org.sandtable.compiler.tms9900.Opcode.SLA;
import static org.sandtable.compiler.tms9900.Opcode.SOC;
import static org.sandtable.compiler.tms9900.Opcode.SRA;
import static org.sandtable.compiler.tms9900.Opcode.SRL;
import static org.sandtable.compiler.tms9900.Opcode.SWPB;
import static org.sandtable.compiler.tms9900.Opcode.SZC;
import static org.sandtable.compiler.tms9900.Opcode.XOR;
import static org.sandtable.compiler.tms9900.Register.R0;
import static org.sandtable.compiler.tms9900.Register.R1;

import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.tms9900.Operand.Immediate;
import org.sandtable.compiler.tms9900.Operand.Indirect;
import org.sandtable.compiler.tms9900.Operand.Memory;
import org.sandtable.compiler.tms9900.Operand.Pooled;

/**
 * Turns trees into code. A width says what is wanted of a tree: its whole value, or its low 8 bits, which byte
 * instructions then find in a byte of memory or in the high half of a register.
 */
final class TreeSelector {
    private final Emitter code;
    private final Workspace workspace;

    TreeSelector(Emitter code, Workspace workspace) {
        this.code = code;
        this.workspace = workspace;
    }

    /** An operand that has the tree's value until the current scope ends. It must not be written to. */
    Operand source(Width width, Expr tree) {
        return workspace.lend(tree, via -> source(width, tree, via));
    }

    /** An operand for what lies at the address, good until the current scope ends. */
    Operand memory(Expr address) {
        return workspace.lend(address, via -> memory(address, via));
    }

    /** A register with the tree's value, to do with as one likes until the current scope ends. */
    Register copy(Width width, Expr tree) {
        return (Register) workspace.lend(tree, via -> {
            into(width, tree, via);
            return via;
        });
    }

    /** Puts the value into a register, which the tree may read. */
    void into(Width width, Expr whole, Register target) {
        Expr tree = Shapes.uncut(whole, width);
        workspace.scope(() -> {
            workspace.hold(target);
            if (isImmediate(width, tree)) {
                load(width, tree, target);
            } else if (isOperand(width, tree)) {
                Operand value = Shapes.pairsIn(tree) > 0 && !workspace.isBusy(R1)
                        ? source(width, tree)
                        : source(width, tree, target);
                code.move(width, value, target);
            } else if (width == BYTE) {
                byteInto(tree, target);
            } else {
                wordInto(tree, target);
            }
        });
    }

    /** Works {@code target = target op right} out, for an operation that {@link Shapes#worksInMemory}. */
    void apply(Width width, Op op, Expr right, Operand target) {
        boolean immediate = isImmediate(width, right) && target instanceof Register;
        if (op == Op.SUBTRACT && right instanceof Const number) {
            apply(width, Op.ADD, new Const(-number.value()), target);
        } else if (op == Op.ADD
                && width == WORD
                && right instanceof Const step
                && step(step).isPresent()) {
            code.add(step(step).get(), target);
        } else if (op == Op.AND && width == WORD && Shapes.is(right, 0xFF, WORD) && immediate) {
            code.add(SB, target, target);
        } else if (op == Op.SUBTRACT) {
            code.add(S.of(width), source(width, right), target);
        } else if (immediate) {
            code.add(op == Op.ADD ? AI : op == Op.AND ? ANDI : ORI, target, immediate(width, right));
        } else if (op == Op.AND) {
            code.add(SZC.of(width), source(width, Shapes.complement(right, width)), target);
        } else {
            code.add((op == Op.ADD ? A : SOC).of(width), source(width, right), target);
        }
    }

    /** Whether the tree is made of bytes that would have to be widened first, so that byte instructions suit it. */
    boolean favoursBytes(Expr tree) {
        if (tree instanceof Binary binary) {
            return (Shapes.worksInMemory(binary.op()) || binary.op() == Op.XOR)
                    && (favoursBytes(binary.left()) || favoursBytes(binary.right()));
        }
        return isStoredByte(tree);
    }

    /** How many registers it takes to make the tree an operand. Hungrier trees go first, while most are free. */
    int need(Width width, Expr tree) {
        if (tree instanceof Binary binary) {
            int left = Math.max(1, need(width, binary.left()));
            int right = need(width, binary.right());
            return Math.max(Shapes.takesPair(binary) ? 2 : 1, left == right ? left + 1 : Math.max(left, right));
        }
        int widening = width == WORD && isStoredByte(tree) ? 1 : 0;
        return tree instanceof Load load ? Math.max(widening, addressNeed(load.address())) : widening;
    }

    int addressNeed(Expr address) {
        if (Shapes.constant(address).isPresent()) {
            return 0;
        }
        Expr base = isIndexed(address) ? ((Binary) address).left() : address;
        return registerWith(base).isPresent() ? 0 : Math.max(1, need(WORD, base));
    }

    /** The register that holds the whole value already. */
    Optional<Register> registerWith(Expr tree) {
        return tree instanceof Read read
                        && !isStoredByte(read)
                        && workspace.operand(read.local()) instanceof Register register
                ? Optional.of(register)
                : Optional.empty();
    }

    private Operand source(Width width, Expr whole, Register via) {
        Expr tree = Shapes.uncut(whole, width);
        if (isImmediate(width, tree)) {
            Term value = width == BYTE
                    ? new Term.Literal(tree.max() & 0xFF)
                    : Shapes.constant(tree).orElseThrow();
            return new Pooled(width, value);
        }
        if (!isOperand(width, tree)) {
            into(width, tree, via);
            return via;
        }
        if (tree instanceof Read read) {
            Location location = workspace.location(read.local());
            return location.form() == width ? workspace.operand(location.slot()) : new Memory(location.lowByte());
        }
        if (tree instanceof Load load) {
            return memory(load.width() == width ? load.address() : Shapes.plus(load.address(), 1), via);
        }
        return source(WORD, ((Binary) tree).left(), via);
    }

    private Operand memory(Expr address, Register via) {
        if (Shapes.constant(address).isPresent()) {
            return new Memory(Shapes.constant(address).get());
        }
        if (isIndexed(address)) {
            Binary sum = (Binary) address;
            return new Memory(Shapes.constant(sum.right()).get(), Optional.of(inRegister(sum.left(), via)));
        }
        return new Indirect(inRegister(address, via));
    }

    private Register inRegister(Expr tree, Register via) {
        return registerWith(tree).orElseGet(() -> {
            into(WORD, tree, via);
            return via;
        });
    }

    private void load(Width width, Expr constant, Register target) {
        if (Shapes.is(constant, 0, width)) {
            code.add(CLR, target);
        } else if (Shapes.is(constant, -1, width)) {
            code.add(SETO, target);
        } else {
            code.add(LI, target, immediate(width, constant));
        }
    }

    private void byteInto(Expr tree, Register target) {
        if (tree instanceof Binary binary && favoursBytes(tree)) {
            binaryInto(BYTE, binary, target);
        } else {
            into(WORD, tree, target);
            code.add(SWPB, target);
        }
    }

    private void wordInto(Expr tree, Register target) {
        if (isStoredByte(tree) || tree.max() <= 0xFF && favoursBytes(tree)) {
            widen(tree, 0, target);
            return;
        }
        Binary binary = (Binary) tree;
        boolean shiftsRight = binary.op() == Op.SHIFT_RIGHT_UNSIGNED || binary.op() == Op.SHIFT_RIGHT_SIGNED;
        if (shiftsRight && isStoredByte(binary.left()) && binary.right() instanceof Const count && count.value() < 8) {
            widen(binary.left(), count.value(), target);
        } else {
            binaryInto(WORD, binary, target);
        }
    }

    private void widen(Expr tree, int shiftRight, Register target) {
        into(BYTE, tree, target);
        code.add(SRL, target, new Immediate(8 + shiftRight));
    }

    private void binaryInto(Width width, Binary given, Register target) {
        Binary binary = ordered(width, given, target);
        if (isShiftAndAdd(binary, target)) {
            Expr shifted = new Binary(
                    Op.MULTIPLY, binary.left(), new Const(binary.right().max() - 1));
            into(WORD, shifted, target);
            apply(WORD, Op.ADD, binary.left(), target);
            workspace.pairDone();
        } else if (Shapes.takesPair(binary)) {
            pairInto(binary, target);
            workspace.pairDone();
        } else if (binary.op() == Op.SUBTRACT && isBetterNegated(width, binary, target)) {
            into(width, binary.right(), target);
            code.add(NEG, target);
            if (!Shapes.is(binary.left(), 0, width)) {
                apply(width, Op.ADD, binary.left(), target);
            }
        } else if (reads(binary.right(), target)) {
            code.move(width, elsewhere(width, binary), target);
        } else {
            Expr right = leftInto(width, binary, target);
            finish(width, binary.op(), right, target);
        }
    }

    /** For 3, 5, 9 and so on, that is no longer than MPY, and quicker. */
    private boolean isShiftAndAdd(Binary binary, Register target) {
        return binary.op() == Op.MULTIPLY
                && binary.right() instanceof Const factor
                && factor.value() > 2
                && Integer.bitCount(factor.value() - 1) == 1
                && registerWith(binary.left())
                        .filter(register -> !register.equals(target))
                        .isPresent();
    }

    private Register elsewhere(Width width, Expr tree) {
        Register other = workspace.isBusy(R1) ? workspace.borrowAside() : R1;
        into(width, tree, other);
        return other;
    }

    /** Of operands that may change places, the one to start with is the left. */
    private Binary ordered(Width width, Binary binary, Register target) {
        Expr left = binary.left();
        Expr right = binary.right();
        if (!binary.op().isCommutative() || isImmediate(width, right)) {
            return binary;
        }
        boolean swap = reads(left, target) == reads(right, target)
                ? isImmediate(width, left) || need(width, right) > need(width, left) && !isComplemented(width, binary)
                : reads(right, target);
        return swap ? Shapes.swapped(binary) : binary;
    }

    /** SZC does {@code a & ~b} in one. */
    private boolean isComplemented(Width width, Binary binary) {
        return binary.op() == Op.AND && need(width, Shapes.complement(binary.right(), width)) == 0;
    }

    private boolean isBetterNegated(Width width, Binary difference, Register target) {
        return width == WORD
                && !reads(difference.left(), target)
                && (Shapes.is(difference.left(), 0, WORD) || reads(difference.right(), target));
    }

    /** Puts the left operand into the target, and gives what remains to be done of the right. */
    private Expr leftInto(Width width, Binary binary, Register target) {
        Expr right = binary.right();
        boolean hungrier = need(WORD, right) > Math.max(1, need(WORD, binary.left()));
        if ((hungrier || target.equals(R1) && Shapes.pairsIn(right) > 0) && !reads(binary.left(), target)) {
            into(WORD, right, target);
            Register aside = workspace.borrowAside();
            code.move(WORD, target, aside);
            right = workspace.valueIn(workspace.slot(aside), right.max() <= 0xFF ? BYTE : WORD);
        }
        into(width, binary.left(), target);
        return right;
    }

    private void finish(Width width, Op op, Expr right, Register target) {
        switch (op) {
            case XOR -> exclusiveOr(width, right, target);
            case MULTIPLY -> shift(SLA, new Const(Integer.numberOfTrailingZeros(right.max())), target);
            case SHIFT_LEFT -> shift(SLA, right, target);
            case SHIFT_RIGHT_UNSIGNED -> shift(SRL, right, target);
            case SHIFT_RIGHT_SIGNED -> shift(SRA, right, target);
            default -> apply(width, op, right, target);
        }
    }

    /** XOR has no byte form, but does no harm to the unused half of a register. */
    private void exclusiveOr(Width width, Expr right, Register target) {
        if (Shapes.is(right, -1, width)) {
            code.add(INV, target);
        } else if (isImmediate(width, right)) {
            code.add(XOR, new Pooled(WORD, immediate(width, right).value()), target);
        } else {
            Operand other = source(width, right);
            if (width == BYTE && !(other instanceof Register)) {
                code.move(BYTE, other, R0);
                other = R0;
            }
            code.add(XOR, other, target);
        }
    }

    private void shift(Opcode opcode, Expr count, Register target) {
        if (count instanceof Const fixed) {
            if (fixed.value() % 16 != 0) {
                code.add(opcode, target, new Immediate(fixed.value() % 16));
            }
            return;
        }
        // The CPU takes a count of zero to mean sixteen.
        String done = code.newLabel();
        code.move(WORD, source(WORD, count), R0);
        if (count.max() > 15) {
            code.add(ANDI, R0, new Immediate(15));
        }
        code.add(new Jump(Relation.EQUAL, done));
        code.add(opcode, target, new Immediate(0));
        code.add(new Item.Label(done));
    }

    /** Multiplies or divides in R0 and R1, moving out of the way whatever R1 holds. */
    private void pairInto(Binary binary, Register target) {
        Optional<Register> shelter =
                workspace.isBusy(R1) && !target.equals(R1) ? Optional.of(workspace.borrowAside()) : Optional.empty();
        shelter.ifPresent(register -> code.move(WORD, R1, register));
        workspace.hold(R1);
        if (binary.op() == Op.MULTIPLY) {
            multiply(binary);
        } else {
            divide(binary);
        }
        boolean quotient = binary.op() == Op.DIVIDE_SIGNED || binary.op() == Op.DIVIDE_UNSIGNED;
        code.move(WORD, quotient ? R0 : R1, target);
        shelter.ifPresent(register -> code.move(WORD, register, R1));
    }

    private void multiply(Binary given) {
        Binary product = need(WORD, given.right()) > need(WORD, given.left()) ? Shapes.swapped(given) : given;
        Operand left = source(WORD, product.left(), R1);
        intoR0(product.right());
        code.add(MPY, left, R0);
    }

    /** DIV by zero changes nothing, which leaves just the quotient and the remainder that Orders defines. */
    private void divide(Binary binary) {
        Expr divisor = leftInto(WORD, binary, R1);
        if (Division.isNeededBy(binary)) {
            intoR0(divisor);
            code.add(Operation.call(Division.NAME));
        } else {
            Operand operand = source(WORD, divisor);
            code.add(CLR, R0);
            code.add(DIV, operand, R0);
        }
    }

    private void intoR0(Expr tree) {
        if (isImmediate(WORD, tree)) {
            load(WORD, tree, R0);
        } else {
            code.move(WORD, source(WORD, tree), R0);
        }
    }

    /** Whether an addressing mode reaches the value, at most after working out an address or a wider value. */
    private boolean isOperand(Width width, Expr tree) {
        if (tree instanceof Binary binary) {
            return width == BYTE
                    && (binary.op() == Op.SHIFT_RIGHT_UNSIGNED || binary.op() == Op.SHIFT_RIGHT_SIGNED)
                    && Shapes.is(binary.right(), 8, WORD);
        }
        return (tree instanceof Read || tree instanceof Load) && (width == BYTE || !isStoredByte(tree));
    }

    private boolean isStoredByte(Expr tree) {
        return tree instanceof Load load && load.width() == BYTE
                || tree instanceof Read read && workspace.location(read.local()).form() == BYTE;
    }

    private boolean reads(Expr tree, Register register) {
        return workspace.reads(tree, workspace.slot(register));
    }

    private static boolean isIndexed(Expr address) {
        return address instanceof Binary sum
                && sum.op() == Op.ADD
                && Shapes.constant(sum.right()).isPresent();
    }

    private static boolean isImmediate(Width width, Expr tree) {
        return tree instanceof Const || width == WORD && tree instanceof Expr.Address;
    }

    private static Immediate immediate(Width width, Expr constant) {
        return width == BYTE
                ? new Immediate((constant.max() & 0xFF) << 8)
                : new Immediate(Shapes.constant(constant).orElseThrow());
    }

    private static Optional<Opcode> step(Const step) {
        return Optional.ofNullable(Map.of(1, INC, 2, INCT, -1, DEC, -2, DECT).get(step.signed()));
    }
}
