package org.sandtable.compiler.jvm;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Type;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.LinkException;

/**
 * The class that a program becomes, with a method for each function. The methods are numbered, so no name or text from
 * the source is in the class. It is hidden, so it goes when the last execution has.
 */
final class ProgramClass {
    private static final String NAME = Bytecode.BASE + "$Compiled";
    private static final String CONSTRUCTOR =
            Type.getMethodDescriptor(Type.VOID_TYPE, Type.getType(JvmExecution.Start.class));

    private final Program program;
    private final Sites sites;
    private final Map<String, String> methods = new HashMap<>();
    private final Constructor<? extends JvmExecution> constructor;

    ProgramClass(Program program, Map<Global, Integer> addresses, Set<Mark.Kind> reported) throws LinkException {
        this.program = program;
        sites = new Sites(reported);
        var writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(V17, ACC_FINAL, NAME, null, Bytecode.BASE, null);
        for (Callable callable : program.callables()) {
            if (!(callable instanceof Function function)) {
                throw new LinkException("'" + callable.name() + "' is in assembly language, which the JVM cannot run.");
            }
            String method = "f" + methods.size();
            methods.put(function.name(), method);
            var code = new Bytecode(writer.visitMethod(ACC_PRIVATE, method, descriptor(function), null, null));
            new FunctionWriter(this, function, addresses, code).write();
        }
        writeConstructor(new Bytecode(writer.visitMethod(0, "<init>", CONSTRUCTOR, null, null)));
        writeEnter(new Bytecode(writer.visitMethod(0, "enter", "(I[I)I", null, null)));
        constructor = define(bytes(writer));
    }

    Sites sites() {
        return sites;
    }

    Callable callable(String name) {
        return program.callable(name);
    }

    int entryPoint(String name, int argumentCount) {
        int index = program.entryPoints().indexOf(name);
        if (index < 0 || program.callable(name).parameters().size() != argumentCount) {
            throw new IllegalArgumentException("No entry point " + name + " takes " + argumentCount + " arguments");
        }
        return index;
    }

    JvmExecution instantiate(JvmExecution.Start start) {
        try {
            return constructor.newInstance(start);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The execution and the arguments are on the stack. */
    void invoke(Callable callee, Bytecode code) {
        code.visitMethodInsn(INVOKESPECIAL, NAME, methods.get(callee.name()), descriptor(callee), false);
    }

    private static String descriptor(Callable callable) {
        return "(" + "I".repeat(callable.parameters().size()) + ")"
                + (callable.result().isPresent() ? "I" : "V");
    }

    private static void writeConstructor(Bytecode code) {
        code.pushExecution();
        code.visitVarInsn(ALOAD, 1);
        code.visitMethodInsn(INVOKESPECIAL, Bytecode.BASE, "<init>", CONSTRUCTOR, false);
        code.visitInsn(RETURN);
        code.finish();
    }

    private void writeEnter(Bytecode code) {
        for (int index = 0; index < program.entryPoints().size(); index++) {
            Callable entryPoint = program.callable(program.entryPoints().get(index));
            var next = new Label();
            code.visitVarInsn(ILOAD, 1);
            code.push(index);
            code.visitJumpInsn(IF_ICMPNE, next);
            code.pushExecution();
            for (int i = 0; i < entryPoint.parameters().size(); i++) {
                code.visitVarInsn(ALOAD, 2);
                code.push(i);
                code.visitInsn(IALOAD);
                code.cut(entryPoint.parameters().get(i).width());
            }
            invoke(entryPoint, code);
            if (entryPoint.result().isPresent()) {
                code.visitInsn(IRETURN);
            }
            code.visitLabel(next);
        }
        code.push(0);
        code.visitInsn(IRETURN);
        code.finish();
    }

    private byte[] bytes(ClassWriter writer) throws LinkException {
        try {
            return writer.toByteArray();
        } catch (MethodTooLargeException e) {
            String function = methods.keySet().stream()
                    .filter(name -> methods.get(name).equals(e.getMethodName()))
                    .findFirst()
                    .orElse(e.getMethodName());
            throw new LinkException("The function '" + function + "' is too big for the JVM.");
        } catch (ClassTooLargeException e) {
            throw new LinkException("The program is too big for the JVM.");
        }
    }

    private static Constructor<? extends JvmExecution> define(byte[] bytes) {
        try {
            return MethodHandles.lookup()
                    .defineHiddenClass(bytes, true)
                    .lookupClass()
                    .asSubclass(JvmExecution.class)
                    .getDeclaredConstructor(JvmExecution.Start.class);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
