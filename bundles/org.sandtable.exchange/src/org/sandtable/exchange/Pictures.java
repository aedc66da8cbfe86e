package org.sandtable.exchange;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.Screen;

/** A scenario's art in true colour. */
final class Pictures {
    /** The sheet of units has a row for each side. */
    private static final int UNIT_ROWS = 2;

    private final Scenario scenario;
    private final int size;

    Pictures(Scenario scenario) {
        this.scenario = scenario;
        this.size = scenario.iconSize();
    }

    Pixels of(Bitmap art) {
        return new Pixels(art.width(), art.height(), (x, y) -> colour(art.pixel(x, y)));
    }

    /** The wargame's map or Stratego's board, without units. */
    Pixels map() {
        List<Optional<Bitmap>> ground = inSlots(scenario.terrainSlots(), scenario::terrainIcon);
        int half = size / 2;
        int across = 2 * scenario.columns();
        int[] quarters = IntStream.range(0, across * 2 * scenario.rows())
                .map(quarter -> groundSlot(quarter % across, quarter / across))
                .toArray();
        return new Pixels(scenario.columns() * size, scenario.rows() * size, (x, y) -> {
            Bitmap icon = ground.get(quarters[y / half * across + x / half] - 1).orElseThrow();
            return colour(icon.pixel(x % size, y % size));
        });
    }

    /** A lake is put together from quarters of icons, so the place is counted in half squares, from 0. */
    private int groundSlot(int x, int y) {
        var square = new Square(x / 2 + 1, y / 2 + 1);
        return scenario instanceof StrategoScenario stratego
                ? stratego.groundSlot(square, x % 2 == 0 ? -1 : 1, y % 2 == 0 ? -1 : 1)
                : ((WargameScenario) scenario).terrainAt(square).getSlot();
    }

    /** A cell for every slot, row by row. An empty slot is clear, and so is the TI's transparent colour. */
    Pixels sheet(int slots, IntFunction<Optional<Bitmap>> iconIn) {
        List<Optional<Bitmap>> icons = inSlots(slots, iconIn);
        int perSide = scenario.unitSlots() / UNIT_ROWS;
        int columns = slots % perSide == 0 ? perSide : slots;
        boolean ti = Screen.of(scenario) == Screen.TI;
        return new Pixels(columns * size, slots / columns * size, (x, y) -> icons.get(y / size * columns + x / size)
                .map(icon -> icon.pixel(x % size, y % size))
                .filter(pixel -> !ti || pixel != 0)
                .map(this::colour)
                .orElse(Pixels.CLEAR));
    }

    private static List<Optional<Bitmap>> inSlots(int slots, IntFunction<Optional<Bitmap>> iconIn) {
        return IntStream.rangeClosed(1, slots).mapToObj(iconIn).toList();
    }

    private int colour(int pixel) {
        return scenario.rgb(pixel) | Pixels.OPAQUE;
    }
}
