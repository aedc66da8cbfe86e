package org.sandtable.games.wargame;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.model.Side;
import org.sandtable.model.text.TextLimit;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.WargameScenario;

/** The top of the menu: the splash picture, or else the armies' counters, and the title where there is room for it. */
final class Poster {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 160;
    private static final int TITLE_HEIGHT = 24;
    private static final int GAP = 4;

    private final int[][] pixels = new int[HEIGHT][WIDTH];
    private final boolean showsTitle;

    Poster(WargameScenario scenario, Inks inks) {
        Arrays.stream(pixels).forEach(line -> Arrays.fill(line, inks.paper()));
        String title = TextLimit.WARGAME_TITLE.fit(scenario.title());
        int pictureHeight = scenario.splash().map(Bitmap::height).orElse(0);
        showsTitle = pictureHeight + TITLE_HEIGHT <= HEIGHT;
        int top = (HEIGHT - pictureHeight - (showsTitle ? TITLE_HEIGHT : 0)) / 2;
        scenario.splash().ifPresentOrElse(splash -> draw(splash, (WIDTH - splash.width()) / 2, top), () -> {
            parade(scenario, Side.RED, top - scenario.iconSize());
            parade(scenario, Side.BLUE, top + TITLE_HEIGHT + 2 * GAP);
        });
        if (showsTitle) {
            letter(title, top + pictureHeight + TITLE_HEIGHT - 2 * Font.HEIGHT, inks.bright());
        }
    }

    boolean showsTitle() {
        return showsTitle;
    }

    List<byte[]> lines() {
        return Arrays.stream(pixels)
                .map(line -> Pixels.pairs(WIDTH, 1, (x, y) -> line[x]))
                .toList();
    }

    private void parade(WargameScenario scenario, Side side, int top) {
        List<Bitmap> counters = scenario.units(side).stream()
                .map(Combatant::iconSlot)
                .distinct()
                .flatMap(slot -> scenario.unitIcon(slot).stream())
                .toList();
        int pitch = scenario.iconSize() + GAP;
        int left = (WIDTH - counters.size() * pitch + GAP) / 2;
        IntStream.range(0, counters.size()).forEach(i -> draw(counters.get(i), left + i * pitch, top));
    }

    private void draw(Bitmap bitmap, int left, int top) {
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                pixels[top + y][left + x] = bitmap.pixel(x, y);
            }
        }
    }

    /** Twice as high as other text, and twice as wide if that fits. */
    private void letter(String text, int top, int ink) {
        int stretch = 2 * text.length() * Font.WIDTH <= WIDTH ? 2 : 1;
        int width = text.length() * Font.WIDTH * stretch;
        for (int y = 0; y < 2 * Font.HEIGHT; y++) {
            for (int x = 0; x < width; x++) {
                if (Font.isInked(text.charAt(x / stretch / Font.WIDTH), x / stretch % Font.WIDTH, y / 2)) {
                    pixels[top + y][(WIDTH - width) / 2 + x] = ink;
                }
            }
        }
    }
}
