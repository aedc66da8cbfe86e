package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;

import java.util.Map;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.Home;

/**
 * A slot, and how a value lies in it.
 *
 * @param form {@code WORD} if the slot holds exactly the value, as an index or arithmetic needs; {@code BYTE} if the
 *     value is in the high byte and anything in the low one, as byte instructions need
 */
record Location(Slot slot, Width form) {
    /** The address of the value's low byte. */
    Term lowByte() {
        return slot.address().plus(form.size() - 1);
    }

    Home home(Width width, Map<String, Integer> symbols) {
        return new Home.Cell((width == BYTE ? lowByte() : slot.address()).value(0, symbols::get), width);
    }
}
