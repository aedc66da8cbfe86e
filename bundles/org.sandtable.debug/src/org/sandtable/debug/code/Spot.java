package org.sandtable.debug.code;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntSupplier;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.debug.MachineMemory;

/** A mark at its address, on one computer. There is one object for each. */
public final class Spot {
    private final DebugTable.Site site;
    private final Routine routine;
    private final WatchedMark watched;
    private final boolean stop;
    private final List<Local> locals;
    private final IntSupplier[] homes;

    Spot(MachineMemory memory, DebugTable table, DebugTable.Site site, Routine routine, boolean stop) {
        this.site = site;
        this.routine = routine;
        this.stop = stop;
        watched = new WatchedMark(memory, table, site);
        var read = new LinkedHashSet<Local>();
        site.mark().operands().forEach(tree -> tree.forEachLocal(read::add));
        locals = List.copyOf(read);
        homes = locals.stream()
                .map(local -> Probes.of(site.code().homes().get(local), memory))
                .toArray(IntSupplier[]::new);
    }

    public int address() {
        return site.address();
    }

    public Mark mark() {
        return site.mark();
    }

    public Mark.Kind kind() {
        return site.mark().kind();
    }

    public Position position() {
        return site.mark().position();
    }

    public Routine routine() {
        return routine;
    }

    public WatchedMark watched() {
        return watched;
    }

    /** Whether a step can end here: at any statement of an opponent, and at any other that has code of its own. */
    public boolean isStop() {
        return stop;
    }

    /** A stop, unless it is in something that was inlined into an opponent's function. */
    public boolean isOwnStop() {
        return stop && (kind() == Mark.Kind.STATEMENT || !routine.isOpponents());
    }

    boolean isLine() {
        return kind() == Mark.Kind.STATEMENT || kind() == Mark.Kind.LINE;
    }

    /** Those that its operands read. */
    List<Local> locals() {
        return locals;
    }

    void readLocals(int[] into, int offset) {
        for (int i = 0; i < homes.length; i++) {
            into[offset + i] = homes[i].getAsInt();
        }
    }
}
