package org.sandtable.scenario.art;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.Screen;

/**
 * A scenario's sixteen colours.
 *
 * @param rgbs how each colour number looks, as 0xRRGGBB
 */
public record Colours(Screen screen, List<Integer> rgbs) {
    /** By colour number. */
    public static final List<String> TI_NAMES = List.of(
            "transparent",
            "black",
            "medium green",
            "light green",
            "dark blue",
            "light blue",
            "dark red",
            "cyan",
            "medium red",
            "light red",
            "dark yellow",
            "light yellow",
            "dark green",
            "magenta",
            "grey",
            "white");

    public static Colours of(Scenario scenario) {
        return new Colours(
                Screen.of(scenario),
                IntStream.range(0, Bitmap.COLOURS).map(scenario::rgb).boxed().toList());
    }

    /** The commonest colour of some art, or 0 if there is none. */
    public static int background(Stream<Bitmap> art) {
        int[] counts = new int[Bitmap.COLOURS];
        art.filter(Bitmap::isSound).flatMapToInt(Bitmap::pixels).forEach(colour -> counts[colour]++);
        return IntStream.range(0, counts.length)
                .reduce(0, (best, colour) -> counts[colour] > counts[best] ? colour : best);
    }

    public int rgb(int colour) {
        return rgbs.get(colour);
    }

    /** Its digit, with the TI's name for it or the CoCo's red, green and blue. */
    public String name(int colour) {
        String digit = String.valueOf(HexFormat.of().withUpperCase().toLowHexDigit(colour));
        return digit + " " + (screen == Screen.TI ? TI_NAMES.get(colour) : "#%06X".formatted(rgb(colour)));
    }

    /** The colour number that looks most like 0xRRGGBB. */
    public int nearest(int rgb) {
        // The TI's colour 0 is transparent, and its black is 1.
        int best = screen == Screen.TI ? 1 : 0;
        for (int colour = best + 1; colour < Bitmap.COLOURS; colour++) {
            if (distance(rgb, rgb(colour)) < distance(rgb, rgb(best))) {
                best = colour;
            }
        }
        return best;
    }

    /** Art that was drawn in other colours, as near as these allow. */
    public Bitmap adopt(Bitmap art, Colours drawnIn) {
        return equals(drawnIn) ? art : art.recolour(colour -> nearest(drawnIn.rgb(colour)));
    }

    int gap(int colour, int other) {
        return distance(rgb(colour), rgb(other));
    }

    /** Weighted roughly as the eye weighs the three primaries. */
    private static int distance(int one, int other) {
        int red = (one >> 16 & 0xFF) - (other >> 16 & 0xFF);
        int green = (one >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }
}
