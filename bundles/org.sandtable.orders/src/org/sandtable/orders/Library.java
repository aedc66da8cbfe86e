package org.sandtable.orders;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sandtable.model.text.SourceText;

/** The built-in modules that a program may import. */
@FunctionalInterface
public interface Library {
    Library NONE = name -> Optional.empty();

    Optional<SourceText> find(String module);

    /** The files known to have no problems, to which a reader adds. A library that can change must keep none. */
    default Set<Path> soundFiles() {
        return new HashSet<>();
    }

    /** The names of its opponents. */
    default List<String> opponents() {
        return List.of();
    }

    /** The modules whose imports lead to all the others. */
    default List<String> roots() {
        return opponents();
    }
}
