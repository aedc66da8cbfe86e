package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.machine.MatrixKeyboard;
import org.sandtable.machine.Picture;
import org.sandtable.ui.emulator.Emulation.State;
import org.sandtable.ui.emulator.view.EmulatorView;
import org.sandtable.ui.emulator.view.Screenshots;
import org.sandtable.workbench.tests.pages.Editor;
import org.sandtable.workbench.tests.pages.Emulator;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/** Each test starts at Stratego's title, from a scenario that has never been run and has no launch configuration. */
class EmulatorViewTest {
    private static final String JOYSTICK = "Joystick on the Arrows and Space";

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private Editor editor;
    private Emulator game;

    @BeforeEach
    void run() throws Exception {
        editor = workbench.copyOf("stratego").open("stratego.game");
        game = workbench.run().awaitListening();
    }

    @Test
    void theDebuggersKeysNeverReachTheGameAndTheGamesKeysAlwaysDo() {
        for (int key : new int[] {SWT.F5, SWT.F6, SWT.F7, SWT.F8}) {
            assertFalse(game.reaches(() -> Hands.press(key)));
        }
        for (int key : new int[] {SWT.ARROW_LEFT, SWT.ARROW_DOWN, SWT.ESC, ' ', 'y', '#'}) {
            assertTrue(game.reaches(() -> Hands.press(key)));
        }
        for (int digit : "46789".toCharArray()) {
            assertTrue(game.reaches(() -> Hands.press(SWT.ALT, digit)));
        }
        assertTrue(game.hasFocus());
    }

    @Test
    void noKeySticksWhenTheFocusGoesAndAKeyOnTheScreenBringsItBack() {
        Hands.hold('d');
        game.awaitKeyDown(true);
        editor.click();
        game.awaitKeyDown(false);
        Hands.letGo('d');
        assertTrue(game.labels().contains("Click the screen to play"));

        assertTrue(game.reaches(() -> game.clickKey("X")));
        game.awaitKeyDown(false);
        assertTrue(game.hasFocus());
    }

    @Test
    void theJoystickToolPutsTheArrowsOnTheStick() {
        int stickLeft = 1 << 1;
        int firstStick = 1 << 6;
        game.clickTool(JOYSTICK);
        Hands.hold(SWT.ARROW_LEFT);
        try {
            game.await(
                    "the stick to lean",
                    computer -> ((MatrixKeyboard) computer.keyboard()).peek(firstStick) == stickLeft);
        } finally {
            Hands.letGo(SWT.ARROW_LEFT);
            game.clickTool(JOYSTICK);
        }
    }

    @Test
    void theToolsPauseResetAndTerminate() {
        game.clickTool("Pause");
        game.awaitState(State.PAUSED);
        Ui.await("the view to say so", () -> game.labels().contains("Paused"));
        game.clickTool("Reset");
        game.awaitState(State.RUNNING);
        assertTrue(game.hasFocus());
        game.clickTool("Terminate");
        game.awaitState(State.TERMINATED);
        assertTrue(Arrays.stream(DebugPlugin.getDefault().getLaunchManager().getLaunches())
                .allMatch(ILaunch::isTerminated));
    }

    @Test
    void closingTheViewEndsTheGameAndRunBringsTheViewBack() {
        Ui.run(() -> Ui.page().hideView(Ui.page().findView(EmulatorView.ID)));
        game.awaitState(State.TERMINATED);
        editor.click();
        assertEquals(State.RUNNING, workbench.run().state());
    }

    @Test
    void everyEmulatedPixelIsPaintedAsTheSameSquareOfItsOwnColour() {
        game.clickTool("Pause");
        game.awaitState(State.PAUSED);
        Picture picture = game.picture();
        Map<Integer, Long> emulated = areas(Arrays.stream(picture.pixels()));
        Ui.await("a sharp picture", () -> {
            ImageData photograph = game.photograph();
            long scale = Math.min(photograph.width / picture.width(), photograph.height / picture.height());
            Map<Integer, Long> painted = areas(coloursOf(photograph));
            return scale > 1
                    && emulated.keySet().stream()
                            .allMatch(
                                    colour -> painted.getOrDefault(colour, 0L) == emulated.get(colour) * scale * scale);
        });
    }

    /** The file dialog is the desktop's own, so this begins where it ends. */
    @Test
    void aScreenshotHoldsThePicturePixelForPixel(@TempDir Path folder) throws IOException {
        Picture picture = game.picture();
        Path file = folder.resolve("title.png");
        Ui.run(() -> Screenshots.save(picture, file));

        BufferedImage png = ImageIO.read(file.toFile());
        int[] pixels = png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth());
        assertArrayEquals(
                picture.pixels(),
                Arrays.stream(pixels).map(argb -> argb & 0xFFFFFF).toArray());
    }

    private static IntStream coloursOf(ImageData image) {
        return IntStream.range(0, image.width * image.height).map(i -> {
            RGB colour = image.palette.getRGB(image.getPixel(i % image.width, i / image.width));
            return colour.red << 16 | colour.green << 8 | colour.blue;
        });
    }

    private static Map<Integer, Long> areas(IntStream colours) {
        return colours.boxed().collect(Collectors.groupingBy(colour -> colour, Collectors.counting()));
    }
}
