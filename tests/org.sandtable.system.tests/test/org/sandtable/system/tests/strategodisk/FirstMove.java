package org.sandtable.system.tests.strategodisk;

import static org.assertj.core.api.Assertions.assertThat;

import org.sandtable.disk.DiskException;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;

/** The opening of a game of Barrage. */
public final class FirstMove {
    private FirstMove() {}

    /** The computer moves first, and the person is then asked to. */
    public static void assertMade(byte[] disk, Scenario scenario) throws DiskException {
        Monitor screen = new Player((StrategoScenario) scenario, disk)
                .types("A")
                .goesToBattle()
                .sees();
        assertThat(screen.banner()).isEqualTo("NAPOLEON TO MOVE TURN 1");
    }
}
