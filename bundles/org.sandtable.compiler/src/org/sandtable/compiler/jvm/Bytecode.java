package org.sandtable.compiler.jvm;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.I2C;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.SIPUSH;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.sandtable.compiler.ir.Width;

/** Writes a method, with shorthand for what all of ours need. */
final class Bytecode extends MethodVisitor {
    static final String BASE = Type.getInternalName(JvmExecution.class);

    /** In bytes: HotSpot's {@code MaxInlineSize} and {@code FreqInlineSize}. */
    private static final int INLINED_ANYWHERE = 35;

    private static final int INLINED_WHERE_HOT = 325;

    private static final Map<String, List<Method>> SUPPORT =
            Arrays.stream(JvmExecution.class.getDeclaredMethods()).collect(Collectors.groupingBy(Method::getName));

    Bytecode(MethodVisitor method) {
        super(Opcodes.ASM9, method);
        visitCode();
    }

    void push(int value) {
        if (value >= -1 && value <= 5) {
            visitInsn(ICONST_0 + value);
        } else if (value == (byte) value) {
            visitIntInsn(BIPUSH, value);
        } else if (value == (short) value) {
            visitIntInsn(SIPUSH, value);
        } else {
            visitLdcInsn(value);
        }
    }

    void pushExecution() {
        visitVarInsn(ALOAD, 0);
    }

    /** Keeps the low bits of the value on the stack. */
    void cut(Width width) {
        if (width == Width.WORD) {
            visitInsn(I2C);
        } else {
            push(width.mask());
            visitInsn(IAND);
        }
    }

    /** Calls the method of {@link JvmExecution} that has this name. */
    void support(String name) {
        Method method = SUPPORT.get(name).get(0);
        int opcode = Modifier.isStatic(method.getModifiers()) ? INVOKESTATIC : INVOKEVIRTUAL;
        visitMethodInsn(opcode, BASE, name, Type.getMethodDescriptor(method), false);
    }

    /**
     * Unless the method is tiny, ends it with enough unreachable code that HotSpot never inlines it. Inlining a game's
     * functions doubles the time for which it runs slowly at the start, and makes it no faster afterwards.
     */
    void keepApart() {
        var end = new Label();
        visitLabel(end);
        if (end.getOffset() > INLINED_ANYWHERE) {
            for (int size = end.getOffset(); size <= INLINED_WHERE_HOT; size++) {
                visitInsn(NOP);
            }
        }
    }

    /** ASM works out the sizes of the stack and the frame. */
    void finish() {
        visitMaxs(0, 0);
        visitEnd();
    }
}
