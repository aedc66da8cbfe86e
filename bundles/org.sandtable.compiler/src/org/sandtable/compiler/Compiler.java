package org.sandtable.compiler;

import java.util.List;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.lower.Lowering;
import org.sandtable.compiler.optimise.Optimiser;
import org.sandtable.orders.ModuleSet;

/** From Orders to the IR that every back end takes. */
public final class Compiler {
    private Compiler() {}

    /** @param entryPoints functions by their full names, such as {@code stratego.match.begin} */
    public static Program compile(ModuleSet modules, List<String> entryPoints, Seating seating)
            throws CompileException {
        return Optimiser.optimise(lower(modules, entryPoints, seating));
    }

    /** The program as it is before the optimiser sees it. */
    public static Program lower(ModuleSet modules, List<String> entryPoints, Seating seating) throws CompileException {
        return Lowering.lower(modules, entryPoints, seating);
    }
}
