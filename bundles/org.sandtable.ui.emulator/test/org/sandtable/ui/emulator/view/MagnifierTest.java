package org.sandtable.ui.emulator.view;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;
import org.sandtable.machine.Picture;

class MagnifierTest {
    private static final Picture SIX_COLOURS = new Picture(3, 2, new int[] {1, 2, 3, 4, 5, 0xFF8001});

    @Property(seed = "1", tries = 200)
    void everyPixelBecomesASquareOfTheLargestSizeThatFits(
            @ForAll @IntRange(min = 3, max = 40) int width, @ForAll @IntRange(min = 2, max = 40) int height) {
        Map<Integer, Long> areas = pixelsOf(Magnifier.fit(SIX_COLOURS, width, height))
                .filter(pixel -> pixel != Magnifier.SURROUND)
                .boxed()
                .collect(groupingBy(identity(), counting()));
        long side = Math.round(Math.sqrt(areas.get(1)));

        assertThat(areas.values()).hasSize(6).containsOnly(side * side);
        assertThat(3 * (side + 1) > width || 2 * (side + 1) > height).isTrue();
    }

    @Test
    void theColoursAreKept() {
        ImageData image = Magnifier.fit(SIX_COLOURS, 6, 4);
        assertThat(image.palette.getRGB(image.getPixel(4, 2))).isEqualTo(new RGB(0xFF, 0x80, 0x01));
    }

    @Test
    void aPictureWithTooLittleRoomLosesItsEdges() {
        assertThat(pixelsOf(Magnifier.fit(SIX_COLOURS, 1, 2))).containsExactly(2, 5);
    }

    @Property(seed = "2", tries = 300)
    void paintingOnlyWhatChangedGivesTheWholeNewPicture(
            @ForAll @IntRange(min = 1, max = 20) int width,
            @ForAll @IntRange(min = 1, max = 20) int height,
            @ForAll @IntRange(max = 63) int changedPixels) {
        var next = new Picture(
                3,
                2,
                IntStream.range(0, 6)
                        .map(i -> SIX_COLOURS.pixels()[i] + 8 * (changedPixels >> i & 1))
                        .toArray());
        var magnifier = new Magnifier(next, width, height);
        var whole = new Rectangle(0, 0, width, height);
        ImageData screen = new Magnifier(SIX_COLOURS, width, height).draw(whole);
        Rectangle change = magnifier.changeFrom(SIX_COLOURS).intersection(whole);
        if (!change.isEmpty()) {
            ImageData patch = magnifier.draw(change);
            for (int i = 0; i < change.width * change.height; i++) {
                int x = i % change.width;
                int y = i / change.width;
                screen.setPixel(change.x + x, change.y + y, patch.getPixel(x, y));
            }
        }
        assertThat(screen.data).isEqualTo(magnifier.draw(whole).data);
    }

    @Test
    void oneChangedPixelIsOneSquare() {
        var next = new Picture(3, 2, new int[] {1, 2, 3, 4, 9, 0xFF8001});
        assertThat(new Magnifier(next, 11, 6).changeFrom(SIX_COLOURS)).isEqualTo(new Rectangle(4, 3, 3, 3));
    }

    private static IntStream pixelsOf(ImageData image) {
        return IntStream.range(0, image.width * image.height)
                .map(i -> image.getPixel(i % image.width, i / image.width));
    }
}
