package org.sandtable.orders;

import java.util.Optional;
import org.sandtable.model.text.SourceText;

/** The built-in modules that a program may import. */
@FunctionalInterface
public interface Library {
    Library NONE = name -> Optional.empty();

    Optional<SourceText> find(String module);
}
