package org.sandtable.workbench.welcome;

/** A shipped scenario that the welcome page plays, with the file that opens beside the game. */
enum Showpiece {
    STRATEGO("stratego", "stratego.setups"),
    INVASION_NORTH("invasion-north", "battlefield.map");

    final String scenario;
    final String file;

    Showpiece(String scenario, String file) {
        this.scenario = scenario;
        this.file = file;
    }
}
