package org.sandtable.orders;

import java.util.List;
import java.util.Optional;
import org.sandtable.model.text.SourceText;

/** The built-in modules that a program may import. */
@FunctionalInterface
public interface Library {
    Library NONE = name -> Optional.empty();

    Optional<SourceText> find(String module);

    /** The names of its opponents. */
    default List<String> opponents() {
        return List.of();
    }

    /** The modules whose imports lead to all the others. */
    default List<String> roots() {
        return opponents();
    }
}
