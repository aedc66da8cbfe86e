package org.sandtable.debug.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.change.Handover;
import org.sandtable.debug.change.Revision;
import org.sandtable.debug.change.SimulatedGame;
import org.sandtable.debug.code.Seats;
import org.sandtable.debug.code.Spot;
import org.sandtable.debug.game.Cue;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.history.Input;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.history.Span;
import org.sandtable.debug.recording.Recording;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.debug.values.Variable;
import org.sandtable.disk.DiskException;
import org.sandtable.games.Build;
import org.sandtable.games.BuildException;
import org.sandtable.games.wargame.SavedGames;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Key;
import org.sandtable.machine.Processor;
import org.sandtable.model.Side;

/**
 * A session with a debugger. A command only sets where it is heading; {@link #advance} takes it there, and it reports
 * the arrival as an event. Apart from {@link #addListener} and what says otherwise, it belongs to one thread.
 */
public final class DebugSession implements Session {
    /** For how many frames Suspend waits for a statement, before it stops at any instruction. */
    private static final int SUSPEND_PATIENCE = 3;

    /** Frames without a word from the rules, after which a game must be waiting for a key, as it does at its end. */
    private static final int LONGEST_HURRY = 1800;

    private final List<Consumer<SessionEvent>> listeners = new CopyOnWriteArrayList<>();
    private final Traps traps = new Traps();
    private volatile Tracer tracer;
    private volatile Optional<Suspension> suspension = Optional.empty();
    private volatile Set<Path> stale = Set.of();
    private Goal goal;

    /** The cues from before the program that runs now took the game over. */
    private List<Cue> inherited = List.of();

    /** A game that waits for the program to boot. */
    private Optional<Takeover> takeover = Optional.empty();

    /** @param then what to do once it is in place */
    private record Takeover(Handover handover, Runnable then) {}

    private DebugSession(Recording recording) throws DiskException {
        tracer = new Tracer(recording);
        resume();
    }

    /** A game that runs from power-on. */
    public static DebugSession of(Build build) throws DiskException {
        return new DebugSession(blank(build));
    }

    /** A recording, which plays from its start. Where it ends, the game goes on live. */
    public static DebugSession of(Recording recording) throws DiskException {
        var session = new DebugSession(recording);
        if (Moment.POWER_ON.isBefore(recording.start())) {
            session.goal = new Seek(session.tracer, recording.start(), Cause.Plain.START_OF_HISTORY);
        }
        return session;
    }

    /** A game of a simulation, which suspends at the first question of a turn, or of its last if it has fewer. */
    public static DebugSession of(SimulatedGame game, int turn) throws BuildException, DiskException {
        DebugSession session = of(game.build());
        Runnable toFirstQuestion =
                () -> session.hurryTo(Traps.inGame(new Breakpoint.ComputerTurn(), session.tracer.journal));
        game.handoverAt(Math.max(turn, 1)).ifPresent(handover -> session.takeOver(handover, toFirstQuestion));
        return session;
    }

    private static Recording blank(Build build) {
        return new Recording(build, List.of(), Moment.POWER_ON, Moment.POWER_ON);
    }

    public void addListener(Consumer<SessionEvent> listener) {
        listeners.add(listener);
    }

    private void report(SessionEvent event) {
        listeners.forEach(listener -> listener.accept(event));
    }

    /** Empty while it is on its way. For any thread. */
    public Optional<Suspension> suspension() {
        return suspension;
    }

    /** For any thread. */
    @Override
    public Build build() {
        return tracer.build;
    }

    /** Who plays, with any opponent that was picked from the disk's menu. For any thread. */
    public Seating players() {
        return tracer.players();
    }

    /** The game as it is at this moment, running or not. */
    public GameView game() {
        return tracer.game();
    }

    /** Whether a line breakpoint there could be hit. For any thread. */
    public boolean hasCode(Path file, int line) {
        return !tracer.map.startsOf(file, line).isEmpty();
    }

