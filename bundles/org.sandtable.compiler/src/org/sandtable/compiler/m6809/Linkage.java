package org.sandtable.compiler.m6809;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Local;

/**
 * What a caller must know of its callee. There is no recursion, so a callee is always compiled first.
 *
 * @param passedIn the parameters that arrive in a register; the caller writes the others' cells
 * @param clobbered which of U and Y may have changed on return, as A, B and X always may
 * @param tested the register that the flags describe on return, or {@code NONE}
 * @param stack the bytes that a call needs, with its return address
 */
record Linkage(
        String name,
        List<Local> parameters,
        Map<Local, Register> passedIn,
        Set<Register> clobbered,
        Register tested,
        int stack) {
    static final int RETURN_ADDRESS = 2;

    /** Which of the registers that hold locals this code writes. */
    static Set<Register> clobberedBy(List<Item> code) {
        Set<Register> written = Register.parts();
        for (Item item : code) {
            if (item instanceof Action action) {
                written.addAll(action.writes());
            }
        }
        written.retainAll(IndexRegisters.HOMES);
        return written;
    }
}
