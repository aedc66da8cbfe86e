package org.sandtable.compiler.assembly;

import java.util.ArrayList;
import java.util.List;

/** Gives every exact mark an address that only its own path reaches. */
public final class ExactMarks {
    private ExactMarks() {}

    /** Adds the no-op before each label that would share an exact mark's address. Drop unused labels first. */
    public static List<Item> separate(List<? extends Item> items, Item noOperation) {
        var result = new ArrayList<Item>();
        boolean marked = false;
        for (Item item : items) {
            if (marked && item instanceof Item.Label) {
                result.add(noOperation);
            }
            marked = item instanceof Item.Marker marker
                    && (marked || marker.mark().isExact());
            result.add(item);
        }
        return result;
    }
}
