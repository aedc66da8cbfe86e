package org.sandtable.scenario.art;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.Screen;

/** The TMS9918A shows two colours in each span of eight pixels. The CoCo has no such limit, and so no spans. */
public final class ColourLimit {
    private static final int SPAN = Screen.COLOUR_SPAN;

    private final Colours colours;

    public ColourLimit(Scenario scenario) {
        colours = Colours.of(scenario);
    }

    public boolean applies() {
        return colours.screen() == Screen.TI;
    }

    public Optional<Patch> spanAt(Bitmap art, int x, int y) {
        int start = x - x % SPAN;
        return applies() && start + SPAN <= art.width() ? Optional.of(new Patch(start, y, SPAN, 1)) : Optional.empty();
    }

    /** The spans that have more than two colours. */
    public List<Patch> crowded(Bitmap art) {
        var crowded = new ArrayList<Patch>();
        for (int y = 0; applies() && y < art.height(); y++) {
            for (int x = 0; x + SPAN <= art.width(); x += SPAN) {
                int present = 0;
                for (int i = 0; i < SPAN; i++) {
                    present |= 1 << art.pixel(x + i, y);
                }
                if (Integer.bitCount(present) > 2) {
                    crowded.add(new Patch(x, y, SPAN, 1));
                }
            }
        }
        return crowded;
    }

    /** Repaints each crowded span in the two of its colours that alter it least. */
    public Bitmap mend(Bitmap art) {
        int[] pixels = art.pixels().toArray();
        for (Patch span : crowded(art)) {
            int[] mended = keepTwo(span.cutFrom(art).pixels().toArray());
            System.arraycopy(mended, 0, pixels, span.y() * art.width() + span.x(), SPAN);
        }
        return Bitmap.of(art.width(), art.height(), (x, y) -> pixels[y * art.width() + x]);
    }

    private int[] keepTwo(int[] span) {
        int[] present = Arrays.stream(span).distinct().toArray();
        return Arrays.stream(present)
                .boxed()
                .flatMap(one -> Arrays.stream(present)
                        .filter(other -> other > one)
                        .mapToObj(other -> repaint(span, one, other)))
                .min(Comparator.comparingInt(repainted -> error(span, repainted)))
                .orElseThrow();
    }

    private int[] repaint(int[] span, int one, int other) {
        return Arrays.stream(span)
                .map(colour -> colours.gap(colour, one) <= colours.gap(colour, other) ? one : other)
                .toArray();
    }

    private int error(int[] span, int[] repainted) {
        return IntStream.range(0, span.length)
                .map(i -> colours.gap(span[i], repainted[i]))
                .sum();
    }
}
