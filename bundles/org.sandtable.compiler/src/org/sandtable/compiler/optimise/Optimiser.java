package org.sandtable.compiler.optimise;

import java.util.List;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Program;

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
        Program simplified = Programs.rebuild(program, function -> simplify(Verifier.check(function, "the input")));
        Program trimmed = TrimParameters.apply(simplified, Optimiser::simplify);
        return Inline.apply(trimmed, Optimiser::simplify);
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
