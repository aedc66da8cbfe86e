package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.compiler.tms9900.Opcode.B;
import static org.sandtable.compiler.tms9900.Opcode.RT;
import static org.sandtable.compiler.tms9900.Opcode.S;
import static org.sandtable.compiler.tms9900.Register.R11;
import static org.sandtable.compiler.tms9900.Register.R2;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.tms9900.Operand.Indirect;

/** Turns a function's blocks into code, once its locals have homes. */
final class Selector implements Instruction.Visitor, Exit.Visitor {
    /** What a call into another workspace costs over a plain one, in bytes. */
    private static final int GATE_COST = 8;

    /** A byte of code outside any loop costs this much more than the 1 that {@link Loops} gives it for speed. */
    private static final int SIZE_COST = 3;

    private record Argument(Location parameter, Expr value) {}

    private final Survey survey;
    private final Allocation allocation;
    private final Emitter code = new Emitter();
    private final Workspace workspace;
    private final TreeSelector trees;
    private final Stores stores;
    private final Comparisons comparisons;
    private BitSet liveAfter;
    private boolean stepsSafely;
    private OptionalInt nextBlock;
    private long cost;

    Selector(Survey survey, Allocation allocation) {
        this.survey = survey;
        this.allocation = allocation;
        workspace = new Workspace(survey, allocation);
        trees = new TreeSelector(code, workspace);
        stores = new Stores(code, workspace, trees);
        comparisons = new Comparisons(code, trees);
    }

