package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sandtable.disk.DiskException;
import org.sandtable.machine.Key;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.model.view.Scenario;

/** Someone at a CoCo 3 with the game's disk in it, who has only the keys, the monitor and the speaker. */
final class Player {
    /** A key's answer is on the screen by then, unless it is a whole new screen, for which the keys wait. */
    private static final int REACTION_FRAMES = 8;

    private static final int GLANCE_FRAMES = 6;
    private static final int PATIENCE_FRAMES = 60 * 30;

    private final Coco3 computer;
    private final Scenario scenario;
    private final Map<String, int[]> icons;

    Player(byte[] disk, Scenario scenario) throws DiskException {
        this.scenario = scenario;
        icons = Screen.iconsOf(scenario);
        computer = Coco3.boot(disk);
        // The game looks at the keys only when it has drawn its first screen, and takes no notice of SHIFT alone.
        press("SHIFT");
    }

    Coco3 computer() {
        return computer;
    }

    /** Valid until the next key or look. */
    Screen screen() {
        return new Screen(computer.picture(), icons);
    }

    /** Types keys, named with spaces between them, and looks at the answer to the last. */
    Screen press(String keys) {
        for (String name : keys.split(" ")) {
            assertThat(computer.keyboard().keys()).contains(new Key(name));
            computer.keyboard().type(new Key(name));
            for (int frame = 0; !computer.keyboard().isSettled(); frame++) {
                if (frame == PATIENCE_FRAMES) {
                    fail("The game never reads %s", name);
                }
                run(1);
            }
            run(REACTION_FRAMES);
        }
        return screen();
    }

    /** Waits until the message box shows a text. */
    Screen await(String text) {
        return await(text, screen -> screen.box().contains(text));
    }

    /** Waits until the message box shows a text and the game has nothing more to draw. */
    Screen awaitRest(String text) {
        await(text);
        return press("SHIFT");
    }

    Screen await(String what, Predicate<Screen> condition) {
        for (int frame = 0; frame < PATIENCE_FRAMES; frame += GLANCE_FRAMES) {
            if (condition.test(screen())) {
                return screen();
            }
            run(GLANCE_FRAMES);
        }
        return fail("Never saw %s. The message box says:%n%s", what, screen().box());
    }

    /** Whether the speaker makes a noise within so many frames. */
    boolean hearsSoundWithin(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            run(1);
            short[] samples = computer.takeSound();
            if (IntStream.range(1, samples.length).anyMatch(i -> Math.abs(samples[i] - samples[i - 1]) > 1000)) {
                return true;
            }
        }
        return false;
    }

    /** Switches the machine off and on again, with the same disk. */
    Player restart() throws DiskException {
        return new Player(computer.disk(), scenario);
    }

    void run(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            computer.runFrame();
            computer.halt().ifPresent(halt -> fail("The computer stopped: %s", halt));
        }
    }
}
