package org.sandtable.compiler.optimise;

import java.util.function.UnaryOperator;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.CalleesFirst;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Program;

/** Helpers for the passes that look at a whole program. */
final class Programs {
    private Programs() {}

    /** Changes every function, callees first. */
    static Program rebuild(Program program, UnaryOperator<Function> change) {
        return new Program(
                program.entryPoints(),
                program.callables().stream()
                        .map(callable -> callable instanceof Function function ? change.apply(function) : callable)
                        .toList());
    }

    /** As {@link #rebuild}, for a change that any threads may make at once. */
    static Program rebuildInParallel(Program program, UnaryOperator<Function> change) {
        return new Program(
                program.entryPoints(),
                CalleesFirst.<Callable>map(
                        program,
                        (callable, callees) ->
                                callable instanceof Function function ? change.apply(function) : callable));
    }
}