    @Override
    public void advance() {
        if (suspension.isPresent()) {
            return;
        }
        Optional<Cause> cause = goal.advance();
        if (takeover.isPresent() && cause.isPresent() && isHandingOver(tracer.here())) {
            Takeover waiting = takeover.get();
            takeover = Optional.empty();
            waiting.handover().pokes(build().image()).forEach(tracer::change);
            tracer.startAt(tracer.now());
            waiting.then().run();
        } else {
            cause.ifPresent(this::stop);
        }
    }

    private static boolean isHandingOver(Optional<Spot> spot) {
        return Steps.isOfKind(spot, Mark.Kind.CUE) && spot.get().mark().label().equals(Handover.CUE);
    }

    private void stop(Cause cause) {
        suspension = Optional.of(tracer.suspension(cause));
        report(new SessionEvent.Suspended(suspension.get()));
    }

    private void head(Goal next, Optional<Step> step) {
        goal = next;
        if (suspension.isPresent()) {
            suspension = Optional.empty();
            report(new SessionEvent.Resumed(step));
        }
    }

    private void forwards(Lookout target, BooleanSupplier hurry, Optional<Step> step) {
        Lookout ready = Lookout.at(
                new BitSet(), (moment, spot) -> takeover.isPresent() && isHandingOver(spot), Cause.Plain.ARRIVED);
        head(
                new Forwards(
                        tracer,
                        Lookout.anyOf(ready, target),
                        armed(),
                        () -> takeover.isPresent() || hurry.getAsBoolean()),
                step);
    }

    /** The game that a program starts before it is handed another is of no interest. */
    private Lookout armed() {
        return takeover.isPresent() ? Lookout.NONE : traps.arm(tracer, stale, true);
    }

    private void hurryTo(Lookout target) {
        forwards(target, this::needsNobody, Optional.empty());
    }

    /** Whether the way ahead is a replay, or the computer's to play. */
    private boolean needsNobody() {
        boolean exhibition = Side.VALUES.stream().allMatch(side -> Seats.isTaken(side, build().players()));
        Optional<Cue> latest = tracer.journal.cueBefore(tracer.now());
        long since = latest.map(Cue::moment).orElse(tracer.start()).frame();
        return tracer.isInThePast()
                || tracer.now().frame() - since < LONGEST_HURRY
                        && (exhibition || latest.map(this::isComputers).orElse(!inherited.isEmpty()));
    }

    private boolean isComputers(Cue cue) {
        return cue.kind().isQuestion() || beginsComputersTurn(cue);
    }

    @Override
    public Pace pace() {
        return suspension.isPresent() ? Pace.SUSPENDED : goal.hurries() ? Pace.FLAT_OUT : Pace.REAL_TIME;
    }

    /** Replaces all of them, at any time. */
    public void setBreakpoints(Collection<? extends Breakpoint> breakpoints) {
        traps.set(breakpoints);
        rearm();
    }

    private void rearm() {
        if (suspension.isEmpty() && goal instanceof Forwards running) {
            running.setTraps(armed());
        }
    }

    /** In the past it replays what the player did, until a key is pressed. */
    public void resume() {
        forwards(Lookout.NONE, () -> false, Optional.empty());
    }

    /** Stops at the next statement, whatever the program is doing. */
    public void suspend() {
        if (suspension.isEmpty()) {
            Cause asked = Cause.Plain.REQUESTED;
            Lookout statement = Lookout.at(
                    tracer.map.addressesOf(Spot::isOwnStop),
                    (moment, spot) -> spot.filter(Spot::isOwnStop).isPresent(),
                    asked);
            Lookout anywhere = Lookout.from(new Moment(tracer.now().frame() + SUSPEND_PATIENCE, 0, 0), asked);
            if (tracer.now().isBefore(tracer.start())) {
                head(new Seek(tracer, tracer.start(), asked), Optional.empty());
            } else {
                forwards(Lookout.anyOf(statement, anywhere), () -> true, Optional.empty());
            }
        }
    }

