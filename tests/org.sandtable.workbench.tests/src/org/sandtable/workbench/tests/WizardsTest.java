package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.core.resources.IProject;
import org.eclipse.swt.graphics.ImageData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.workbench.tests.pages.Board;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

class WizardsTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @TempDir
    Path folder;

    @Test
    void aNewScenarioOpensAtItsForm() throws Exception {
        workbench.menu("fns");
        new Dialog("New Scenario").fill(0, "Quatre Bras").closeWith("Finish");

        IProject made = ScenarioProjects.named("quatre-bras").orElseThrow();
        assertEquals(
                "Quatre Bras",
                workbench.adopt(ScenarioProjects.folderOf(made)).model().title());
        assertEquals(
                "quatre-bras.game", Ui.get(() -> Ui.page().getActiveEditor().getTitle()));
    }

    @Test
    void theUserPicksThePartOfALargeMapAndTheImportIsOneUndoStep() throws Exception {
        // Thirty columns, of which only the last is woods.
        Path file = Files.writeString(folder.resolve("wide.csv"), (".,".repeat(29) + "W\r\n").repeat(11));
        ScenarioProject scenario = workbench.blank("wargame");
        var page = new DesignPage(scenario, "battlefield.map");

        page.assertOneUndoStep(() -> {
            workbench.menu("fi");
            Dialog wizard = new Dialog("Import into a Scenario").fill(0, file.toString());
            wizard.awaitText("from [1, 1]");
            new Board(wizard.all(GridCanvas.class).get(0)).click(28, 5);
            wizard.awaitText("from [9, 1]");
            wizard.closeWith("Finish");
        });
        assertEquals(
                11,
                page.text()
                        .lines()
                        .filter(row -> row.contains("\"" + ".".repeat(21) + "W\""))
                        .count());
    }

    @Test
    void aRefusalNamesTheLineAndChangesNothing() throws Exception {
        Path file = Files.writeString(folder.resolve("ragged.csv"), ".,.,W\n.,.,W\n.,W\n");
        ScenarioProject scenario = workbench.blank("wargame");
        new DesignPage(scenario, "battlefield.map");

        workbench.menu("fi");
        Dialog wizard = new Dialog("Import into a Scenario").fill(0, file.toString());
        wizard.awaitText("ragged.csv, line 3");
        assertFalse(wizard.offers("Finish"));
        wizard.closeWith("Cancel");
        assertEquals(Map.of(), Ui.get(() -> Buffers.unsavedTexts(scenario.project())));
    }

    @Test
    void theMapIsExportedAtTheChosenSize() throws Exception {
        new DesignPage(workbench.blank("wargame"), "battlefield.map");
        Path file = folder.resolve("map.png");

        workbench.menu("fem");
        new Dialog("Export Map as PNG").fill(file.toString()).closeWith("Finish");

        assertEquals(22 * 14 * 4, new ImageData(file.toString()).width);
    }
}
