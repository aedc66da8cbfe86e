package org.sandtable.ui.lab.chart;

import java.util.function.IntBinaryOperator;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;

/** The colours of data. Each stands out on a light ground and on a dark one. */
public enum Ink {
    BLUE(new RGB(61, 127, 224)),
    RED(new RGB(221, 81, 69)),
    AMBER(new RGB(222, 165, 50)),
    GREY(new RGB(145, 149, 156)),
    NEUTRAL(new RGB(52, 163, 143));

    private final RGB rgb;

    Ink(RGB rgb) {
        this.rgb = rgb;
    }

    Color colour() {
        return new Color(rgb);
    }

    /** @param share how far to go from the first to the second, from 0 to 1 */
    public static Color blend(RGB from, RGB to, double share) {
        IntBinaryOperator mix = (one, other) -> (int) Math.round(one + share * (other - one));
        return new Color(
                mix.applyAsInt(from.red, to.red),
                mix.applyAsInt(from.green, to.green),
                mix.applyAsInt(from.blue, to.blue));
    }
}
