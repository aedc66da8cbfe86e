package org.sandtable.compiler.jvm;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.RETURN;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;

/** Writes one function as a method. The code is kept short, as a method cannot pass 64K. */
final class FunctionWriter implements Instruction.Visitor, Exit.Visitor {
    private final ProgramClass program;
    private final Function function;
    private final Bytecode code;
    private final TreeWriter trees;
    private final Map<Integer, Label> labels = new HashMap<>();
    private final Label outOfBounds = new Label();
    private boolean checksBounds;
    private Label next;

    FunctionWriter(ProgramClass program, Function function, Map<Global, Integer> addresses, Bytecode code) {
        this.program = program;
        this.function = function;
        this.code = code;
        trees = new TreeWriter(function, addresses, code);
    }

    void write() {
        List<Block> blocks = function.blocks();
        blocks.forEach(block -> labels.put(block.label(), new Label()));
        if (!function.callees().isEmpty()) {
            // Calls alone can take for ever, if each function makes several.
            lap(program.sites().addLap(function.position()));
        }
        Map<Integer, Integer> laps = numberLoops();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            next = i + 1 < blocks.size() ? labels.get(blocks.get(i + 1).label()) : outOfBounds;
            code.visitLabel(labels.get(block.label()));
            if (laps.containsKey(block.label())) {
                lap(laps.get(block.label()));
            }
            block.instructions().forEach(instruction -> instruction.accept(this));
            block.exit().accept(this);
        }
        if (checksBounds) {
            code.visitLabel(outOfBounds);
            code.pushExecution();
            code.support("outside");
            code.visitInsn(ATHROW);
        }
        code.keepApart();
        code.finish();
    }

    /** The lap of each loop, by its first block. Outer loops start earlier, so they are numbered later. */
    private Map<Integer, Integer> numberLoops() {
        var laps = new HashMap<Integer, Integer>();
        for (List<Block> loop : Lists.reverse(new Loops(function).all())) {
            laps.put(loop.get(0).label(), program.sites().addLap(firstPosition(loop)));
        }
        return laps;
    }

    private Position firstPosition(List<Block> blocks) {
        return blocks.stream()
                .flatMap(block -> block.instructions().stream())
                .filter(Mark.class::isInstance)
                .map(mark -> ((Mark) mark).position())
                .findFirst()
                .orElse(function.position());
    }

    private void lap(int lap) {
        code.pushExecution();
        code.push(lap);
        code.support("lap");
    }

    @Override
    public void assign(Instruction.Assign assign) {
        trees.push(assign.value(), assign.target().width());
        trees.popInto(assign.target());
    }

    @Override
    public void store(Instruction.Store store) {
        trees.pushMemory();
        store.operands().forEach(trees::push);
        if (store.width() == Width.BYTE) {
            code.visitInsn(BASTORE);
        } else {
            code.support("storeWord");
        }
    }

    @Override
    public void call(Instruction.Call call) {
        Callable callee = program.callable(call.callee());
        code.pushExecution();
        for (int i = 0; i < call.arguments().size(); i++) {
            trees.push(call.arguments().get(i), callee.parameters().get(i).width());
        }
        program.invoke(callee, code);
        if (callee.result().isPresent()) {
            call.result().ifPresentOrElse(trees::popInto, () -> code.visitInsn(POP));
        }
    }

    @Override
    public void copy(Instruction.Copy copy) {
        changeArea(copy, copy.size(), "copy");
    }

    @Override
    public void clear(Instruction.Clear clear) {
        changeArea(clear, clear.size(), "clear");
    }

    private void changeArea(Instruction instruction, int size, String support) {
        trees.pushMemory();
        instruction.operands().forEach(trees::push);
        code.push(size);
        code.support(support);
    }

    @Override
    public void mark(Mark mark) {
        if (mark.kind() == Mark.Kind.BOUNDS) {
            checkBounds(mark);
        } else if (mark.kind() == Mark.Kind.DIVISOR) {
            checkDivisor(mark);
        } else if (program.sites().isReported(mark.kind())) {
            report(mark);
        }
    }

    /** All of a method's checks share one way out, to which they bring the site, the index and the length. */
    private void checkBounds(Mark mark) {
        checksBounds = true;
        code.push(program.sites().add(mark));
        mark.operands().forEach(trees::push);
        code.visitInsn(DUP2);
        code.visitJumpInsn(IF_ICMPGE, outOfBounds);
        code.visitInsn(POP2);
        code.visitInsn(POP);
    }

    private void checkDivisor(Mark mark) {
        var fine = new Label();
        trees.push(mark.operands().get(0));
        code.visitJumpInsn(IFNE, fine);
        code.pushExecution();
        code.push(program.sites().add(mark));
        code.support("divideByZero");
        code.visitLabel(fine);
    }

    private void report(Mark mark) {
        code.pushExecution();
        for (Expr operand : mark.operands()) {
            trees.push(operand);
            code.support("operand");
        }
        code.push(program.sites().add(mark));
        code.support("pass");
    }

    @Override
    public void jump(Exit.Jump jump) {
        if (labels.get(jump.target()) != next) {
            code.visitJumpInsn(GOTO, labels.get(jump.target()));
        }
    }

    @Override
    public void branch(Exit.Branch either) {
        Exit.Branch branch = labels.get(either.ifTrue()) == next ? either.negated() : either;
        trees.push(branch.left(), branch.relation().isSigned());
        trees.push(branch.right(), branch.relation().isSigned());
        code.visitJumpInsn(opcodeOf(branch.relation()), labels.get(branch.ifTrue()));
        jump(new Exit.Jump(branch.ifFalse()));
    }

    private static int opcodeOf(Relation relation) {
        return switch (relation) {
            case EQUAL -> IF_ICMPEQ;
            case NOT_EQUAL -> IF_ICMPNE;
            case LESS, LOWER -> IF_ICMPLT;
            case GREATER_OR_EQUAL, HIGHER_OR_SAME -> IF_ICMPGE;
            case GREATER, HIGHER -> IF_ICMPGT;
            case LESS_OR_EQUAL, LOWER_OR_SAME -> IF_ICMPLE;
        };
    }

    @Override
    public void leave(Exit.Return leave) {
        leave.value().ifPresent(value -> trees.push(value, function.result().orElseThrow()));
        code.visitInsn(leave.value().isPresent() ? IRETURN : RETURN);
    }
}
