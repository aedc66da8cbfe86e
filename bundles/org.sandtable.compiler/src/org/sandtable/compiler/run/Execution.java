package org.sandtable.compiler.run;

import java.util.Set;
import java.util.function.Consumer;
import org.sandtable.compiler.ir.Mark;

/** One running copy of a program. It behaves the same on every back end, and belongs to one thread at a time. */
public interface Execution {
    /**
     * Runs an entry point to its end. Variables keep their values from call to call, after a fault too.
     *
     * @return the result as its 16 bits, 0 to 65,535; meaningless if the function has none
     */
    int call(String entryPoint, int... arguments) throws Fault;

    Globals globals();

    /** Replaces the listener, which is told of each mark of these kinds as the program passes it. */
    void listen(Set<Mark.Kind> kinds, Consumer<PassedMark> listener);
}
