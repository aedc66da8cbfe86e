package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertAll;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.machine.Mame;
import org.sandtable.machine.Picture;

/** Makes the same writes to the GIME and to memory here and in MAME, and compares what is drawn. */
class ScreensAgainstMameTest {
    private static final int COMPOSITE_TOLERANCE = 16;

    /** MAME draws its joystick's crosshair over this much of the top left corner. */
    private static final int CROSSHAIR = 16;

    private record Mode(String name, int video, int resolution, int scroll, int lines, int mameTop) {}

    private static final List<Mode> MODES = List.of(
            new Mode("320x192x16", 0x80, 0x1E, 0, 192, 25),
            new Mode("320x200x16", 0x80, 0x3E, 0, 200, 23),
            new Mode("320x225x16", 0x80, 0x7E, 0, 225, 8),
            new Mode("256x192x16", 0x80, 0x1A, 0, 192, 25),
            new Mode("160x200x16", 0x80, 0x36, 0, 200, 23),
            new Mode("320x200x4", 0x80, 0x35, 0, 200, 23),
            new Mode("320x200x2", 0x80, 0x2C, 0, 200, 23),
            new Mode("doubled-lines", 0x82, 0x1E, 0, 192, 25),
            new Mode("scrolled", 0x80, 0x1E, 0xC5, 192, 25));

    @Test
    void everyModeIsDrawnAsRecordedFromMame() throws IOException {
        var lines = new ArrayList<String>();
        for (Mode mode : MODES) {
            var board = new Board();
            for (ByteBuffer writes = ByteBuffer.wrap(writes(mode)); writes.hasRemaining(); ) {
                board.write(writes.getChar(), writes.get() & 0xFF);
            }
            Picture picture = new Video(board.gime, board.memory).draw(Monitor.RGB);
            assertThat(List.of(picture.width(), picture.height())).containsExactly(352, 240);
            lines.add(summary(mode, (x, y) -> picture.rgb(16 + x, (240 - mode.lines) / 2 + y)));
        }
        assertThat(lines).isEqualTo(Oracle.recording("screens.txt"));
    }

    @Test
    void compositeColoursAreCloseToThoseRecordedFromMame() throws IOException {
        List<String> recorded = Oracle.recording("composite.txt");
        for (int colour = 0; colour < 64; colour++) {
            for (int gun = 0; gun < 24; gun += 8) {
                int theirs = Integer.parseInt(recorded.get(colour), 16) >> gun & 0xFF;
                assertThat(Monitor.COMPOSITE.rgb(colour) >> gun & 0xFF)
                        .as("colour " + colour)
                        .isCloseTo(theirs, within(COMPOSITE_TOLERANCE));
            }
        }
    }

    @Test
    void mameStillDrawsThose(@TempDir Path folder) throws Exception {
        for (int i = 0; i < MODES.size() + 4; i++) {
            boolean rgb = i < MODES.size();
            byte[] writes = rgb ? writes(MODES.get(i)) : colourBars(16 * (i - MODES.size()));
            ByteBuffer file = ByteBuffer.allocate(1 + writes.length).put((byte) (rgb ? 1 : 0));
            Files.write(folder.resolve(i + ".bin"), file.put(writes).array());
        }
        Oracle.run(folder, "screens.lua");
        var screens = new ArrayList<String>();
        var colours = new ArrayList<String>();
        for (int i = 0; i < MODES.size() + 4; i++) {
            Picture picture = Mame.picture(folder.resolve(i + ".png"));
            if (i < MODES.size()) {
                Mode mode = MODES.get(i);
                screens.add(summary(mode, (x, y) -> picture.rgb(2 * x, mode.mameTop + y)));
            } else {
                IntStream.range(0, 16).forEach(bar -> colours.add("%06X".formatted(picture.rgb(40 * bar + 20, 100))));
            }
        }
        assertAll(
                () -> Oracle.assertRecorded("screens.txt", screens),
                () -> Oracle.assertRecorded("composite.txt", colours));
    }

    /** A checksum of the body and of two lines of border above and below it. */
    private static String summary(Mode mode, IntBinaryOperator pixel) {
        var pixels = new ArrayList<Integer>();
        for (int y = -2; y < mode.lines + 2; y++) {
            for (int x = y < CROSSHAIR ? CROSSHAIR : 0; x < 320; x++) {
                pixels.add(pixel.applyAsInt(x, y));
            }
        }
        return mode.name + " " + Oracle.checksum(pixels);
    }

    private static byte[] writes(Mode mode) {
        var random = new Random(mode.name.hashCode());
        return writes(
                mode,
                random.ints(17, 0, 64).toArray(),
                random.ints(6 * 0x2000, 0, 256).toArray());
    }

    private static byte[] colourBars(int first) {
        int[] screen =
                IntStream.range(0, 160 * 192).map(at -> at % 160 / 10 * 0x11).toArray();
        return writes(MODES.get(0), IntStream.rangeClosed(first, first + 16).toArray(), screen);
    }

    /** The screen lies from block $31 up, and is filled through the window at $6000. The last colour is the border. */
    private static byte[] writes(Mode mode, int[] colours, int[] screen) {
        ByteBuffer writes = ByteBuffer.allocate(0x40000);
        add(writes, 0xFF90, 0x4C);
        add(writes, 0xFF98, mode.video, mode.resolution, colours[16], 0, 0, 0xC4, 0x00, mode.scroll);
        for (int i = 0; i < 16; i++) {
            add(writes, 0xFFB0 + i, colours[i]);
        }
        for (int at = 0; at < screen.length; at++) {
            if (at % 0x2000 == 0) {
                add(writes, 0xFFA3, 0x31 + at / 0x2000);
            }
            add(writes, 0x6000 + at % 0x2000, screen[at]);
        }
        return Arrays.copyOf(writes.array(), writes.position());
    }

    private static void add(ByteBuffer writes, int address, int... values) {
        for (int i = 0; i < values.length; i++) {
            writes.putChar((char) (address + i)).put((byte) values[i]);
        }
    }
}
