package org.sandtable.ui.emulator.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.sandtable.machine.Picture;

/** Which pictures reach a screen in a real window. */
@EnabledOnOs(OS.LINUX)
@EnabledIfEnvironmentVariable(named = "DISPLAY", matches = ".+")
class PictureQueueTest {
    private final Display display = Display.getDefault();
    private final Shell shell = new Shell(display, SWT.NO_TRIM);
    private final Canvas screen = new Canvas(shell, SWT.NONE);
    private final List<Integer> shown = new ArrayList<>();
    private final PictureQueue queue = new PictureQueue(screen, picture -> {
        shown.add(picture.rgb(0, 0));
        screen.redraw();
    });

    @BeforeEach
    void open() {
        shell.setSize(100, 100);
        screen.setSize(100, 100);
        shell.open();
    }

    @AfterEach
    void close() {
        queue.close();
        shell.dispose();
    }

    @AfterAll
    static void closeTheDisplay() {
        Display.getDefault().dispose();
    }

    @Test
    void picturesThatComeTogetherAreShownOneAtATime() {
        add(1, 2, 3);
        await(() -> !shown.isEmpty());
        assertThat(shown).containsExactly(1);
        await(() -> shown.contains(3));
        assertThat(shown).containsExactly(1, 2, 3);
    }

    @Test
    void aScreenThatFallsBehindLosesTheOldest() {
        add(1, 2, 3, 4, 5);
        await(() -> shown.contains(5));
        assertThat(shown).containsExactly(3, 4, 5);
    }

    @Test
    void aHiddenScreenStillGetsTheLast() {
        screen.setVisible(false);
        add(1, 2);
        await(() -> shown.contains(2));
        assertThat(shown).containsExactly(1, 2);
    }

    private void add(int... colours) {
        IntStream.of(colours).forEach(colour -> queue.add(new Picture(1, 1, new int[] {colour})));
    }

    private void await(BooleanSupplier condition) {
        Instant deadline = Instant.now().plus(Duration.ofSeconds(30));
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).isBefore(deadline);
            display.readAndDispatch();
        }
    }
}
