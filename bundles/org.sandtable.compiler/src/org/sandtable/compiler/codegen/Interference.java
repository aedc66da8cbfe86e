package org.sandtable.compiler.codegen;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Liveness;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;

/**
 * Which of a function's locals may not share a home, which would like to, and how much each is used. An instruction's
 * result may share with an operand that dies there. Parameters never share, as a caller writes them all.
 */
public final class Interference {
    private static final class Node {
        final Local local;
        final Set<Local> neighbours = new LinkedHashSet<>();
        final Set<Local> partners = new LinkedHashSet<>();
        final Set<String> calleesOutlived = new LinkedHashSet<>();
        int weight;

        Node(Local local) {
            this.local = local;
        }
    }

    private final Map<Integer, Node> nodes = new LinkedHashMap<>();
    private final Liveness liveness;

    public Interference(Function function) {
        liveness = new Liveness(function);
        function.locals().forEach(local -> nodes.put(local.id(), new Node(local)));
        for (Local parameter : function.parameters()) {
            node(parameter).weight++;
            function.parameters().forEach(other -> separate(node(parameter), node(other)));
        }
        var loops = new Loops(function);
        function.blocks().forEach(block -> add(block, loops.weight(block)));
    }

    public Liveness liveness() {
        return liveness;
    }

    /** Every local, the most used first. */
    public List<Local> byWeight() {
        return nodes.values().stream()
                .map(node -> node.local)
                .sorted(Comparator.comparingInt(this::weight).reversed())
                .toList();
    }

    /** Its reads and writes, each by {@link Loops#weight}. Marks run no code, and do not count. */
    public int weight(Local local) {
        return node(local).weight;
    }

    /** The locals that need another home than this one's. */
    public Set<Local> neighbours(Local local) {
        return Collections.unmodifiableSet(node(local).neighbours);
    }

    /** The locals with which sharing a home saves a move, as in {@code a = b} and {@code a = b + 1}. */
    public Set<Local> partners(Local local) {
        return Collections.unmodifiableSet(node(local).partners);
    }

    /** The callees during which the local must keep its value. */
    public Set<String> calleesOutlived(Local local) {
        return Collections.unmodifiableSet(node(local).calleesOutlived);
    }

    private void add(Block block, int weight) {
        List<BitSet> live = liveness.within(block);
        for (int i = 0; i < block.instructions().size(); i++) {
            Instruction instruction = block.instructions().get(i);
            if (!(instruction instanceof Mark)) {
                count(instruction.operands(), weight);
                instruction.result().ifPresent(result -> node(result).weight += weight);
                connect(instruction, live.get(i + 1));
            }
        }
        count(block.exit().operands(), weight);
    }

    private void count(List<Expr> operands, int weight) {
        operands.forEach(operand -> operand.forEachLocal(local -> node(local).weight += weight));
    }

    private void connect(Instruction instruction, BitSet liveAfter) {
        instruction.result().map(this::node).ifPresent(result -> {
            liveAfter.clear(result.local.id());
            liveAfter.stream().forEach(id -> separate(result, nodes.get(id)));
        });
        if (instruction instanceof Instruction.Call call) {
            liveAfter.stream().forEach(id -> nodes.get(id).calleesOutlived.add(call.callee()));
        } else if (instruction instanceof Instruction.Assign assign
                && leftmost(assign.value()) instanceof Expr.Read source) {
            node(assign.target()).partners.add(source.local());
            node(source.local()).partners.add(assign.target());
        }
    }

    private static Expr leftmost(Expr tree) {
        return tree instanceof Expr.Binary binary ? leftmost(binary.left()) : tree;
    }

    private static void separate(Node one, Node other) {
        if (one != other) {
            one.neighbours.add(other.local);
            other.neighbours.add(one.local);
        }
    }

    private Node node(Local local) {
        return nodes.get(local.id());
    }
}
