package org.sandtable.system.tests.backends;

import static org.sandtable.compiler.ir.Width.BYTE;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Program;

/** Runs the IR by its definition, and notes the exact marks that it passes. */
final class IrInterpreter {
    final ByteBuffer memory = ByteBuffer.allocate(0x10000);
    final List<String> marks = new ArrayList<>();

    /** The marks less the checks that passed, which an optimiser may drop. */
    final List<String> reports = new ArrayList<>();

    private final Program program;
    private final Map<Global, Integer> addresses;

    IrInterpreter(Program program, Map<Global, Integer> addresses) {
        this.program = program;
        this.addresses = addresses;
    }

    static String describe(Mark mark, ToIntFunction<Expr> values) {
        return mark.label() + " "
                + mark.operands().stream().map(values::applyAsInt).toList();
    }

    int call(String name, List<Integer> arguments) {
        Function function = (Function) program.callable(name);
        var frame = new Frame(function);
        for (int i = 0; i < arguments.size(); i++) {
            frame.set(function.parameters().get(i), arguments.get(i));
        }
        frame.jump(new Exit.Jump(function.blocks().get(0).label()));
        return frame.result;
    }

    private final class Frame implements Instruction.Visitor, Exit.Visitor, Expr.Visitor<Integer> {
        private final Function function;
        private final Map<Local, Integer> locals = new HashMap<>();
        private int result;

        Frame(Function function) {
            this.function = function;
        }

        void set(Local local, int value) {
            locals.put(local, value & local.width().mask());
        }

        int value(Expr tree) {
            return tree.accept(this);
        }

        @Override
        public Integer constant(Const constant) {
            return constant.value();
        }

        @Override
        public Integer address(Expr.Address address) {
            return addresses.get(address.global()) + address.offset();
        }

        @Override
        public Integer read(Read read) {
            return locals.get(read.local());
        }

        @Override
        public Integer load(Load load) {
            int address = value(load.address());
            return (load.width() == BYTE ? memory.get(address) : memory.getShort(address))
                    & load.width().mask();
        }

        @Override
        public Integer binary(Binary binary) {
            return binary.op().apply(value(binary.left()), value(binary.right()));
        }

        @Override
        public void assign(Instruction.Assign assign) {
            set(assign.target(), value(assign.value()));
        }

        @Override
        public void store(Instruction.Store store) {
            if (store.width() == BYTE) {
                memory.put(value(store.address()), (byte) value(store.value()));
            } else {
                memory.putShort(value(store.address()), (short) value(store.value()));
            }
        }

        @Override
        public void call(Instruction.Call call) {
            int answer = IrInterpreter.this.call(
                    call.callee(), call.arguments().stream().map(this::value).toList());
            call.result().ifPresent(local -> set(local, answer));
        }

        @Override
        public void copy(Instruction.Copy copy) {
            memory.put(value(copy.to()), memory.array(), value(copy.from()), copy.size());
        }

        @Override
        public void clear(Instruction.Clear clear) {
            memory.put(value(clear.to()), new byte[clear.size()]);
        }

        @Override
        public void mark(Mark mark) {
            if (mark.isExact()) {
                marks.add(describe(mark, this::value));
            }
            if (mark.isExact() && !isPassedCheck(mark)) {
                reports.add(describe(mark, this::value));
            }
        }

        private boolean isPassedCheck(Mark mark) {
            List<Integer> values = mark.operands().stream().map(this::value).toList();
            return mark.kind() == Mark.Kind.BOUNDS && values.get(0) < values.get(1)
                    || mark.kind() == Mark.Kind.DIVISOR && values.get(0) != 0;
        }

        @Override
        public void jump(Exit.Jump jump) {
            Block block = function.blocks().stream()
                    .filter(each -> each.label() == jump.target())
                    .findFirst()
                    .orElseThrow();
            block.instructions().forEach(instruction -> instruction.accept(this));
            block.exit().accept(this);
        }

        @Override
        public void branch(Exit.Branch branch) {
            boolean holds = branch.relation().holds(value(branch.left()), value(branch.right()));
            jump(new Exit.Jump(holds ? branch.ifTrue() : branch.ifFalse()));
        }

        @Override
        public void leave(Exit.Return leave) {
            result = value(leave.value().orElseThrow())
                    & function.result().orElseThrow().mask();
        }
    }
}
