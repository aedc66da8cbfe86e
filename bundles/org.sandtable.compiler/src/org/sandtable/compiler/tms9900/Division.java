package org.sandtable.compiler.tms9900;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.LinkException;

/** The one run-time routine, as the CPU divides only unsigned numbers. It runs in its caller's workspace. */
final class Division {
    static final String NAME = "divide";

    /** The cells that it changes, beside R0, R1 and R11. */
    static final List<Slot> CELLS = List.of(new Slot(Slot.FIRST_CELL), new Slot(Slot.FIRST_CELL + 1));

    private static final String SOURCE = """
            * R1 / R0 gives the quotient in R0 and the remainder in R1. DIV by zero changes neither, as Orders wants.
                    MOV  R0,@{sign}
                    ABS  R0
                    MOV  R0,@{divisor}
                    CLR  R0
                    ABS  R1             ; the status is that of the value before
                    JLT  minus
                    DIV  @{divisor},R0
                    JMP  second
            minus   DIV  @{divisor},R0
                    NEG  R0
                    NEG  R1
            second  ABS  @{sign}
                    JGT  done
                    NEG  R0
            done    RT
            """;

    private Division() {}

    static boolean isNeededBy(Expr node) {
        return node instanceof Binary binary
                && (binary.op() == Op.DIVIDE_SIGNED || binary.op() == Op.REMAINDER_SIGNED)
                && (binary.left().max() | binary.right().max()) > Short.MAX_VALUE;
    }

    /** The routine, if any of the code calls it. */
    static List<Unit> unitFor(List<Unit> code) throws LinkException {
        if (code.stream().flatMap(Unit::operations).noneMatch(Operation.call(NAME)::equals)) {
            return List.of();
        }
        var cells =
                Map.of("sign", CELLS.get(0).address(), "divisor", CELLS.get(1).address());
        return List.of(new Unit(NAME, new Assembler(cells, Map.of()).read(SOURCE, new Position(Path.of(NAME), 1, 1))));
    }
}
