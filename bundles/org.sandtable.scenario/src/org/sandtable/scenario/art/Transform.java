package org.sandtable.scenario.art;

import java.util.function.IntBinaryOperator;
import org.sandtable.model.view.Bitmap;

/** The ways to move pixels about without losing one. What is shifted off one edge comes back at the other. */
public enum Transform {
    FLIP_LEFT_RIGHT("Flip Left to Right"),
    FLIP_TOP_BOTTOM("Flip Top to Bottom"),
    ROTATE_LEFT("Rotate Left"),
    ROTATE_RIGHT("Rotate Right"),
    SHIFT_LEFT("Shift Left"),
    SHIFT_RIGHT("Shift Right"),
    SHIFT_UP("Shift Up"),
    SHIFT_DOWN("Shift Down");

    private final String label;

    Transform(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** Only a square can be rotated in its place. */
    public boolean suits(Patch patch) {
        return this != ROTATE_LEFT && this != ROTATE_RIGHT || patch.width() == patch.height();
    }

    /** @param patch one that this {@link #suits} */
    public Bitmap apply(Bitmap art, Patch patch) {
        Bitmap piece = patch.cutFrom(art);
        return patch.cover(art, Bitmap.of(patch.width(), patch.height(), pixelsFrom(piece)));
    }

    private IntBinaryOperator pixelsFrom(Bitmap old) {
        int width = old.width();
        int height = old.height();
        return switch (this) {
            case FLIP_LEFT_RIGHT -> (x, y) -> old.pixel(width - 1 - x, y);
            case FLIP_TOP_BOTTOM -> (x, y) -> old.pixel(x, height - 1 - y);
            case ROTATE_LEFT -> (x, y) -> old.pixel(width - 1 - y, x);
            case ROTATE_RIGHT -> (x, y) -> old.pixel(y, height - 1 - x);
            case SHIFT_LEFT -> (x, y) -> old.pixel((x + 1) % width, y);
            case SHIFT_RIGHT -> (x, y) -> old.pixel(Math.floorMod(x - 1, width), y);
            case SHIFT_UP -> (x, y) -> old.pixel(x, (y + 1) % height);
            case SHIFT_DOWN -> (x, y) -> old.pixel(x, Math.floorMod(y - 1, height));
        };
    }
}
