package org.sandtable.scenario.art;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.model.Side;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;

/**
 * The colours that tell the sides apart. An army's are found from its counters: those that most of them have and most
 * of the enemy's lack, the commonest first. An objective's, or those of armies that look alike, are plain blue and red.
 */
public final class Livery {
    private static final int BLUE = 0x0055FF;
    private static final int RED = 0xFF0000;

    private final List<Integer> blue;
    private final List<Integer> red;

    private Livery(List<Integer> blue, List<Integer> red) {
        this.blue = blue;
        this.red = red;
    }

    public static Livery of(Scenario scenario, Slot.Kind kind) {
        List<Bitmap> blues = counters(scenario, Side.BLUE);
        List<Bitmap> reds = counters(scenario, Side.RED);
        var worn = new Livery(peculiarTo(blues, reds), peculiarTo(reds, blues));
        if (kind == Slot.Kind.UNIT && worn.pairs() > 0) {
            return worn;
        }
        Colours colours = Colours.of(scenario);
        return new Livery(List.of(colours.nearest(BLUE)), List.of(colours.nearest(RED)));
    }

    /** The art in the other side's colours. They are exchanged, so a red detail does not vanish on a red counter. */
    public Bitmap changeSides(Bitmap art) {
        return art.recolour(colour -> IntStream.range(0, pairs())
                .filter(i -> blue.get(i) == colour || red.get(i) == colour)
                .map(i -> blue.get(i) == colour ? red.get(i) : blue.get(i))
                .findFirst()
                .orElse(colour));
    }

    private int pairs() {
        return Math.min(blue.size(), red.size());
    }

    private static List<Bitmap> counters(Scenario scenario, Side side) {
        return scenario.artworks(UnitIcon.class)
                .filter(icon -> Slot.of(icon).side(scenario).equals(Optional.of(side)))
                .map(Bitmap::new)
                .filter(Bitmap::isSound)
                .toList();
    }

    private static List<Integer> peculiarTo(List<Bitmap> own, List<Bitmap> enemy) {
        return IntStream.range(0, Bitmap.COLOURS)
                .filter(colour -> mostHave(own, colour) && !mostHave(enemy, colour))
                .boxed()
                .sorted(Comparator.comparingLong(colour ->
                        -own.stream().mapToLong(art -> count(art, colour)).sum()))
                .toList();
    }

    private static boolean mostHave(List<Bitmap> counters, int colour) {
        return 2 * counters.stream().filter(art -> count(art, colour) > 0).count() > counters.size();
    }

    private static long count(Bitmap art, int colour) {
        return art.pixels().filter(pixel -> pixel == colour).count();
    }
}
