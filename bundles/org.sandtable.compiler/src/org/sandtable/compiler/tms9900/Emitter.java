package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.compiler.tms9900.Opcode.MOV;
import static org.sandtable.compiler.tms9900.Register.R0;

import java.util.ArrayList;
import java.util.List;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Width;

/** Collects a function's code. */
final class Emitter {
    private final List<Item> items = new ArrayList<>();
    private int labels;

    void add(Item item) {
        items.add(item);
    }

    void add(Opcode opcode, Operand... operands) {
        add(new Operation(opcode, operands));
    }

    void move(Width width, Operand from, Operand to) {
        if (!from.equals(to)) {
            add(MOV.of(width), from, to);
        }
    }

    /** Leaves the status as if the operand had been compared with zero. Often it is so already. */
    void test(Width width, Operand operand) {
        for (int i = items.size() - 1; i >= 0; i--) {
            Item item = items.get(i);
            if (tests(item, width, operand)) {
                return;
            }
            if (!keepsStatus(item)) {
                break;
            }
        }
        add(MOV.of(width), operand, operand instanceof Register ? operand : R0);
    }

    private static boolean tests(Item item, Width width, Operand operand) {
        if (item instanceof Call call) {
            return call.callee().testsResult()
                    && width == WORD
                    && call.callee()
                            .result()
                            .orElseThrow()
                            .slot()
                            .from(call.workspace())
                            .equals(operand);
        }
        return item instanceof Operation operation && operation.tests(width, operand);
    }

    /** At a statement a debugger may change the value that was tested. */
    private static boolean keepsStatus(Item item) {
        return item instanceof Jump
                || item instanceof Item.Marker marker && marker.mark().kind() != Mark.Kind.STATEMENT;
    }

    String newLabel() {
        return "M" + labels++;
    }

    List<Item> items() {
        return items;
    }
}
