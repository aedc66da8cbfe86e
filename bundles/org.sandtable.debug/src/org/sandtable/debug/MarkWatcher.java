package org.sandtable.debug;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.run.DivisionByZero;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.Memory;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.code.WatchedMark;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Processor;

/**
 * Watches a program's marks from outside the computer that runs it, be that bare or booted from a disk. It reports
 * the kinds that a listener asks for, and stops the computer at a check that fails. To use it alone:
 * {@code computer.watch(marks.addresses(), marks)}, again after each {@link #listen}. It goes by addresses alone, so
 * begin only once the program is in memory.
 */
public final class MarkWatcher implements Computer.Watcher {
    private final MachineMemory memory;
    private final DebugTable table;
    private final DivisionByZero division;
    private final WatchedMark[][] byAddress = new WatchedMark[Memory.SIZE][];
    private final BitSet addresses = new BitSet();
    private Consumer<PassedMark> listener;
    private Fault fault;

    public MarkWatcher(Processor processor, DebugTable table, DivisionByZero division) {
        memory = new MachineMemory(processor);
        this.table = table;
        this.division = division;
        watch(Set.of());
    }

    /** Replaces the listener, and so changes the {@link #addresses}. */
    public void listen(Set<Mark.Kind> kinds, Consumer<PassedMark> newListener) {
        listener = newListener;
        watch(kinds);
    }

    /** Where the computer must ask {@link #stopsAt}. It does no harm to ask elsewhere. */
    public BitSet addresses() {
        return (BitSet) addresses.clone();
    }

    /** Why the last {@link #stopsAt} stopped the computer, if it did. */
    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    @Override
    public boolean stopsAt(int address) {
        fault = null;
        WatchedMark[] here = byAddress[address];
        for (int i = 0; here != null && i < here.length && fault == null; i++) {
            pass(here[i]);
        }
        return fault != null;
    }

    private void pass(WatchedMark mark) {
        if (mark.isCheck()) {
            fault = mark.fault().orElse(null);
        } else {
            listener.accept(mark.passed());
        }
    }

    private void watch(Set<Mark.Kind> heard) {
        var kinds = EnumSet.of(Mark.Kind.BOUNDS);
        kinds.addAll(heard);
        if (division == DivisionByZero.FAULT) {
            kinds.add(Mark.Kind.DIVISOR);
        }
        addresses.stream().forEach(address -> byAddress[address] = null);
        addresses.clear();
        table.sites().stream()
                .filter(site -> kinds.contains(site.mark().kind()))
                .collect(Collectors.groupingBy(DebugTable.Site::address))
                .forEach((address, sites) -> {
                    addresses.set(address);
                    byAddress[address] = sites.stream()
                            .map(site -> new WatchedMark(memory, table, site))
                            .toArray(WatchedMark[]::new);
                });
    }
}
