package org.sandtable.ui.emulator.view;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.sandtable.machine.Picture;
import org.sandtable.model.Square;
import org.sandtable.ui.editors.board.GridCanvas;

/** Shows the emulator's screen and an editor's grid, and looks at them and clicks in device pixels. */
final class ZoomedWindow {
    /** Each pixel has a colour of its own, so one that is blurred or of another size shows in a count. */
    static final Picture CHEQUER = new Picture(
            7,
            5,
            IntStream.range(0, 35)
                    .map(i -> (i % 2 == 0 ? 0x4000 : 0xC000) + 7 * i)
                    .toArray());

    private static final int RED = 0xFF0000;
    private static final Square MARKED = new Square(3, 2);
    private static final int SIZE = 203;
    private static final int GLANCES = 3000;

    private final Display display = new Display();
    private final Shell shell = new Shell(display, SWT.NO_TRIM);
    private final Robot robot = new Robot();
    private final int zoom = shell.getMonitor().getZoom();
    private final int side = SIZE * zoom / 100;

    private ZoomedWindow() throws AWTException {}

    public static void main(String[] arguments) throws AWTException {
        var window = new ZoomedWindow();
        window.shell.setBounds(0, 0, 2 * SIZE, SIZE);
        window.shell.open();
        window.lookAtTheScreen();
        window.clickOnTheGrid();
        System.out.println("zoom " + window.zoom + " is sound");
    }

    private void lookAtTheScreen() {
        var screen = new Screen(shell);
        screen.setBounds(0, 0, SIZE, SIZE);
        screen.setPicture(Optional.of(CHEQUER));
        await(() -> Arrays.stream(photograph(0)).anyMatch(pixel -> pixel == CHEQUER.rgb(6, 4)));
        assertEqualAndSharp(Arrays.stream(photograph(0)));
    }

    static void assertEqualAndSharp(IntStream pixels) {
        Map<Integer, Long> areas =
                pixels.filter(pixel -> pixel != Magnifier.SURROUND).boxed().collect(groupingBy(identity(), counting()));
        assertThat(areas)
                .containsOnlyKeys(Arrays.stream(CHEQUER.pixels()).boxed().toList());
        long side = Math.round(Math.sqrt(areas.get(CHEQUER.rgb(0, 0))));
        assertThat(areas.values()).containsOnly(side * side);
    }

    private void clickOnTheGrid() {
        var canvas = new GridCanvas(shell);
        canvas.setBounds(SIZE, 0, SIZE, SIZE);
        canvas.setGrid(5, 5, 1);
        canvas.addBackdrop((gc, grid) -> grid.tint(gc, MARKED, new Color(255, 0, 0), 255));
        List<Square> pressed = new ArrayList<>();
        canvas.setTool(press -> {
            pressed.add(press.square());
            return Optional.empty();
        });
        await(() -> Arrays.stream(photograph(side)).anyMatch(pixel -> pixel == RED));

        int[] pixels = photograph(side);
        var red =
                IntStream.range(0, pixels.length).filter(i -> pixels[i] == RED).summaryStatistics();
        int diagonal = side + 1;
        for (int place : new int[] {red.getMin() - diagonal, red.getMin(), red.getMax(), red.getMax() + diagonal}) {
            int before = pressed.size();
            robot.mouseMove(side + place % side, place / side);
            robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            await(() -> pressed.size() > before);
        }
        assertThat(pressed).containsExactly(MARKED.plus(-1, -1), MARKED, MARKED, MARKED.plus(1, 1));
    }

    private int[] photograph(int left) {
        int[] pixels =
                robot.createScreenCapture(new Rectangle(left, 0, side, side)).getRGB(0, 0, side, side, null, 0, side);
        return Arrays.stream(pixels).map(argb -> argb & 0xFFFFFF).toArray();
    }

    private void await(BooleanSupplier condition) {
        for (int glance = 0; !condition.getAsBoolean(); glance++) {
            assertThat(glance).isLessThan(GLANCES);
            robot.delay(10);
            while (display.readAndDispatch()) {
                Thread.onSpinWait();
            }
        }
    }
}
