package org.sandtable.debug.code;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Local;

/**
 * The statement that each of the opponents' functions began last, and its locals then. A callee may take over the home
 * of a local that its caller no longer needs, so the machine itself cannot tell what a caller's variables are.
 */
public final class Trail {
    private final int[] offsets;
    private final Spot[] statements;
    private final int[] values;

    public Trail(CodeMap map) {
        List<Routine> routines = map.routines();
        offsets = new int[routines.size()];
        statements = new Spot[routines.size()];
        int size = 0;
        for (Routine routine : routines) {
            offsets[routine.rank()] = size;
            size += routine.lines().stream()
                    .mapToInt(line -> line.locals().size())
                    .max()
                    .orElse(0);
        }
        values = new int[size];
    }

    private Trail(Trail other) {
        offsets = other.offsets;
        statements = other.statements.clone();
        values = other.values.clone();
    }

    public Trail copy() {
        return new Trail(this);
    }

    /** The computer is at this statement now. */
    public void note(Spot statement) {
        int rank = statement.routine().rank();
        statements[rank] = statement;
        statement.readLocals(values, offsets[rank]);
    }

    public Optional<Spot> statementOf(Routine routine) {
        return Optional.ofNullable(statements[routine.rank()]);
    }

    /** @param local one that the routine's {@link #statementOf statement} reads */
    public int valueOf(Routine routine, Local local) {
        return values[
                offsets[routine.rank()] + statements[routine.rank()].locals().indexOf(local)];
    }
}
