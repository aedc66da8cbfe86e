package org.sandtable.compiler.optimise;

import java.util.List;
import java.util.function.UnaryOperator;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.Region;

public final class Optimiser {
    /** Each round gives the next less to do; this only bounds the work on a freak function. */
    private static final int MOST_ROUNDS = 20;

    private static final List<Pass> PASSES = List.of(
            new FoldConstants(),
            new SimplifyFlow(),
            new Propagate(),
            new RemoveDeadCode(),
            new Substitute(),
            new ReturnEarly());

    private Optimiser() {}

    /** The entry points keep their names and parameters. Any other function may change or go. */
    public static Program optimise(Program program) {
        return optimise(program, new Memo());
    }

    public static Program optimise(Program program, Memo memo) {
        Program simplified = Programs.rebuildInParallel(program, simplifier("the input", memo));
        Program trimmed = TrimParameters.apply(simplified, simplifier("TrimParameters", memo));
        return Inline.apply(trimmed, simplifier("Inline", memo));
    }

    /**
     * Reshapes loops to suit the two old CPUs. The JVM does better with them as they are.
     *
     * @param memory where the program's globals will lie
     */
    public static Program forMachine(Program program, List<Region> memory, Memo memo) {
        int headroom =
                Width.WORD.mask() - memory.stream().mapToInt(Region::end).max().orElseThrow();
        List<Pass> passes = List.of(new Unroll(), new StepPointers(headroom), new Hoist());
        return Programs.rebuildInParallel(
                program, function -> memo.get(Function.class, function, headroom, () -> reshape(function, passes)));
    }

    private static Function reshape(Function given, List<Pass> passes) {
        Function function = given.withoutUnreachable();
        for (Pass pass : passes) {
            Function next = pass.apply(function);
            if (!next.equals(function)) {
                function = simplify(Verifier.check(next, pass.getClass().getSimpleName()));
            }
        }
        return function;
    }

    private static UnaryOperator<Function> simplifier(String maker, Memo memo) {
        return function ->
                memo.get(Function.class, function, "simplify", () -> simplify(Verifier.check(function, maker)));
    }

    /** Runs the passes until none of them finds anything to do. */
    private static Function simplify(Function given) {
        Function function = given;
        boolean changed = true;
        for (int round = 0; changed && round < MOST_ROUNDS; round++) {
            changed = false;
            for (Pass pass : PASSES) {
                Function next = pass.apply(function);
                if (!next.equals(function)) {
                    function = Verifier.check(next, pass.getClass().getSimpleName());
                    changed = true;
                }
            }
        }
        return function;
    }
}
