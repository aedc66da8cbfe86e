package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.disk.TiDisk;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.workbench.disks.DiskViewer;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.DiskPage;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

class DiskViewerTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @TempDir
    Path folder;

    @Test
    void anExportedDiskIsListedImportedAndPlayed() throws Exception {
        ScenarioProject original = workbench.blank("wargame");
        new DesignPage(original, "battlefield.map");
        Path file = folder.resolve("gift.img");
        workbench.menu("fed");
        new Dialog("Export Disk Image").fill(file.toString()).closeWith("Finish");

        // The file dialog is the desktop's own, so this begins where it ends.
        Ui.run(() -> IDE.openEditor(Ui.page(), file.toUri(), DiskViewer.ID, true));
        var viewer = new DiskPage();
        assertTrue(viewer.names().containsAll(List.of("M.BAS", "SOURCE.ZIP")));
        viewer.click("Import and Play...");
        Dialog wizard = new Dialog("Import into a Scenario");
        wizard.awaitText("battlefield.map");
        workbench.run(() -> wizard.closeWith("Finish"));

        IProject copy = ScenarioProjects.named("battle").orElseThrow();
        workbench.adopt(ScenarioProjects.folderOf(copy));
        assertArrayEquals(
                original.project().getFile("red.forces").readAllBytes(),
                copy.getFile("red.forces").readAllBytes());
    }

    @Test
    void aDamagedDiskShowsItsFaultAndItsFilesAndCannotBeImported() throws Exception {
        TiDisk disk = TiDisk.format("R&D");
        disk.add("FIRST", new byte[100]);
        disk.add("SOURCE_ZIP", new byte[9000]);
        IFile file = workbench.blank("stratego").project().getFile("OLD.DSK");
        file.create(Arrays.copyOf(disk.image(), 40 * 256), true, false, null);

        Ui.run(() -> IDE.openEditor(Ui.page(), file));
        var viewer = new DiskPage();
        assertEquals(List.of("FIRST", "SOURCE_ZIP"), viewer.names());
        assertTrue(viewer.text().contains("SOURCE_ZIP leads to sector 40, past the end"), viewer.text());
        assertFalse(viewer.offers("Import Scenario..."));

        Files.writeString(file.getLocation().toPath(), "HXCPICFE");
        workbench.menu("fi");
        Dialog wizard =
                new Dialog("Import into a Scenario").fill(0, file.getLocation().toString());
        wizard.awaitText("track image");
        assertFalse(wizard.offers("Finish"));
        wizard.closeWith("Cancel");
        Ui.await("the viewer to follow the file", () -> viewer.text().contains("track image in HFE format"));
    }
}
