package org.sandtable.compiler.ir;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a call can name. */
public sealed interface Callable permits Function, Routine {
    /** As {@code module.name}, after {@code blue:} or {@code red:} for a seat's copy. */
    String name();

    Position position();

    List<Local> parameters();

    Optional<Width> result();

    /** The names of what it calls directly. */
    Set<String> callees();

    /** The globals that it names directly. */
    Set<Global> globals();
}
