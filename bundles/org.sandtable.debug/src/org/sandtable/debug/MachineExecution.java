package org.sandtable.debug;

import java.util.BitSet;
import java.util.Comparator;
import java.util.Set;
import java.util.function.Consumer;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.run.DivisionByZero;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.Globals;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.machine.Computer;

/** A linked program on a bare computer, which it has to itself. */
public final class MachineExecution implements Execution {
    /** Emulated seconds. */
    public static final double DEFAULT_BUDGET = 600;

    /** The last part of a budget is spent on finding out which loop is the endless one. */
    private static final double WATCHED_SHARE = 0.25;

    private static final String PC = "PC";

    private final Computer computer;
    private final Image image;
    private final double budget;
    private final MachineMemory memory;
    private final MarkWatcher marks;

    public MachineExecution(Computer computer, Image image) {
        this(computer, image, DivisionByZero.FAULT, DEFAULT_BUDGET);
    }

    /** @param budget for how many emulated seconds one call may run before it is taken never to end */
    public MachineExecution(Computer computer, Image image, DivisionByZero division, double budget) {
        this.computer = computer;
        this.image = image;
        this.budget = budget;
        memory = new MachineMemory(computer.processor());
        marks = new MarkWatcher(computer.processor(), image.debugTable(), division);
        image.segments().forEach(segment -> memory.write(segment.address(), segment.bytes()));
        image.cleared().forEach(region -> memory.write(region.start(), new byte[region.size()]));
    }

    /** The emulated time that all calls so far have taken. Watching marks takes none. */
    public double seconds() {
        return computer.seconds();
    }

    @Override
    public Globals globals() {
        return new Globals(image.debugTable().globals(), image.memoryMap(), memory);
    }

    @Override
    public void listen(Set<Mark.Kind> kinds, Consumer<PassedMark> listener) {
        marks.listen(kinds, listener);
    }

    @Override
    public int call(String entryPoint, int... arguments) throws Fault {
        Image.Entry entry = image.entries().get(entryPoint);
        if (entry == null) {
            throw new IllegalArgumentException("No entry point " + entryPoint);
        }
        for (int i = 0; i < arguments.length; i++) {
            memory.write(Width.WORD, entry.cells() + 2 * i, arguments[i]);
        }
        computer.processor().setRegister(PC, entry.start());
        BitSet watched = marks.addresses();
        watched.set(entry.end());
        computer.watch(watched, address -> marks.stopsAt(address) || address == entry.end());
        if (!returnsWithin(budget * (1 - WATCHED_SHARE))) {
            var visited = new BitSet();
            image.debugTable().sites().forEach(site -> watched.set(site.address()));
            computer.watch(watched, address -> {
                visited.set(address);
                return marks.stopsAt(address) || address == entry.end();
            });
            if (!returnsWithin(budget * WATCHED_SHARE)) {
                throw Fault.neverEnds(outermost(visited).mark().position());
            }
        }
        return memory.read(Width.WORD, entry.cells());
    }

    private boolean returnsWithin(double seconds) throws Fault {
        double deadline = computer.seconds() + seconds;
        Computer.Stop stop;
        do {
            stop = computer.runFrame();
        } while (stop == Computer.Stop.END_OF_FRAME && computer.seconds() < deadline);
        if (stop == Computer.Stop.HALTED) {
            throw new IllegalStateException(computer.halt().orElseThrow().message());
        }
        if (stop == Computer.Stop.WATCHER && marks.fault().isPresent()) {
            throw marks.fault().orElseThrow();
        }
        return stop == Computer.Stop.WATCHER;
    }

    /** A site visited in the outermost function that was. A loop without one goes by the last site before it. */
    private DebugTable.Site outermost(BitSet visited) {
        DebugTable table = image.debugTable();
        int pc = computer.processor().register(PC);
        // Callers are listed after what they call.
        int address = table.sites().stream()
                .filter(site -> visited.get(site.address()))
                .min(Comparator.comparingInt(site -> -table.code().indexOf(site.code())))
                .or(() -> table.sites().stream().min(Comparator.comparingInt(site -> pc - site.address() & 0xFFFF)))
                .orElseThrow()
                .address();
        // The line before a loop may share an address with the loop's first.
        return table.sites().stream()
                .filter(site -> site.address() == address)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }
}
