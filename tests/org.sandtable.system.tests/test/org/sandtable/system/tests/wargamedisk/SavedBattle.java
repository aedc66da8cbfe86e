package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import org.sandtable.disk.DiskException;
import org.sandtable.model.view.Scenario;

/** A one-player game of Invasion North that was saved as its third unit was about to move. */
public final class SavedBattle {
    private SavedBattle() {}

    /** @return the disk with the game on it */
    public static byte[] saveOn(byte[] disk, Scenario scenario) throws DiskException {
        var player = new Player(disk, scenario);
        player.press("R 5 O N SHIFT M LEFT ENTER M RIGHT ENTER G SPACE");
        assertThat(player.awaitRest("M MOVE").notice()).isEqualTo("THE GAME IS SAVED.");
        return player.computer().disk();
    }

    public static void assertResumes(byte[] disk, Scenario scenario) throws DiskException {
        var player = new Player(disk, scenario);
        player.press("R 5 O S");
        assertThat(player.awaitRest("M MOVE").subject()).startsWith("1ST DRAGOONS");
    }

    public static void assertGoesBackToTheSuppliedGame(byte[] disk, Scenario scenario) throws DiskException {
        var player = new Player(disk, scenario);
        player.press("R 5 O S");
        assertThat(player.awaitRest("M MOVE").banner()).contains("TURN 5");
    }
}
