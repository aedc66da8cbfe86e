package org.sandtable.workbench.tests;

import org.sandtable.machine.Picture;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;

/**
 * Finds a scenario's icons in a picture of its game.
 *
 * @param left where the first square begins in the picture
 */
record Field(Scenario scenario, int left, int top) {
    /** Cursors cover this much of an icon's edge. */
    private static final int RIM = 3;

    static Field ofStratego(Scenario scenario) {
        return new Field(scenario, 20, 12);
    }

    static Field ofWargame(Scenario scenario) {
        return new Field(scenario, 22, 20);
    }

    boolean shows(Picture picture, int slot, Square square) {
        int size = scenario.iconSize();
        return showsAt(picture, icon(slot), left + (square.column() - 1) * size, top + (square.row() - 1) * size);
    }

    boolean showsAnywhere(Picture picture, int slot) {
        Bitmap icon = icon(slot);
        for (int y = 0; y + icon.height() <= picture.height(); y++) {
            for (int x = 0; x + icon.width() <= picture.width(); x++) {
                if (showsAt(picture, icon, x, y)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Bitmap icon(int slot) {
        return scenario.unitIcon(slot).orElseThrow();
    }

    private boolean showsAt(Picture picture, Bitmap icon, int iconLeft, int iconTop) {
        for (int y = RIM; y < icon.height() - RIM; y++) {
            for (int x = RIM; x < icon.width() - RIM; x++) {
                if (picture.rgb(iconLeft + x, iconTop + y) != scenario.rgb(icon.pixel(x, y))) {
                    return false;
                }
            }
        }
        return true;
    }
}
