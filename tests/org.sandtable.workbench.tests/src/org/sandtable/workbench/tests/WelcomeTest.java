package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.osgi.framework.Version;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Emulator;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Welcome;
import org.sandtable.workbench.tests.pages.Workbench;

class WelcomeTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void theFirstStartEndsAtTheWelcomePage() {
        assertEquals("Welcome", workbench.firstPart());
    }

    @Test
    void oneClickPlaysStratego() {
        assertPlays("Play Stratego", "Stratego on the TI-99/4A");
    }

    @Test
    void oneClickPlaysInvasionNorthEvenIfItWasDeleted() throws Exception {
        ScenarioProjects.named("invasion-north").orElseThrow().delete(true, true, null);

        assertPlays("Play Invasion North", "Invasion North on the Color Computer 3");
    }

    private void assertPlays(String card, String heading) {
        var welcome = new Welcome(workbench);
        Emulator game = workbench.run(() -> welcome.click(card)).awaitListening();
        assertTrue(game.labels().contains(heading), game.labels());
        welcome.awaitGone();
    }

    @Test
    void oneClickStartsMyOwn() throws Exception {
        var welcome = new Welcome(workbench);
        welcome.click("Start My Own");
        new Dialog("New Scenario").fill(0, "Ligny").closeWith("Finish");

        workbench.adopt(
                ScenarioProjects.folderOf(ScenarioProjects.named("ligny").orElseThrow()));
        welcome.awaitGone();
        assertEquals("ligny.game", Ui.get(() -> Ui.page().getActiveEditor().getTitle()));
    }

    @Test
    void aboutHasTheVersionAndSaysThatThisIsAnHomage() {
        Version version = Platform.getBundle("org.sandtable.model").getVersion();
        workbench.menu("ha");
        var about = new Dialog("About Sandtable");
        String words = about.message();
        about.closeWith("Close");

        String title = "Sandtable %d.%d.%d".formatted(version.getMajor(), version.getMinor(), version.getMicro());
        assertTrue(
                List.of(title, "independent homage", "reconstructions").stream().allMatch(words::contains), words);
    }

    @Test
    void theWindowHasItsIconAtEverySize() {
        assertEquals(List.of(16, 32, 48, 64, 128, 256), Ui.get(() -> Arrays.stream(
                        Ui.page().getWorkbenchWindow().getShell().getImages())
                .map(icon -> icon.getBounds().width)
                .toList()));
    }
}
