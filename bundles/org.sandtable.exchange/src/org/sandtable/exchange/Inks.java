package org.sandtable.exchange;

import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.art.ColourLimit;
import org.sandtable.scenario.art.Colours;
import org.sandtable.scenario.syntax.Wording;

/** Turns true colour into a scenario's pixel digits, within its machine's limits, and counts what that alters. */
final class Inks {
    private static final int BACKGROUND = 0;

    private final Colours colours;
    private final ColourLimit limit;
    private int pixels;
    private int approximated;
    private long crowded;

    Inks(Scenario scenario) {
        colours = Colours.of(scenario);
        limit = new ColourLimit(scenario);
    }

    List<String> rowsOf(Pixels picture) {
        Bitmap wanted = Bitmap.of(picture.width(), picture.height(), (x, y) -> nearest(picture.at(x, y)));
        Bitmap shown = limit.mend(wanted);
        int[] before = wanted.pixels().toArray();
        int[] after = shown.pixels().toArray();
        crowded += IntStream.range(0, before.length)
                .filter(i -> before[i] != after[i])
                .count();
        return shown.rows();
    }

    private int nearest(int colour) {
        pixels++;
        if (colour == Pixels.CLEAR) {
            return BACKGROUND;
        }
        int best = colours.nearest(colour);
        approximated += colours.rgb(best) == (colour & 0xFFFFFF) ? 0 : 1;
        return best;
    }

    void report(Draft draft) {
        if (approximated > 0) {
            draft.warn(
                    1,
                    "Colours were reduced: %s of %s pixels took the nearest of the scenario's %s colours"
                            .formatted(approximated, pixels, Bitmap.COLOURS));
        }
        if (crowded > 0) {
            draft.warn(
                    1,
                    "Colours were reduced: %s changed, because the TI shows two colours in eight pixels"
                            .formatted(Wording.count(crowded, "pixel")));
        }
    }
}
