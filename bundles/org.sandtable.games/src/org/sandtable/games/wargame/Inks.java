package org.sandtable.games.wargame;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sandtable.machine.coco.Monitor;

/** What follows from a scenario's palette: the colours of the game's own text, and a palette for composite monitors. */
final class Inks {
    private static final int MACHINE_COLOURS = 64;

    /** The nearest match for a grey may be a pale colour, which looks worse than a grey that is too dark. */
    private static final Map<Integer, Integer> GREYS = Map.of(0, 0, 7, 16, 56, 32, 63, 63);

    /** A colour of the palette, and one that a composite monitor might show in its place. */
    private record Match(int wanted, int shown) {
        double error() {
            return distance(Monitor.RGB.rgb(wanted), Monitor.COMPOSITE.rgb(shown));
        }
    }

    private final List<Integer> palette;
    private final int paper;
    private final int white;

    Inks(List<Integer> palette) {
        this.palette = palette;
        paper = nearest(0x000000);
        white = nearest(0xFFFFFF);
    }

    int paper() {
        return paper;
    }

    int bright() {
        return legible(0xFFFF00);
    }

    int faint() {
        return legible(0xAAAAAA);
    }

    /** In the order of the game's {@code Pen}. */
    List<byte[]> pens() {
        return List.of(
                pen(white, paper),
                pen(bright(), paper),
                pen(faint(), paper),
                pen(paper, bright()),
                banner(0x0000FF),
                banner(0xCC0000));
    }

    /** The closest matches are made first, and none twice, so that few colours run together. */
    List<Integer> compositePalette() {
        var matches = new ArrayList<Match>();
        palette.forEach(
                wanted -> IntStream.range(0, MACHINE_COLOURS).forEach(shown -> matches.add(new Match(wanted, shown))));
        matches.sort(Comparator.comparingDouble(Match::error));
        var chosen = new HashMap<>(GREYS);
        for (Match match : matches) {
            if (!chosen.containsValue(match.shown())) {
                chosen.putIfAbsent(match.wanted(), match.shown());
            }
        }
        return palette.stream().map(chosen::get).toList();
    }

    private byte[] banner(int rgb) {
        int background = nearest(rgb);
        return pen(isCloserToPaper(background) ? white : paper, background);
    }

    private int legible(int rgb) {
        int ink = nearest(rgb);
        return isCloserToPaper(ink) ? white : ink;
    }

    private boolean isCloserToPaper(int pixel) {
        return 2 * brightness(pixel) < brightness(paper) + brightness(white);
    }

    private static byte[] pen(int ink, int background) {
        return Pixels.pairs(Font.WIDTH, Font.PATTERNS, (x, pattern) -> Font.inks(pattern, x) ? ink : background);
    }

    private int nearest(int rgb) {
        return IntStream.range(0, palette.size())
                .boxed()
                .min(Comparator.comparingDouble(pixel -> distance(rgb, Monitor.RGB.rgb(palette.get(pixel)))))
                .orElseThrow();
    }

    private double brightness(int pixel) {
        return luma(Monitor.RGB.rgb(palette.get(pixel)));
    }

    /** In a television's terms: brightness, and the two colour differences. */
    private static double distance(int one, int other) {
        double light = luma(one) - luma(other);
        double blue = 0.492 * ((one & 0xFF) - (other & 0xFF) - light);
        double red = 0.877 * ((one >> 16) - (other >> 16) - light);
        return light * light + blue * blue + red * red;
    }

    private static double luma(int rgb) {
        return 0.299 * (rgb >> 16) + 0.587 * (rgb >> 8 & 0xFF) + 0.114 * (rgb & 0xFF);
    }
}
