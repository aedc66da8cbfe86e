package org.sandtable.debug.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.run.Globals;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.MachineMemory;
import org.sandtable.debug.code.CodeMap;
import org.sandtable.debug.code.Spot;
import org.sandtable.debug.code.Trail;
import org.sandtable.debug.code.Unwinder;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.game.Journal;
import org.sandtable.debug.game.Rules;
import org.sandtable.debug.history.History;
import org.sandtable.debug.history.Input;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.history.Span;
import org.sandtable.debug.recording.Recording;
import org.sandtable.debug.values.CallStack;
import org.sandtable.debug.values.FrozenMemory;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.debug.values.Symbols;
import org.sandtable.disk.DiskException;
import org.sandtable.games.Build;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Computers;
import org.sandtable.machine.Processor;
import org.sandtable.model.text.SourceText;

/** Runs one build's computer from mark to mark, feeding it its inputs and keeping its history, journal and trail. */
final class Tracer {
    final Build build;
    final Computer computer;
    final CodeMap map;
    final Symbols symbols;
    final Journal journal;
    final History history;
    final MachineMemory memory;
    final Rules rules;

    private final Processor processor;
    private final Globals globals;
    private final Unwinder unwinder;
    private final BitSet alwaysWatched;
    private final List<Input.Action> keys = new ArrayList<>();
    private Moment start;
    private Moment now;
    private Trail trail;
    private volatile Seating players;

    /** Until the loader has jumped to the program, its addresses hold something else. */
    private boolean loaded;

    /** After a replay, keys may be down that the player has long let go. */
    private boolean keysInDoubt;

    private Lookout lookout = Lookout.NONE;
    private Optional<Cause> cause = Optional.empty();

    Tracer(Recording recording) throws DiskException {
        build = recording.build();
        computer = Computers.boot(build.disk());
        processor = computer.processor();
        memory = new MachineMemory(processor);
        Image image = build.image();
        map = new CodeMap(processor, image.debugTable());
        symbols = new Symbols(build);
        unwinder = new Unwinder(build.edition().machine(), map, processor);
        trail = new Trail(map);
        Set<Path> own = build.files().stream().map(SourceText::file).collect(Collectors.toSet());
        rules = Rules.of(build.scenario());
        globals = new Globals(image.debugTable().globals(), image.memoryMap(), memory);
        journal = new Journal(rules, globals, own::contains);
        players = build.players();
        history = new History(computer, this::saveCompanion, recording.inputs(), recording.end());
        alwaysWatched = map.addressesOf(spot -> spot.kind() != Mark.Kind.LINE);
        alwaysWatched.set(image.start());
        keysInDoubt = !recording.inputs().isEmpty();
        now = Moment.of(computer);
        startAt(recording.start());
    }

    private Runnable saveCompanion() {
        Trail saved = trail.copy();
        boolean wasLoaded = loaded;
        return () -> {
            trail = saved.copy();
            loaded = wasLoaded;
        };
    }

    Moment now() {
        return now;
    }

    /** Nothing before it is shown. */
    Moment start() {
        return start;
    }

    void startAt(Moment moment) {
        start = moment;
        journal.startAt(moment);
    }

    Seating players() {
        return players;
    }

    boolean isLoaded() {
        return loaded;
    }

    boolean isInThePast() {
        return now.isBefore(history.end());
    }

    /** It takes effect between this frame and the next. In the past, that is the end of the old future. */
    void key(Input.Action action) {
        keys.add(action);
    }

    /** Runs to the end of the frame, unless there is a reason to stop. */
    Optional<Cause> run(Lookout next) {
        lookout = next;
        cause = Optional.empty();
        if (now.isBetweenFrames()) {
            beginFrame();
        } else if (computer.halt().isEmpty() && stopsAmongMarks(programCounter(), now.mark() + 1)) {
            history.reach(now);
            return cause;
        }
        var watched = (BitSet) alwaysWatched.clone();
        lookout.addAddresses(now.frame(), watched);
        watched.set(0, history.hasInputsIn(now.frame()) ? Memory.SIZE : 0);
        computer.watch(watched, this::stopsAt);
        if (computer.runFrame() != Computer.Stop.WATCHER) {
            now = Moment.of(computer);
            cause = computer.halt().map(Cause.Halted::new);
        }
        history.reach(now);
        return cause;
    }

