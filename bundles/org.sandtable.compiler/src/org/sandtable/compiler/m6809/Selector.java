package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.X;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;

/**
 * Chooses the instructions for one function. Every local that is not in U or Y is written to its cell here;
 * {@link DeadCode} then removes the writes that nothing reads, because the value was still in a register.
 */
final class Selector implements Instruction.Visitor, Exit.Visitor {
    private static final List<Register> SCRATCH = List.of(B, A, D, X);

    /** @param heldAtMarks for each local that a mark reads, the scratch registers that hold it at all such marks */
    record Selection(List<Item> code, Map<Local, List<Register>> heldAtMarks) {}

    private final Function function;
    private final IndexRegisters registers;
    private final Map<String, Linkage> callees;
    private final Map<Integer, Contents> onEntry;
    private final Emitter out = new Emitter();
    private final Trees trees;
    private final Stores stores;
    private final Set<Integer> passed = new HashSet<>();
    private final Map<Local, List<Register>> heldAtMarks = new LinkedHashMap<>();
    private boolean assumedTooMuch;

    private Selector(
            Function function, IndexRegisters registers, Map<String, Linkage> callees, Map<Integer, Contents> onEntry) {
        this.function = function;
        this.registers = registers;
        this.callees = callees;
        this.onEntry = onEntry;
        trees = new Trees(out, function.name(), registers.homes());
        stores = new Stores(out, trees);
    }

    /** A loop starts with what the registers hold on the way in; if the way round has less, all is done again. */
    static Selection select(Function function, IndexRegisters registers, Map<String, Linkage> callees) {
        var onEntry = new HashMap<Integer, Contents>();
        Selector selector;
        do {
            selector = new Selector(function, registers, callees, onEntry);
            selector.selectAll();
        } while (selector.assumedTooMuch);
        return new Selection(selector.out.code(), selector.heldAtMarks);
    }

    private void selectAll() {
        registers.passedIn().forEach(this::receive);
        flowTo(function.blocks().get(0).label());
        for (Block block : function.blocks()) {
            passed.add(block.label());
            if (onEntry.containsKey(block.label())) {
                out.startBlock(label(block.label()), onEntry.get(block.label()));
                block.instructions().forEach(instruction -> instruction.accept(this));
                block.exit().accept(this);
            }
        }
    }

    @Override
    public void assign(Instruction.Assign assign) {
        Local target = assign.target();
        Register home = registers.homes().get(target);
        if (home != null) {
            trees.load(home, assign.value());
            written(target, trees.holds(D, assign.value()) ? D : home);
        } else {
            written(
                    target,
                    stores.store(target.width(), trees.cell(target), assign.value(), registers.isPointer(target)));
        }
    }

    @Override
    public void store(Instruction.Store store) {
        stores.store(store.width(), store.address(), store.value());
    }

    @Override
    public void copy(Instruction.Copy copy) {
        stores.copy(copy.to(), copy.from(), copy.size());
    }

    @Override
    public void clear(Instruction.Clear clear) {
        stores.clear(clear.to(), clear.size());
    }

    @Override
    public void call(Instruction.Call call) {
        Linkage callee = callees.get(call.callee());
        var moves = new Moves(out, trees);
        for (int i = 0; i < call.arguments().size(); i++) {
            Local parameter = callee.parameters().get(i);
            Expr argument = call.arguments().get(i);
            if (callee.passedIn().containsKey(parameter)) {
                moves.add(callee.passedIn().get(parameter), argument);
            } else {
                stores.store(parameter.width(), new Operand.Cell(callee.name(), parameter), argument, false);
            }
        }
        moves.emit();
        out.add(new Call(callee));
        call.result().ifPresent(result -> receive(result, Register.accumulator(result.width())));
    }

    @Override
    public void mark(Mark mark) {
        if (mark.kind() == Mark.Kind.STATEMENT) {
            out.contents().forgetVariables();
        }
        mark.operands()
                .forEach(operand -> operand.forEachLocal(local -> heldAtMarks
                        .computeIfAbsent(local, key -> new ArrayList<>(SCRATCH))
                        .removeIf(register ->
                                register.width() != local.width() || !trees.holds(register, new Read(local)))));
        out.add(new Item.Marker(mark));
    }

    @Override
    public void jump(Exit.Jump jump) {
        jumpTo(Condition.BRA, jump.target());
    }

    @Override
    public void branch(Exit.Branch branch) {
        jumpTo(new Comparisons(out, trees).compare(branch.relation(), branch.left(), branch.right()), branch.ifTrue());
        jumpTo(Condition.BRA, branch.ifFalse());
    }

    @Override
    public void leave(Exit.Return leave) {
        leave.value()
                .ifPresent(value ->
                        trees.load(Register.accumulator(function.result().orElseThrow()), value));
        out.add(new Step(Operation.RTS));
    }

    /** Takes a local's value from the register in which it arrives to its home. */
    private void receive(Local local, Register register) {
        Register home = registers.homes().get(local);
        if (home == null) {
            out.add(Operation.ST, register, trees.cell(local));
        } else if (home != register) {
            out.add(Step.transfer(register, home));
        }
        written(local, register);
    }

    private void written(Local local, Register source) {
        out.contents().forgetLocal(local);
        if (SCRATCH.contains(source)) {
            out.contents().remember(source, new Read(local));
        }
    }

    private void jumpTo(Condition condition, int block) {
        out.add(new Jump(condition, label(block)));
        flowTo(block);
    }

    private void flowTo(int block) {
        Contents known = onEntry.putIfAbsent(block, out.contents().copy());
        boolean changed = known == null || known.meet(out.contents());
        assumedTooMuch |= changed && passed.contains(block);
    }

    private static String label(int block) {
        return "L" + block;
    }
}
