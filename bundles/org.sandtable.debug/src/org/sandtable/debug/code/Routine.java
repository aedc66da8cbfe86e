package org.sandtable.debug.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.model.Side;

/** A function as it was linked for one seat, or for the rules. There is one object for each. */
public final class Routine {
    private final DebugTable.Code code;
    private final int rank;
    private final List<Spot> lines = new ArrayList<>();
    private boolean opponents;

    Routine(DebugTable.Code code, int rank) {
        this.code = code;
        this.rank = rank;
    }

    void add(Spot line) {
        lines.add(line);
        opponents |= line.kind() == Mark.Kind.STATEMENT;
    }

    public DebugTable.Code code() {
        return code;
    }

    /** Higher than that of any routine that it calls. */
    public int rank() {
        return rank;
    }

    /** As {@code module.function}. */
    public String name() {
        return Seats.withoutSeat(code.name());
    }

    /** Empty for the rules, and for a function that works on nobody's variables. */
    public Optional<Side> seat() {
        return Seats.of(code.name());
    }

    /** Whether it is one of the compiler's gates between workspaces. */
    public boolean isGate() {
        return code.name().contains("/");
    }

    /** Whether it is in an {@code opponent} module, and so keeps every variable readable. */
    public boolean isOpponents() {
        return opponents;
    }

    /** Its statements by address, with those of whatever was inlined into it. None for assembly language. */
    public List<Spot> lines() {
        return Collections.unmodifiableList(lines);
    }
}
