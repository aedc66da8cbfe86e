package org.sandtable.ui.emulator.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A screen that has more than one device pixel to a point. */
class ZoomTest {
    /** A display keeps its zoom for life, so this takes a process and an X server of its own. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void at200PercentEmulatedPixelsAreEqualAndSharpAndAClickHitsTheSquareThatIsDrawn() throws Exception {
        var command = new ProcessBuilder(
                "xvfb-run",
                "--auto-servernum",
                "--server-args=-screen 0 1280x1024x24",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dsun.java2d.uiScale=1",
                "-Dawt.robot.gtk=false",
                "-cp",
                System.getProperty("java.class.path"),
                ZoomedWindow.class.getName());
        command.environment().put("GDK_SCALE", "2");
        command.environment().put("GDK_BACKEND", "x11");
        Process window = command.redirectErrorStream(true).start();
        String report = new String(window.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(window.waitFor()).as(report).isZero();
        assertThat(report).contains("zoom 200 is sound");
    }

    /** GTK has whole zooms alone. Windows asks for the image at these, and paints it pixel for pixel. */
    @ParameterizedTest
    @ValueSource(ints = {125, 150, 175})
    void atAFractionalZoomTheImageFillsWholePointsWithEqualPixels(int zoom) {
        for (int points = 100; points < 104; points++) {
            var enlarged =
                    Magnifier.atAnyZoom(ZoomedWindow.CHEQUER, points, points, new Rectangle(0, 0, points, points));
            ImageData image = enlarged.getImageData(zoom);
            assertThat(image.width * 100).isEqualTo(enlarged.getImageData(100).width * zoom);
            ZoomedWindow.assertEqualAndSharp(IntStream.range(0, image.width * image.height)
                    .mapToObj(i -> image.palette.getRGB(image.getPixel(i % image.width, i / image.width)))
                    .mapToInt(colour -> colour.red << 16 | colour.green << 8 | colour.blue));
        }
    }
}
