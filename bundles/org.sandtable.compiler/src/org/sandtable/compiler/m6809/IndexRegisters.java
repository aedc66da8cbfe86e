package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.U;
import static org.sandtable.compiler.m6809.Register.X;
import static org.sandtable.compiler.m6809.Register.Y;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sandtable.compiler.codegen.Colouring;
import org.sandtable.compiler.codegen.Interference;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Liveness;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Width;

/** Decides which of a function's locals live in U and Y, and in which registers its parameters arrive. */
final class IndexRegisters {
    /** U comes first, as loading, storing and comparing Y take a prefix. */
    static final List<Register> HOMES = List.of(U, Y);

    // Roughly the bytes that a register saves over a cell. Arithmetic on one needs a transfer, so any read costs one.
    private static final int READ = -1;
    private static final int WHOLE_OPERAND = 1;
    private static final int COMPARED = 1;
    private static final int ADDRESS = 3;
    private static final int STEPPED = 4;
    private static final int ADDED_TO = 2;
    private static final int WORTH_A_REGISTER = 3;

    private final Function function;
    private final Map<String, Linkage> callees;
    private final Map<Local, Integer> gains = new LinkedHashMap<>();
    private final Set<Local> pointers = new HashSet<>();
    private final Map<Register, BitSet> barred = Map.of(U, new BitSet(), Y, new BitSet());
    private final Map<Local, Register> homes;

    IndexRegisters(Function function, Interference graph, Map<String, Linkage> callees) {
        this.function = function;
        this.callees = callees;
        var loops = new Loops(function);
        for (Block block : function.blocks()) {
            weigh(block, loops.weight(block));
            barAcrossCalls(block, graph.liveness());
        }
        var colouring = new Colouring<Register>(graph);
        gains.keySet().stream()
                .filter(local -> local.width() == Width.WORD && gains.get(local) >= WORTH_A_REGISTER)
                .sorted(Comparator.comparing(gains::get).reversed())
                .forEach(local -> colouring.choose(local, openTo(local)));
        homes = colouring.colours();
    }

    Map<Local, Register> homes() {
        return homes;
    }

    /** Whether the local goes into addresses, so that X is a better place to work it out than D. */
    boolean isPointer(Local local) {
        return pointers.contains(local);
    }

    /** A parameter that lives in U or Y arrives there. The first of the others share B, A, X and D. */
    Map<Local, Register> passedIn() {
        var passedIn = new LinkedHashMap<Local, Register>();
        Set<Register> taken = Register.parts();
        function.parameters().stream()
                .sorted(Comparator.comparing(Local::width).thenComparing(parameter -> !isPointer(parameter)))
                .forEach(parameter -> suiting(parameter).stream()
                        .filter(register -> !register.overlaps(taken))
                        .findFirst()
                        .ifPresent(register -> {
                            passedIn.put(parameter, register);
                            taken.addAll(Register.parts(register));
                        }));
        return passedIn;
    }

    private List<Register> suiting(Local parameter) {
        if (homes.containsKey(parameter)) {
            return List.of(homes.get(parameter));
        }
        if (parameter.width() == Width.BYTE) {
            return List.of(B, A);
        }
        return isPointer(parameter) ? List.of(X, D) : List.of(D, X);
    }

    private List<Register> openTo(Local local) {
        return HOMES.stream().filter(home -> !barred.get(home).get(local.id())).toList();
    }

    private void weigh(Block block, int weight) {
        for (Instruction instruction : block.instructions()) {
            if (instruction instanceof Instruction.Store store) {
                weighAddress(store.address(), weight);
            } else if (instruction instanceof Instruction.Assign assign
                    && Sum.of(assign.value()).isNear(Sum.of(new Read(assign.target())))) {
                gains.merge(assign.target(), STEPPED * weight, Integer::sum);
            } else if (instruction instanceof Instruction.Assign assign
                    && Sum.of(assign.value()).terms().contains(new Read(assign.target()))) {
                gains.merge(assign.target(), ADDED_TO * weight, Integer::sum);
            }
            if (!(instruction instanceof Mark)) {
                instruction.operands().forEach(operand -> weighOperand(operand, weight));
            }
        }
        for (Expr operand : block.exit().operands()) {
            weighOperand(operand, weight);
            gain(operand, COMPARED * weight);
        }
    }

    private void weighOperand(Expr operand, int weight) {
        gain(operand, WHOLE_OPERAND * weight);
        operand.forEachNode(node -> {
            gain(node, READ * weight);
            if (node instanceof Load load) {
                weighAddress(load.address(), weight);
            }
        });
    }

    private void weighAddress(Expr address, int weight) {
        Sum sum = Sum.of(address);
        for (Expr term : sum.terms()) {
            if (term instanceof Read read
                    && (sum.global().isEmpty() || sum.terms().size() == 1)) {
                gain(read, ADDRESS * weight);
                pointers.add(read.local());
            }
        }
    }

    private void gain(Expr tree, int amount) {
        if (tree instanceof Read read) {
            gains.merge(read.local(), amount, Integer::sum);
        }
    }

    private void barAcrossCalls(Block block, Liveness liveness) {
        List<BitSet> live = liveness.within(block);
        for (int i = 0; i < block.instructions().size(); i++) {
            if (block.instructions().get(i) instanceof Instruction.Call call) {
                BitSet across = live.get(i + 1);
                call.result().ifPresent(result -> across.clear(result.id()));
                barAcross(call, across);
            }
        }
    }

    /** An argument may stay in the register in which it is passed, if the callee leaves that alone. */
    private void barAcross(Instruction.Call call, BitSet across) {
        Linkage callee = callees.get(call.callee());
        callee.clobbered().forEach(register -> barred.get(register).or(across));
        callee.passedIn().forEach((parameter, register) -> {
            if (HOMES.contains(register)) {
                var displaced = (BitSet) across.clone();
                Expr argument = call.arguments().get(callee.parameters().indexOf(parameter));
                if (argument instanceof Read read && !parameter.pinned()) {
                    displaced.clear(read.local().id());
                }
                barred.get(register).or(displaced);
            }
        });
    }
}
