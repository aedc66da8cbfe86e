package org.sandtable.ui.emulator.launch;

import org.sandtable.model.Side;

/** How many people play. The names are stored in launch configurations. */
public enum Players {
    ONE("&You against the computer"),
    TWO("&Two people"),
    NONE("The computer against &itself");

    private final String label;

    Players(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** @param person the side that one person takes in this scenario */
    boolean leavesToComputer(Side side, Side person) {
        return this == NONE || this == ONE && side != person;
    }
}
