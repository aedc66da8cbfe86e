package org.sandtable.scenario;

import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;

/** The room that a machine has for a picture. One for the TI fills it; one for the CoCo may be smaller. */
public enum Screen {
    TI(256, 192),
    COCO(320, 160);

    /** The TMS9918A keeps one foreground and one background colour for this many pixels of a row. */
    public static final int COLOUR_SPAN = 8;

    private final int width;
    private final int height;

    Screen(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public static Screen of(Scenario scenario) {
        return scenario instanceof StrategoScenario ? TI : COCO;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }
}
