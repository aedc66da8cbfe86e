package org.sandtable.compiler.optimise;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Liveness;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Relation;

/**
 * How large each local can grow, taken as unsigned, going by the branches and the checked indexes on the way. Only a
 * program that has indexed outside an array can prove it wrong.
 */
final class Ranges {
    private static final int TOP = 0xFFFF;

    /** After so many rounds a range that still grows is given up. */
    private static final int PATIENCE = 30;

    private record Range(int least, int most) {
        static Range upTo(int most) {
            return new Range(0, most);
        }

        /** The 16 bits of the numbers between two bounds. */
        static Range wrapped(long least, long most) {
            return least >> Short.SIZE == most >> Short.SIZE
                    ? new Range((int) least & TOP, (int) most & TOP)
                    : upTo(TOP);
        }

        Range join(Range other) {
            return new Range(Math.min(least, other.least), Math.max(most, other.most));
        }
    }

    /** A local that is left out may hold anything, or is dead. */
    private final Map<Integer, Map<Local, Range>> onEntry = new HashMap<>();

    /** The numbers at which a growing range is likely to stop. */
    private final NavigableSet<Integer> stops = new TreeSet<>();

    private final Map<Local, Integer> written = new HashMap<>();

    private final Liveness liveness;

    Ranges(Function function) {
        liveness = new Liveness(function);
        function.blocks().forEach(this::noteStops);
        onEntry.put(function.blocks().get(0).label(), Map.of());
        for (int round = 0; spread(function); round++) {
            if (round == PATIENCE) {
                stops.clear();
            }
        }
    }

    /** A bound on every value that the local is given, before that is cut to its width. */
    int most(Local local) {
        return written.getOrDefault(local, TOP);
    }

    private void noteStops(Block block) {
        Stream.concat(
                        block.instructions().stream()
                                .filter(Ranges::isBounds)
                                .flatMap(mark -> mark.operands().stream()),
                        block.exit().operands().stream())
                .filter(Const.class::isInstance)
                .forEach(limit -> stops.addAll(List.of(limit.max() - 1 & TOP, limit.max(), limit.max() + 1 & TOP)));
    }

    private boolean spread(Function function) {
        boolean grew = false;
        var passed = new HashSet<Integer>();
        for (Block block : function.blocks()) {
            passed.add(block.label());
            if (onEntry.containsKey(block.label())) {
                var known = new HashMap<>(onEntry.get(block.label()));
                block.instructions().forEach(instruction -> learn(instruction, known));
                for (int target : block.exit().targets()) {
                    grew |= enter(target, along(block.exit(), target, known), passed.contains(target));
                }
            }
        }
        return grew;
    }

    private boolean enter(int label, Map<Local, Range> arriving, boolean backwards) {
        var joined = new HashMap<>(onEntry.getOrDefault(label, arriving));
        BitSet live = liveness.onEntry(label);
        joined.keySet().removeIf(local -> !live.get(local.id()) || !arriving.containsKey(local));
        joined.replaceAll(
                (local, old) -> backwards ? widened(old, arriving.get(local)) : old.join(arriving.get(local)));
        return !joined.equals(onEntry.put(label, joined));
    }

    /** Leaps to the next stop, as following a loop turn by turn would take too long. */
    private Range widened(Range old, Range next) {
        return new Range(
                next.least < old.least ? Objects.requireNonNullElse(stops.floor(next.least), 0) : old.least,
                next.most > old.most ? Objects.requireNonNullElse(stops.ceiling(next.most), TOP) : old.most);
    }

    private void learn(Instruction instruction, Map<Local, Range> known) {
        if (isBounds(instruction)) {
            limit(
                    instruction.operands().get(0),
                    Relation.LOWER,
                    instruction.operands().get(1),
                    known);
        }
        instruction.result().ifPresent(local -> {
            Range value = instruction instanceof Instruction.Assign assign && !local.pinned()
                    ? of(assign.value(), known)
                    : Range.upTo(TOP);
            written.merge(local, value.most, Math::max);
            known.put(
                    local,
                    value.most <= local.width().mask()
                            ? value
                            : Range.upTo(local.width().mask()));
        });
    }

    private static Map<Local, Range> along(Exit exit, int target, Map<Local, Range> known) {
        var limited = new HashMap<>(known);
        if (exit instanceof Exit.Branch branch && branch.ifTrue() != branch.ifFalse()) {
            Relation relation = target == branch.ifTrue()
                    ? branch.relation()
                    : branch.relation().negated();
            limit(branch.left(), relation, branch.right(), limited);
            limit(branch.right(), relation.swapped(), branch.left(), limited);
        }
        return limited;
    }

    private static void limit(Expr tree, Relation relation, Expr other, Map<Local, Range> known) {
        if (!(tree instanceof Read read) || read.local().pinned()) {
            return;
        }
        Range own = of(tree, known);
        Range bound = of(other, known);
        if (relation.isSigned() && Math.max(own.most, bound.most) > Short.MAX_VALUE) {
            return;
        }
        Range allowed =
                switch (relation.unsigned()) {
                    case LOWER -> Range.upTo(bound.most - 1);
                    case LOWER_OR_SAME -> Range.upTo(bound.most);
                    case HIGHER -> new Range(bound.least + 1, TOP);
                    case HIGHER_OR_SAME -> new Range(bound.least, TOP);
                    case NOT_EQUAL -> new Range(bound.most == 0 ? 1 : 0, TOP);
                    default -> bound;
                };
        // If nothing is allowed, the program does not come this way, and the nearest number serves as well as any.
        int least = Math.min(Math.max(own.least, allowed.least), TOP);
        int most = Math.max(Math.min(own.most, allowed.most), 0);
        int nearest = own.most < allowed.least ? least : most;
        known.put(read.local(), least <= most ? new Range(least, most) : new Range(nearest, nearest));
    }

    private static Range of(Expr tree, Map<Local, Range> known) {
        if (tree instanceof Const number) {
            return new Range(number.value(), number.value());
        }
        if (tree instanceof Read read) {
            return known.getOrDefault(read.local(), Range.upTo(tree.max()));
        }
        if (!(tree instanceof Binary binary)) {
            return Range.upTo(tree.max());
        }
        Range a = of(binary.left(), known);
        Range b = of(binary.right(), known);
        return switch (binary.op()) {
            case ADD -> Range.wrapped(a.least + b.least, a.most + b.most);
            case SUBTRACT -> Range.wrapped(a.least - b.most, a.most - b.least);
            case MULTIPLY -> Range.wrapped((long) a.least * b.least, (long) a.most * b.most);
            default -> Range.upTo(tree.max());
        };
    }

    private static boolean isBounds(Instruction instruction) {
        return instruction instanceof Mark mark && mark.kind() == Mark.Kind.BOUNDS;
    }
}
