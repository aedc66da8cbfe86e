package org.sandtable.compiler.jvm;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.BALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IXOR;

import java.util.Map;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;

/** Writes the code of one function's expressions. Each leaves its value on the stack as 0 to 65,535. */
final class TreeWriter implements Expr.Visitor<Void> {
    private final Bytecode code;
    private final Map<Global, Integer> addresses;
    private final Slots slots;

    /** Starts the method by fetching the memory. */
    TreeWriter(Function function, Map<Global, Integer> addresses, Bytecode code) {
        this.code = code;
        this.addresses = addresses;
        slots = new Slots(function);
        code.pushExecution();
        code.visitFieldInsn(GETFIELD, Bytecode.BASE, "memory", "[B");
        code.visitVarInsn(ASTORE, slots.ofMemory());
    }

    void push(Expr tree) {
        tree.accept(this);
    }

    void push(Expr tree, Width width) {
        push(tree);
        if (tree.max() > width.mask()) {
            code.cut(width);
        }
    }

    void push(Expr tree, boolean signed) {
        if (signed && tree instanceof Expr.Const constant) {
            code.push(constant.signed());
            return;
        }
        push(tree);
        if (signed && tree.max() > Short.MAX_VALUE) {
            code.visitInsn(I2S);
        }
    }

    void pushMemory() {
        code.visitVarInsn(ALOAD, slots.ofMemory());
    }

    void popInto(Local local) {
        code.visitVarInsn(ISTORE, slots.of(local));
    }

    @Override
    public Void constant(Expr.Const constant) {
        code.push(constant.value());
        return null;
    }

    @Override
    public Void address(Expr.Address address) {
        return constant(new Expr.Const(addresses.get(address.global()) + address.offset()));
    }

    @Override
    public Void read(Expr.Read read) {
        code.visitVarInsn(ILOAD, slots.of(read.local()));
        return null;
    }

    @Override
    public Void load(Expr.Load load) {
        pushMemory();
        push(load.address());
        if (load.width() == Width.BYTE) {
            code.visitInsn(BALOAD);
            code.cut(Width.BYTE);
        } else {
            code.support("loadWord");
        }
        return null;
    }

    @Override
    public Void binary(Expr.Binary binary) {
        Op op = binary.op();
        Expr right = binary.right();
        boolean signed = op == Op.DIVIDE_SIGNED || op == Op.REMAINDER_SIGNED || op == Op.SHIFT_RIGHT_SIGNED;
        push(binary.left(), signed);
        push(right, signed);
        switch (op) {
            case ADD -> code.visitInsn(IADD);
            case SUBTRACT -> code.visitInsn(ISUB);
            case MULTIPLY -> code.visitInsn(IMUL);
            case DIVIDE_SIGNED, DIVIDE_UNSIGNED -> divide(right, IDIV, "divide");
            case REMAINDER_SIGNED, REMAINDER_UNSIGNED -> divide(right, IREM, "remainder");
            case AND -> code.visitInsn(IAND);
            case OR -> code.visitInsn(IOR);
            case XOR -> code.visitInsn(IXOR);
            case SHIFT_LEFT -> shift(right, ISHL);
            case SHIFT_RIGHT_SIGNED, SHIFT_RIGHT_UNSIGNED -> shift(right, ISHR);
        }
        if (binary.max() == Width.WORD.mask()) {
            code.cut(Width.WORD);
        }
        return null;
    }

    private void divide(Expr divisor, int opcode, String allowingZero) {
        if (divisor instanceof Expr.Const constant && constant.value() != 0) {
            code.visitInsn(opcode);
        } else {
            code.support(allowingZero);
        }
    }

    private void shift(Expr count, int opcode) {
        if (count.max() > 15) {
            code.push(15);
            code.visitInsn(IAND);
        }
        code.visitInsn(opcode);
    }
}