    /** The function's code, unless an expression needs more registers than the allocation leaves. */
    Optional<Draft> select() {
        List<Block> blocks = survey.function.blocks();
        var jumpedTo = new HashSet<Integer>();
        for (int i = 0; i < blocks.size(); i++) {
            OptionalInt next = labelAt(i + 1);
            blocks.get(i).exit().targets().stream()
                    .filter(target -> !next.equals(OptionalInt.of(target)))
                    .forEach(jumpedTo::add);
        }
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            int start = code.items().size();
            if (i == 0) {
                code.move(WORD, R11, link());
            }
            if (jumpedTo.contains(block.label())) {
                code.add(new Item.Label(label(block.label())));
            }
            nextBlock = labelAt(i + 1);
            select(block);
            int size = code.items().subList(start, code.items().size()).stream()
                    .mapToInt(Selector::size)
                    .sum();
            cost += (long) size * (SIZE_COST + survey.loops.weight(block));
        }
        return workspace.ranOut()
                ? Optional.empty()
                : Optional.of(new Draft(allocation, code.items(), testsResult(), cost));
    }

    private void select(Block block) {
        List<Instruction> instructions = block.instructions();
        for (int i = 0; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            liveAfter = survey.liveBefore(block, i + 1);
            stepsSafely = survey.counters.stepsSafely(block, i);
            if (!(instruction instanceof Mark)) {
                var kept = (BitSet) liveAfter.clone();
                instruction.result().ifPresent(local -> kept.clear(local.id()));
                workspace.begin(instruction.operands(), survey.liveBefore(block, i), kept);
            }
            instruction.accept(this);
        }
        workspace.begin(
                block.exit().operands(),
                survey.liveBefore(block, instructions.size()),
                survey.graph.liveness().onExit(block));
        block.exit().accept(this);
    }

    @Override
    public void assign(Instruction.Assign assign) {
        Local target = assign.target();
        stores.assign(workspace.location(target), stepsSafely ? WORD : target.width(), assign.value());
    }

    @Override
    public void store(Instruction.Store store) {
        stores.store(store.width(), store.address(), store.value());
    }

    @Override
    public void copy(Instruction.Copy copy) {
        stores.copy(copy);
    }

    @Override
    public void clear(Instruction.Clear clear) {
        stores.clear(clear);
    }

    @Override
    public void mark(Mark mark) {
        code.add(new Item.Marker(mark));
    }

    @Override
    public void call(Instruction.Call call) {
        Linkage callee = survey.callee(call.callee());
        var arguments = new ArrayList<Argument>();
        for (int i = 0; i < call.arguments().size(); i++) {
            Linkage.Parameter parameter = callee.parameters().get(i);
            Expr value = call.arguments().get(i);
            boolean whole = parameter.location().form() == WORD;
            arguments.add(new Argument(parameter.location(), whole ? Shapes.cut(value, parameter.width()) : value));
            workspace.hold(workspace.operand(parameter.slot()));
        }
        pass(arguments);
        code.add(new Call(call.callee(), callee, allocation.workspace()));
        call.result().filter(local -> liveAfter.get(local.id())).ifPresent(local -> {
            Linkage.Result result = callee.result().orElseThrow();
            workspace.begin(List.of(), liveAfter, liveAfter);
            stores.assign(workspace.location(local), local.width(), workspace.valueIn(result.slot(), result.width()));
        });
    }

    /** Fills each parameter once no other argument needs what it holds, and breaks a circle with a spare register. */
    private void pass(List<Argument> pending) {
        while (!pending.isEmpty()) {
            Optional<Argument> ready = pending.stream()
                    .filter(argument -> !isInTheWay(argument, pending))
                    .findFirst();
            if (ready.isPresent()) {
                pending.remove(ready.get());
                stores.assign(ready.get().parameter(), WORD, ready.get().value());
            } else {
                Argument first = pending.remove(0);
                Register aside = workspace.borrowAside();
                trees.into(WORD, first.value(), aside);
                pending.add(new Argument(first.parameter(), workspace.valueIn(workspace.slot(aside), WORD)));
            }
        }
    }

    private boolean isInTheWay(Argument argument, List<Argument> pending) {
        Location parameter = argument.parameter();
        boolean inPlace = argument.value() instanceof Read read
                && workspace.location(read.local()).equals(parameter);
        return !inPlace
                && pending.stream()
                        .anyMatch(other -> other != argument && workspace.reads(other.value(), parameter.slot()));
    }

    @Override
    public void jump(Exit.Jump jump) {
        if (!isNext(jump.target())) {
            code.add(new Jump(label(jump.target())));
        }
    }

    @Override
    public void branch(Exit.Branch given) {
        Exit.Branch branch = isNext(given.ifTrue()) ? given.negated() : given;
        if (branch.ifTrue() != branch.ifFalse()) {
            Relation condition = comparisons.compare(branch.relation(), branch.left(), branch.right());
            code.add(new Jump(condition, label(branch.ifTrue())));
        }
        jump(new Exit.Jump(branch.ifFalse()));
    }

    @Override
    public void leave(Exit.Return leave) {
        leave.value().ifPresent(value -> {
            Expr exact = Shapes.cut(value, survey.function.result().orElseThrow());
            if (testsResult() && Shapes.is(exact, 0, WORD)) {
                code.add(S, R2, R2);
            } else {
                trees.into(WORD, exact, R2);
            }
            if (testsResult()) {
                code.test(WORD, R2);
            }
        });
        if (link() instanceof Register register && !register.equals(R11)) {
            code.add(B, new Indirect(register));
        } else {
            code.move(WORD, link(), R11);
            code.add(RT);
        }
    }

    /** Fetching the return address from a cell would spoil the status. */
    private boolean testsResult() {
        return survey.givesVerdict && link() instanceof Register;
    }

    private Operand link() {
        return workspace.operand(allocation.link());
    }

    private boolean isNext(int label) {
        return nextBlock.equals(OptionalInt.of(label));
    }

    private OptionalInt labelAt(int index) {
        List<Block> blocks = survey.function.blocks();
        return index < blocks.size() ? OptionalInt.of(blocks.get(index).label()) : OptionalInt.empty();
    }

    private static String label(int block) {
        return "L" + block;
    }

    private static int size(Item item) {
        if (item instanceof Call call) {
            return Operation.call(call.name()).size() + (call.changesWorkspace() ? GATE_COST : 0);
        }
        return item instanceof Operation operation ? operation.size() : item instanceof Jump jump ? jump.size() : 0;
    }
}
