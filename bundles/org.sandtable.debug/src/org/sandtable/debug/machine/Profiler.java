package org.sandtable.debug.machine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.code.CodeMap;
import org.sandtable.debug.code.Routine;
import org.sandtable.debug.code.Unwinder;
import org.sandtable.debug.history.Span;
import org.sandtable.games.Build;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Processor;

/**
 * Follows a run instruction by instruction. Nothing is recursive, so coming to a function that is under way is a return
 * to it, and coming to any other is a call.
 */
final class Profiler {
    private static final class Tally {
        long self;
        long total;
        long calls;
        long entered;
        boolean underWay;
    }

    private final Build build;
    private final Computer computer;
    private final Processor processor;
    private final CodeMap map;
    private final Map<Routine, Tally> tallies = new LinkedHashMap<>();
    private final Deque<Tally> stack = new ArrayDeque<>();

    /** The routine that ran last. A gate between workspaces counts as part of it. */
    private Routine current;

    private long since;
    private long firstCycle;
    private double firstSecond;
    private long lastCycle;
    private double lastSecond;

    Profiler(Build build, Computer computer) {
        this.build = build;
        this.computer = computer;
        processor = computer.processor();
        map = new CodeMap(processor, build.image().debugTable());
    }

    /** The instruction at this address is about to run. */
    void reach(int address) {
        if (current == null) {
            begin();
        } else if (!current.code().region().contains(address)) {
            map.routineAt(address).filter(routine -> !routine.isGate()).ifPresent(routine -> enter(routine, address));
        }
        lastCycle = processor.cycles();
        lastSecond = computer.seconds();
    }

    private void begin() {
        since = processor.cycles();
        firstCycle = since;
        firstSecond = computer.seconds();
        List<Unwinder.Activation> calls = new Unwinder(build.edition().machine(), map, processor).activations();
        for (int depth = calls.size() - 1; depth >= 0; depth--) {
            current = calls.get(depth).routine();
            push(tallyOf(current));
        }
    }

    private void enter(Routine routine, int address) {
        charge(processor.cycles());
        Tally tally = tallyOf(routine);
        if (tally.underWay) {
            while (stack.peek() != tally) {
                pop();
            }
        } else {
            // Assembly language may also jump into the middle of another routine.
            tally.calls += address == routine.code().region().start() ? 1 : 0;
            push(tally);
        }
        current = routine;
    }

    private Tally tallyOf(Routine routine) {
        return tallies.computeIfAbsent(routine, key -> new Tally());
    }

    private void charge(long now) {
        stack.element().self += now - since;
        since = now;
    }

    private void push(Tally tally) {
        tally.entered = since;
        tally.underWay = true;
        stack.push(tally);
    }

    private void pop() {
        Tally tally = stack.pop();
        tally.total += since - tally.entered;
        tally.underWay = false;
    }

    Profile finish(Span span) {
        if (!stack.isEmpty()) {
            charge(span.end().cycles());
        }
        while (!stack.isEmpty()) {
            pop();
        }
        Map<String, Position> beginnings = Functions.beginnings(build.image().debugTable());
        var entries = new ArrayList<Profile.Entry>();
        tallies.forEach((routine, tally) -> {
            String name = routine.code().name();
            entries.add(new Profile.Entry(
                    name, Optional.ofNullable(beginnings.get(name)), tally.self, tally.total, tally.calls));
        });
        entries.sort(Comparator.comparingLong(Profile.Entry::self).reversed());
        double secondsPerCycle = (lastSecond - firstSecond) / Math.max(lastCycle - firstCycle, 1);
        return new Profile(span, secondsPerCycle, List.copyOf(entries));
    }
}
