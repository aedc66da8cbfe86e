package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;
import org.sandtable.workbench.welcome.FirstStart;

class FirstStartTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void strategosSetUpsAreOpen() {
        assertEquals(List.of("stratego.setups"), workbench.firstEditors());
    }

    @Test
    void theShippedScenariosAreThereAndLaterStartsLeaveThemAsTheUserDid() throws Exception {
        for (String name : List.of("stratego", "barrage", "invasion-north", "attack-on-moscow", "waterloo")) {
            assertTrue(ScenarioProjects.named(name).isPresent(), name);
        }
        ScenarioProjects.named("attack-on-moscow").orElseThrow().delete(true, true, null);
        IFile changed = ScenarioProjects.named("barrage").orElseThrow().getFile("barrage.setups");
        changed.setContents("// mine".getBytes(StandardCharsets.UTF_8), IResource.FORCE, null);

        Ui.run(() -> FirstStart.provideScenarios(Ui.page()));

        assertFalse(ScenarioProjects.named("attack-on-moscow").isPresent());
        assertEquals("// mine", changed.readString());
    }

    @Test
    void theFileMenuOffersNothingThatNeedsANativeLauncher() {
        List<String> items = workbench.menuItems("File");
        assertTrue(items.contains("Export"), items.toString());
        assertTrue(items.stream().noneMatch(item -> item.matches("Restart.*|Switch Workspace.*")), items.toString());
    }
}
