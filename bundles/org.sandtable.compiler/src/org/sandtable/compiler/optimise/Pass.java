package org.sandtable.compiler.optimise;

import org.sandtable.compiler.ir.Function;

interface Pass {
    /** An equal function if there is nothing to improve. */
    Function apply(Function function);
}
