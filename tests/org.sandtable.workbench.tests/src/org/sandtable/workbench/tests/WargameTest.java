package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.machine.Computer;
import org.sandtable.model.Square;
import org.sandtable.model.UnitIcon;
import org.sandtable.ui.emulator.Emulation.State;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Editor;
import org.sandtable.workbench.tests.pages.Emulator;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

class WargameTest {
    private static final Square MOVED_TO = new Square(3, 11);
    private static final String QUESTION = "Drop the Saved Game?";
    private static final String DROPPED_SAVE = "saved one-player";

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void aSavedGameLastsUntilTheScenarioNoLongerFitsIt() throws Exception {
        ScenarioProject invasion = workbench.copyOf("invasion-north");
        Field field = Field.ofWargame(invasion.model());
        int infantry = field.scenario()
                .artworks(UnitIcon.class)
                .filter(icon -> icon.getName().equals("blue_infantry"))
                .findFirst()
                .orElseThrow()
                .getSlot();
        Editor forces = invasion.open("french.forces").replace("4, 8", "2, 11");

        invasion.configure(Map.of("org.sandtable.skipIntro", true, "org.sandtable.seed", "1"));
        Emulator first = workbench.run().awaitListening();
        first.play('m', SWT.ARROW_RIGHT, SWT.CR);
        first.awaitPicture("the changed unit to move", picture -> field.shows(picture, infantry, MOVED_TO));
        byte[] before = first.ask(Computer::disk);
        first.play('g', ' ');
        first.await("the save", computer -> !Arrays.equals(before, computer.disk()));
        first.awaitListening();

        invasion.configure(Map.of());
        Emulator second = workbench.run().awaitListening();
        assertEquals(State.TERMINATED, first.state());
        second.play('r', '5', 'o', 's');
        second.awaitPicture("the saved game", picture -> field.shows(picture, infantry, MOVED_TO));
        assertFalse(second.labels().contains(DROPPED_SAVE));

        forces.click().replace("strength 11", "strength 12");
        Hands.press(SWT.CTRL, SWT.F11);
        new Dialog(QUESTION).closeWith("Cancel");
        assertEquals(State.RUNNING, second.state());
        Emulator third = workbench.run(() -> {
            forces.click();
            Hands.press(SWT.CTRL, SWT.F11);
            new Dialog(QUESTION).closeWith("Drop and Run");
        });
        Ui.await("a warning", () -> third.labels().contains(DROPPED_SAVE));
    }
}