    /** A breakpoint on the way stops it sooner. */
    public void step(Step step) {
        forwards(Steps.of(step, tracer), this::needsNobody, Optional.of(step));
    }

    public void runToLine(Path file, int line) {
        List<Spot> spots = stale.contains(file) ? List.of() : tracer.map.startsOf(file, line);
        hurryTo(Lookout.at(
                tracer.map.addressesOf(spots::contains),
                (moment, spot) -> spot.filter(spots::contains).isPresent(),
                Cause.Plain.ARRIVED));
    }

    public void stepBack(Step step) {
        if (step == Step.DECISION || step == Step.TURN) {
            Optional<Moment> earlier = Steps.earlier(step, tracer);
            Cause cause = earlier.isPresent() ? Cause.Plain.STEPPED : Cause.Plain.START_OF_HISTORY;
            head(new Seek(tracer, earlier.orElse(tracer.start()), cause), Optional.of(step));
        } else {
            Lookout target = Steps.of(step, tracer);
            head(new Backwards(tracer, () -> target), Optional.of(step));
        }
    }

    /** To the last breakpoint that was passed, whatever its hit count, or else to the start. */
    public void runBackwards() {
        head(new Backwards(tracer, () -> traps.arm(tracer, stale, false)), Optional.empty());
    }

    /** To any moment of the history, such as an event's or an option's. No breakpoint stops it on the way. */
    public void goTo(Moment moment) {
        head(new Seek(tracer, moment, Cause.Plain.ARRIVED), Optional.empty());
    }

    /** Gives a variable of this suspension a value. The change is recorded, and whatever came after is forgotten. */
    public void change(Variable variable, String value) throws ExpressionException {
        if (suspension
                .filter(now -> now.memory() == variable.frame().scope().memory())
                .isEmpty()) {
            throw new ExpressionException("The game has moved on since '" + variable.name() + "' was read");
        }
        change(variable.assignment(value));
    }

    /** As the other, for RAM or any register but PC. Only while suspended. */
    public void change(Input.Action action) throws ExpressionException {
        if (suspension.isEmpty() || computer().halt().isPresent()) {
            throw new ExpressionException("Nothing can be changed unless the game is suspended, and can go on");
        }
        if (action instanceof Input.SetRegister set && set.register().equals("PC")) {
            throw new ExpressionException("The program counter cannot be changed");
        }
        if (action instanceof Input.Poke poke && !poke.isAllInRam(computer().processor())) {
            throw new ExpressionException("Only RAM can be changed, and there is none at that address");
        }
        tracer.change(action);
        stop(Cause.Plain.EDITED);
    }

    /**
     * Replays a stretch for an observer, which is told of each instruction before it runs and may look at the
     * {@link #computer}. Only while suspended; afterwards all is as it was, and no event has been reported.
     */
    public void observe(Span span, IntConsumer observer) {
        Moment here = suspension.orElseThrow().moment();
        seekAtOnce(span.start());
        Processor processor = computer().processor();
        Moment end = Collections.min(List.of(span.end(), tracer.history.end()));
        if (tracer.now().isBefore(end)) {
            observer.accept(processor.register("PC"));
            var everywhere = new BitSet();
            everywhere.set(0, Memory.SIZE);
            Lookout.Test tell = (moment, spot) -> {
                if (moment.mark() == 0 && moment.isBefore(end)) {
                    observer.accept(processor.register("PC"));
                }
                return !moment.isBefore(end);
            };
            tracer.runUntil(Lookout.at(everywhere, tell, Cause.Plain.ARRIVED));
        }
        seekAtOnce(here);
    }

    private void seekAtOnce(Moment moment) {
        var seek = new Seek(tracer, moment, Cause.Plain.ARRIVED);
        Optional<Cause> arrived;
        do {
            arrived = seek.advance();
        } while (arrived.isEmpty());
    }

