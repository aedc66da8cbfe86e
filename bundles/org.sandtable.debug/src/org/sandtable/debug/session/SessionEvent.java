package org.sandtable.debug.session;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.Build;

/** What a debug session reports, on the thread that drives it. */
public sealed interface SessionEvent {
    /** @param step empty if it runs freely, or goes to a moment */
    record Resumed(Optional<Step> step) implements SessionEvent {}

    /** It may follow another, when a value has been changed. */
    record Suspended(Suspension suspension) implements SessionEvent {}

    /**
     * Another program runs now, with a history of its own.
     *
     * @param fault what the new code ran into while its memory was rebuilt, if anything
     */
    record Rebuilt(Build build, Optional<Fault> fault) implements SessionEvent {}

    /** @param files all those whose text is no longer what runs */
    record StaleChanged(Set<Path> files) implements SessionEvent {}
}
