package org.sandtable.exchange;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.Screen;
import org.sandtable.scenario.syntax.Wording;

/** Turns true colour into a scenario's pixel digits, within its machine's limits, and counts what that alters. */
final class Inks {
    private static final int COLOURS = 16;
    private static final int BACKGROUND = 0;
    private static final String DIGITS = "0123456789ABCDEF";

    private final int[] palette;
    private final boolean ti;
    private int pixels;
    private int approximated;
    private int crowded;

    Inks(Scenario scenario) {
        palette = IntStream.range(0, COLOURS).map(scenario::rgb).toArray();
        ti = Screen.of(scenario) == Screen.TI;
    }

    List<String> rowsOf(Pixels picture) {
        return IntStream.range(0, picture.height())
                .mapToObj(y -> row(picture, y))
                .toList();
    }

    private String row(Pixels picture, int y) {
        int[] inks = IntStream.range(0, picture.width())
                .map(x -> nearest(picture.at(x, y)))
                .toArray();
        for (int x = 0; ti && x < inks.length; x += Screen.COLOUR_SPAN) {
            keepTwo(inks, x);
        }
        var row = new StringBuilder();
        Arrays.stream(inks).forEach(ink -> row.append(DIGITS.charAt(ink)));
        return row.toString();
    }

    private int nearest(int colour) {
        pixels++;
        if (colour == Pixels.CLEAR) {
            return BACKGROUND;
        }
        // The TI's colour 0 is transparent, and its black is 1.
        int best = ti ? 1 : 0;
        for (int ink = best + 1; ink < COLOURS; ink++) {
            if (distance(colour, palette[ink]) < distance(colour, palette[best])) {
                best = ink;
            }
        }
        approximated += distance(colour, palette[best]) > 0 ? 1 : 0;
        return best;
    }

    /** Repaints a span in the two of its colours that alter it least. */
    private void keepTwo(int[] inks, int start) {
        int[] span = Arrays.copyOfRange(inks, start, start + Screen.COLOUR_SPAN);
        int[] present = Arrays.stream(span).distinct().toArray();
        if (present.length <= 2) {
            return;
        }
        int[] best = Arrays.stream(present)
                .boxed()
                .flatMap(one -> Arrays.stream(present)
                        .filter(other -> other > one)
                        .mapToObj(other -> repaint(span, one, other)))
                .min(Comparator.comparingInt(repainted -> error(span, repainted)))
                .orElseThrow();
        for (int i = 0; i < span.length; i++) {
            crowded += best[i] == span[i] ? 0 : 1;
            inks[start + i] = best[i];
        }
    }

    private int[] repaint(int[] span, int one, int other) {
        return Arrays.stream(span)
                .map(ink -> gap(ink, one) <= gap(ink, other) ? one : other)
                .toArray();
    }

    private int error(int[] span, int[] repainted) {
        return IntStream.range(0, span.length)
                .map(i -> gap(span[i], repainted[i]))
                .sum();
    }

    private int gap(int ink, int other) {
        return distance(palette[ink], palette[other]);
    }

    /** Weighted roughly as the eye weighs the three primaries. */
    private static int distance(int one, int other) {
        int red = (one >> 16 & 0xFF) - (other >> 16 & 0xFF);
        int green = (one >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }

    void report(Draft draft) {
        if (approximated > 0) {
            draft.warn(
                    1,
                    "Colours were reduced: %s of %s pixels took the nearest of the scenario's %s colours"
                            .formatted(approximated, pixels, COLOURS));
        }
        if (crowded > 0) {
            draft.warn(
                    1,
                    "Colours were reduced: %s changed, because the TI shows two colours in eight pixels"
                            .formatted(Wording.count(crowded, "pixel")));
        }
    }
}
