package org.sandtable.ui.editors.board;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.ui.editors.widgets.ImageCache;

/** A scenario's art as images with sharp pixels at any screen zoom. They last as long as the control that owns them. */
public final class Sprites {
    /** Each stroke in the icon editor makes new art, so the images that {@link #draw} keeps are limited. */
    private static final int MOST_DRAWN = 1000;

    /** Stands in for art that an error has spoilt. */
    private static final Bitmap CHEQUER = new Bitmap(List.of("1F1F", "F1F1", "1F1F", "F1F1"));

    private record Sprite(Bitmap bitmap, List<RGB> palette, int width, int height) implements ImageDataProvider {
        @Override
        public ImageData getImageData(int zoom) {
            Bitmap art = bitmap.isSound() ? bitmap : CHEQUER;
            var small = new ImageData(art.width(), art.height(), 8, new PaletteData(palette.toArray(RGB[]::new)));
            for (int y = 0; y < art.height(); y++) {
                for (int x = 0; x < art.width(); x++) {
                    small.setPixel(x, y, art.pixel(x, y));
                }
            }
            return small.scaledTo(Math.round(width * zoom / 100f), Math.round(height * zoom / 100f));
        }
    }

    private final ImageCache<Sprite> lent;
    private final ImageCache<Sprite> drawn;
    private List<RGB> palette = List.of();

    public Sprites(Control owner) {
        Function<Sprite, Image> maker = sprite -> new Image(owner.getDisplay(), sprite);
        lent = new ImageCache<>(owner, maker);
        drawn = new ImageCache<>(owner, maker);
    }

    public static RGB rgb(int colour) {
        return new RGB(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
    }

    /** Call before anything else, and whenever the palette may have changed. */
    public void useColoursOf(Scenario scenario) {
        useColours(IntStream.range(0, Bitmap.COLOURS).mapToObj(scenario::rgb).toList());
    }

    /** @param colours as 0xRRGGBB */
    public void useColours(List<Integer> colours) {
        palette = colours.stream().map(Sprites::rgb).toList();
    }

    public Color colour(int ink) {
        return new Color(palette.get(ink));
    }

    public void draw(GC gc, Bitmap bitmap, Rectangle area) {
        if (drawn.size() > MOST_DRAWN) {

            drawn.clear();
        }
        gc.drawImage(drawn.get(new Sprite(bitmap, palette, area.width, area.height)), area.x, area.y);
    }

    /** For a table, menu or button. */
    public Image image(Bitmap bitmap, int width, int height) {
        return lent.get(new Sprite(bitmap, palette, width, height));
    }
}
