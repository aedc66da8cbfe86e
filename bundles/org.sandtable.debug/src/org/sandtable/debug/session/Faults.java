package org.sandtable.debug.session;

import java.util.BitSet;
import java.util.Optional;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.code.Spot;
import org.sandtable.debug.game.Cue;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.history.Moment;

/** Stops at an index or a divisor that fails its check, and in an opponent that does not answer. */
final class Faults implements Lookout {
    private static final int FRAMES_A_SECOND = 60;

    /** Emulated seconds over one question, after which an opponent is suspect, is watched, and is stopped. */
    private static final int SUSPECT = 15;

    private static final int WATCHED = 45;
    private static final int ENDLESS = 60;

    private final Tracer tracer;
    private Optional<Cue> question = Optional.empty();
    private int seconds;

    /** The loop that never ends is in the outermost function that still runs statements. */
    private int outermost;

    Faults(Tracer tracer) {
        this.tracer = tracer;
    }

    /** Call before each run. */
    void sample() {
        Moment now = tracer.now();
        if (now.isBetweenFrames() && now.frame() % FRAMES_A_SECOND == 0) {
            Optional<Cue> latest = tracer.journal.cueBefore(now);
            boolean thinking = tracer.activations().stream()
                    .anyMatch(each -> each.routine().isOpponents());
            seconds = thinking && latest.equals(question) ? seconds + 1 : 0;
            question = latest;
            outermost = seconds <= WATCHED ? 0 : outermost;
        }
    }

    boolean suspectsLoop() {
        return seconds >= SUSPECT;
    }

    @Override
    public void addAddresses(long frame, BitSet addresses) {
        addresses.set(0, seconds >= WATCHED ? Memory.SIZE : 0);
    }

    @Override
    public Optional<Cause> check(Moment moment, Optional<Spot> spot) {
        Optional<Fault> fault = spot.flatMap(here -> here.watched().fault());
        if (fault.isEmpty() && seconds >= WATCHED) {
            fault = endlessLoop(spot).map(Fault::neverEnds);
        }
        return fault.map(found -> {
            GameView game = tracer.game();
            return new Cause.Faulted(found, game.seed(), game.turn());
        });
    }

    private Optional<Position> endlessLoop(Optional<Spot> spot) {
        Optional<Spot> statement = spot.filter(Spot::isOwnStop);
        statement.ifPresent(
                here -> outermost = Math.max(outermost, here.routine().rank()));
        if (seconds >= 2 * ENDLESS - WATCHED) {
            // The loop has no statement left, or its function has not come round again.
            return tracer.liveFrames().stream()
                    .flatMap(frame -> frame.position().stream())
                    .findFirst();
        }
        return statement
                .filter(here -> seconds >= ENDLESS && here.routine().rank() == outermost)
                .map(Spot::position);
    }
}