    /**
     * Tells of a file's text as it is now, in an editor or on disk. While it differs from what runs, its breakpoints
     * are off, and its positions fit only {@link Build#source}.
     */
    public void noteSource(Path file, String text) {
        var changed = new HashSet<>(stale);
        List<String> lines = text.replaceFirst("^\uFEFF", "").lines().toList();
        if (build().source(file)
                .filter(built -> !built.text().lines().toList().equals(lines))
                .isPresent()) {
            changed.add(file);
        } else {
            changed.remove(file);
        }
        setStale(changed);
    }

    private void setStale(Set<Path> files) {
        if (!files.equals(stale)) {
            stale = Set.copyOf(files);
            rearm();
            report(new SessionEvent.StaleChanged(stale));
        }
    }

    /** For any thread. */
    public Set<Path> staleFiles() {
        return stale;
    }

    /**
     * Goes on with new code from the start of the computer's latest turn, and stops where it has made the decision
     * that was the latest, unless a breakpoint comes first. The history then begins with that turn.
     */
    public void playAgain(Revision revision) throws ReplayRefused, DiskException {
        if (inherited.isEmpty() && Moment.POWER_ON.isBefore(tracer.start())) {
            throw new ReplayRefused("This recording lacks the start of its game, which a new opponent must be told.");
        }
        if (!tracer.rules.fits(revision.build().scenario())) {
            throw new ReplayRefused("The board or the armies have changed too much for this game to go on.");
        }
        List<Cue> past = past();
        if (past.isEmpty()) {
            throw new ReplayRefused("The computer has not had a turn yet.");
        }
        Cue turn = past.get(past.size() - 1);
        Optional<Decision> shown =
                game().decision().filter(last -> last.turn() == turn.turn() && last.side() == turn.side());
        Revision.Recalled recalled = revision.recall(past);
        byte[] disk =
                SavedGames.carryOver(computer().disk(), revision.build().disk()).image();
        restart(revision.build().withDisk(disk));
        setStale(Set.of());
        report(new SessionEvent.Rebuilt(build(), recalled.fault()));
        takeOver(recalled.handover(), () -> hurryTo(Steps.toSameDecision(turn, shown, tracer)));
    }

    /** The cues up to the start of the turn that {@link #playAgain} would play. */
    public List<Cue> past() {
        var past = new ArrayList<>(inherited);
        past.addAll(tracer.journal.cuesUpTo(tracer.now()));
        while (!past.isEmpty() && !beginsComputersTurn(past.get(past.size() - 1))) {
            past.remove(past.size() - 1);
        }
        return List.copyOf(past);
    }

    private boolean beginsComputersTurn(Cue cue) {
        return cue.kind() == Cue.Kind.TURN_BEGINS && Seats.isTaken(cue.side(), build().players());
    }

    private void takeOver(Handover handover, Runnable then) {
        inherited = handover.past();
        takeover = Optional.of(new Takeover(handover, then));
        resume();
    }

    private void restart(Build build) throws DiskException {
        tracer = new Tracer(blank(build));
        inherited = List.of();
        takeover = Optional.empty();
        traps.forgetHits();
    }

    @Override
    public void reset() throws DiskException {
        restart(build().withDisk(computer().disk()));
        report(new SessionEvent.Rebuilt(build(), Optional.empty()));
        resume();
    }

    @Override
    public Computer computer() {
        return tracer.computer;
    }

    /** A stray key must not end the future while the session races through it. */
    @Override
    public void press(Key key) {
        if (pace() == Pace.REAL_TIME || goal instanceof Forwards && suspension.isEmpty() && !isInThePast()) {
            tracer.key(new Input.Press(key));
        }
    }

    @Override
    public void release(Key key) {
        tracer.key(new Input.Release(key));
    }

    @Override
    public boolean isInThePast() {
        return tracer.isInThePast();
    }

    @Override
    public Recording recording() {
        return tracer.recording();
    }
}
