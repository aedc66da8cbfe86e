package org.sandtable.compiler.tms9900;

import org.sandtable.compiler.assembly.Item;

/** A call in compiled code, until {@link Gates} has chosen its instructions. */
record Call(String name, Linkage callee, int workspace) implements Item {
    boolean changesWorkspace() {
        return workspace != callee.workspace();
    }
}
