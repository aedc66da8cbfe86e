package org.sandtable.scenario.assist;

import java.util.List;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.Mention;

/** Something with a name, which other places can mention. */
public interface Symbol {
    String name();

    /** The mention at which it was found. */
    Mention here();

    Mention definition();

    /** Every mention but the definition, file by file. */
    List<Mention> uses();

    /** Renaming it to its own name tells whether it can be renamed at all. */
    Edit rename(String name) throws EditRefused;
}