    /** For a lookout that is sure to stop soon. */
    void runUntil(Lookout certain) {
        Optional<Cause> stop;
        do {
            stop = run(certain);
        } while (stop.isEmpty());
    }

    private void beginFrame() {
        history.checkpointIfDue(now);
        history.catchUp(now);
        if (!isInThePast() || keys.stream().anyMatch(Input.Press.class::isInstance)) {
            if (keysInDoubt) {
                record(new Input.ReleaseAll());
                keysInDoubt = false;
            }
            keys.forEach(this::record);
        }
        keys.clear();
    }

    private boolean stopsAt(int address) {
        loaded |= address == build.image().start();
        if (loaded && map.countAt(address) > 0) {
            return stopsAmongMarks(address, 0);
        }
        return stopsAt(0, Optional.empty());
    }

    private boolean stopsAmongMarks(int address, int first) {
        for (int index = first; loaded && index < map.countAt(address); index++) {
            if (stopsAt(index, Optional.of(map.spotAt(address, index)))) {
                return true;
            }
        }
        return false;
    }

    private boolean stopsAt(int index, Optional<Spot> spot) {
        now = new Moment(computer.frames(), processor.cycles(), index);
        if (history.catchUp(now)) {
            retraceStatements();
        }
        spot.ifPresent(this::note);
        cause = lookout.check(now, spot);
        return cause.isPresent();
    }

    private void note(Spot spot) {
        if (spot.kind() == Mark.Kind.STATEMENT) {
            trail.note(spot);
        } else if (journal.awaits(now) && Journal.MARKS.contains(spot.kind())) {
            journal.note(spot.watched().passed(), now);
            players = spot.kind() == Mark.Kind.CUE ? rules.players(build.players(), globals) : players;
        }
    }

    /** Changes the computer where it stands, which is the end of the old future. */
    void change(Input.Action action) {
        record(action);
        retraceStatements();
        here().ifPresent(this::note);
    }

    /** A change counts for the statements that began at this very address, as no instruction has run since. */
    private void retraceStatements() {
        here().ifPresent(spot -> IntStream.range(0, now.mark())
                .mapToObj(index -> map.spotAt(spot.address(), index))
                .filter(earlier -> earlier.kind() == Mark.Kind.STATEMENT)
                .forEach(trail::note));
    }

    private void record(Input.Action action) {
        history.record(now, action);
        journal.cutFrom(now);
    }

    void restore(Moment checkpoint) {
        history.restore(checkpoint);
        now = checkpoint;
        keys.clear();
        keysInDoubt = true;
    }

    /** The mark that the computer stands at. */
    Optional<Spot> here() {
        int address = programCounter();
        return loaded && !now.isBetweenFrames() && now.mark() < map.countAt(address)
                ? Optional.of(map.spotAt(address, now.mark()))
                : Optional.empty();
    }

    private int programCounter() {
        return processor.register("PC");
    }

    List<Unwinder.Activation> activations() {
        return loaded ? unwinder.activations() : List.of();
    }

    /** Good only until the computer moves. */
    List<StackFrame> liveFrames() {
        return new CallStack(symbols, memory, trail, here()).frames(activations());
    }

    GameView game() {
        return journal.view(now, loaded);
    }

    Suspension suspension(Cause why) {
        var frozen = new FrozenMemory(processor);
        List<StackFrame> frames = new CallStack(symbols, frozen, trail, here()).frames(activations());
        Map<String, Integer> registers = processor.registerNames().stream()
                .collect(Collectors.toUnmodifiableMap(name -> name, processor::register));
        return new Suspension(why, now, new Span(start, history.end()), frames, game(), frozen, registers);
    }

    Recording recording() {
        return new Recording(build, history.inputs(), start, history.end());
    }
}
