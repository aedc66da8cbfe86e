package org.sandtable.system.tests.strategodisk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.Map;
import java.util.function.Predicate;
import org.sandtable.disk.DiskException;
import org.sandtable.machine.Halt;
import org.sandtable.machine.Key;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.StrategoScenario;

/** Someone at an emulated TI, who has only its keys, its screen and its loudspeaker. */
final class Player {
    private static final int PATIENCE_IN_FRAMES = 3600;
    private static final int FRAMES_A_GLANCE = 4;

    private final Ti99 ti;
    private final StrategoScenario scenario;
    private final Map<String, Bitmap> units;

    Player(StrategoScenario scenario, byte[] disk) throws DiskException {
        this.ti = Ti99.boot(disk);
        this.scenario = scenario;
        this.units = Monitor.unitsOf(scenario);
    }

    Ti99 ti() {
        return ti;
    }

    Monitor sees() {
        return new Monitor(ti.picture(), scenario, units);
    }

    /** Types keys, and waits until the game is ready for another. */
    Player types(String... keys) {
        for (String key : keys) {
            ti.keyboard().type(new Key(key));
        }
        for (int frame = 0; !ti.keyboard().isSettled(); frame++) {
            assertThat(frame).as("frames without a look at the keys").isLessThan(PATIENCE_IN_FRAMES);
            waits(1);
        }
        return this;
    }

    /** Types a key, and does not wait for what it sets off. */
    Player taps(String key) {
        ti.keyboard().type(new Key(key));
        return this;
    }

    Player waits(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            ti.runFrame();
            ti.halt().ifPresent(halt -> fail(halt.message()));
        }
        return this;
    }

    Monitor awaits(Predicate<Monitor> sight) {
        for (int frame = 0; !sight.test(sees()); frame += FRAMES_A_GLANCE) {
            if (frame > PATIENCE_IN_FRAMES) {
                fail("Still waiting, at " + sees().window() + " and " + sees().panel());
            }
            waits(FRAMES_A_GLANCE);
        }
        return sees();
    }

    Monitor awaitsBanner(String text) {
        return awaits(monitor -> monitor.banner().contains(text));
    }

    Player leavesTitle() {
        return types("ENTER");
    }

    /** From the title to Blue's first move, with the first of the ready-made set-ups. */
    Player goesToBattle() {
        return types("ENTER", "FCTN-8", "FCTN-6");
    }

    /** Steers the cursor of that colour to a square. */
    Player steers(int colour, Square goal) {
        Square at = sees().framed(colour).orElseThrow();
        String keys = (goal.column() < at.column() ? "S" : "D").repeat(Math.abs(goal.column() - at.column()))
                + (goal.row() < at.row() ? "E" : "X").repeat(Math.abs(goal.row() - at.row()));
        return keys.isEmpty() ? this : types(keys.split(""));
    }

    /** Picks a unit and aims it, which leaves only the last ENTER to press. */
    Player aims(Square from, Square to) {
        return steers(Monitor.YELLOW, from).types("ENTER").steers(Monitor.MAGENTA, to);
    }

    Player moves(Square from, Square to) {
        return aims(from, to).types("ENTER");
    }

    /** How many of the next frames have sound in them. */
    int hears(int frames) {
        int heard = 0;
        for (int frame = 0; frame < frames; frame++) {
            short[] samples = waits(1).ti.takeSound();
            for (short sample : samples) {
                if (sample != samples[0]) {
                    heard++;
                    break;
                }
            }
        }
        return heard;
    }

    /** Types a key that should stop the computer, and tells how it stopped. */
    Halt.Kind leavesWith(String key) {
        taps(key);
        for (int frame = 0; frame < 10; frame++) {
            ti.runFrame();
        }
        return ti.halt().orElseThrow().kind();
    }

    static Square at(int column, int row) {
        return new Square(column, row);
    }
}
