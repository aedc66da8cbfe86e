package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;
import org.eclipse.core.runtime.jobs.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.games.BuiltIns;
import org.sandtable.machine.Computer;
import org.sandtable.workbench.tests.pages.Editor;
import org.sandtable.workbench.tests.pages.Emulator;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/**
 * From Ctrl+S and Ctrl+F11 until the changed game has drawn its first screen and waits for a key. The baseline is
 * Ctrl+F11 with nothing changed.
 */
class SaveBenchmark {
    private static final int WARM_UPS = 2;
    private static final int SAVES = 5;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void aChangeToStratego() throws Exception {
        Editor editor = workbench.copyOf("stratego").open("stratego.game");
        measure("stratego: a changed name", "0.5 s", editor, typing(editor, "commander blue \"", "X"));
    }

    @Test
    void aChangeToAWargame() throws Exception {
        // This is the worst kind of change, since the two saved battles must be played out again.
        Editor editor = workbench.copyOf("invasion-north").open("french.forces");
        measure(
                "invasion-north: a changed unit",
                "0.5 s",
                editor,
                save -> editor.replace("strength " + (11 + save), "strength " + (12 + save)));
    }

    @Test
    void aChangeToMarshal() throws Exception {
        Editor editor = ownCopy("stratego", "stratego", "marshal");
        measure("stratego: a change to marshal", "1 s", editor, typing(editor, "saves += 1", "+1"));
    }

    @Test
    void aChangeToGeneral() throws Exception {
        Editor editor = ownCopy("invasion-north", "wargame", "general");
        measure("invasion-north: a change to general", "1 s", editor, typing(editor, "saves += 1", "+1"));
    }

    /** The copy counts the calls of one function, which gives a line to change that is sure to reach the disk. */
    private Editor ownCopy(String name, String game, String opponent) throws Exception {
        ScenarioProject scenario = workbench.copyOf(name);
        String text = new BuiltIns(game).find(opponent).orElseThrow().text();
        String counting = text.replaceFirst("(?m)^fun .*\\{$", "$0\n    saves += 1") + "\nvar saves: word\n";
        scenario.project().getFile("own.orders").create(counting.getBytes(StandardCharsets.UTF_8), true, false, null);
        scenario.configure(Map.of("org.sandtable.redOpponent", opponent));
        return scenario.open("own.orders");
    }

    /** Types {@code more} after {@code words} before each save. */
    private static IntConsumer typing(Editor editor, String words, String more) {
        return save -> {
            editor.caretAfter(words);
            Hands.type(more);
            editor.awaitText(words + more.repeat(save + 1));
        };
    }

    private void measure(String what, String target, Editor editor, IntConsumer change) {
        var changed = new ArrayList<Double>();
        byte[] disk = {};
        for (int save = 0; save < WARM_UPS + SAVES; save++) {
            editor.click();
            change.accept(save);
            Ui.await("the checks to end", Job.getJobManager()::isIdle);
            Launched launched = launch(editor::save);
            assertFalse(Arrays.equals(disk, launched.disk()));
            disk = launched.disk();
            changed.add(launched.seconds());
        }
        editor.click();
        System.out.printf(
                Locale.ROOT,
                "| %s, from saving until the game shows, median of %d | %.2f s | %s | %.2f s with no change |%n",
                what,
                SAVES,
                changed.stream().skip(WARM_UPS).sorted().toList().get(SAVES / 2),
                target,
                launch(() -> {}).seconds());
    }

    private record Launched(double seconds, byte[] disk) {}

    private Launched launch(Runnable first) {
        long start = System.nanoTime();
        first.run();
        Emulator game = workbench.run();
        game.await("the game to wait for the player", computer -> computer.keyboard()
                .hasBeenRead());
        game.awaitPicture(
                "something on the screen",
                picture -> Arrays.stream(picture.pixels()).distinct().count() > 2);
        return new Launched((System.nanoTime() - start) / 1e9, game.ask(Computer::disk));
    }
}
