package org.sandtable.exchange;

import java.util.Optional;
import org.sandtable.model.Square;

/**
 * The answers to what a file leaves open.
 *
 * @param slot the first icon's slot; for a CSV map of numbers, the slot that 0 stands for
 * @param crop the square of a large map that becomes the top left
 * @param map which of a Magellan file's maps, from 1
 */
public record ImportOptions(
        Optional<ImportKind> kind, Optional<Integer> slot, Optional<Square> crop, Optional<Integer> map) {
    static final ImportOptions NONE =
            new ImportOptions(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
}
