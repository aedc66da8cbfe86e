package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/** A file that is replaced, and never written in place, is whole whenever the workbench dies. */
class SavingTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    private ScenarioProject scenario;
    private Path folder;

    @BeforeEach
    void makeAScenario() throws Exception {
        scenario = workbench.blank("stratego");
        folder = ScenarioProjects.folderOf(scenario.project());
    }

    @Test
    void anEditorReplacesItsFileAndKeepsItsLinkAndPermissions() throws Exception {
        Path link = folder.resolve("skirmish.game");
        Path file = Files.move(link, folder.resolve("kept.txt"));
        var permissions = PosixFilePermissions.fromString("rw-rw----");
        Files.createSymbolicLink(link, Files.setPosixFilePermissions(file, permissions));
        scenario.project().refreshLocal(IResource.DEPTH_ONE, null);

        assertReplaces(
                file,
                () -> scenario.open("skirmish.game").replace("Ney", "Soult").save());
        assertTrue(Files.isSymbolicLink(link));
        assertEquals(permissions, Files.getPosixFilePermissions(file));
        assertTrue(scenario.project().getFile("skirmish.game").isSynchronized(IResource.DEPTH_ZERO));
    }

    @Test
    void aLaunchConfigurationAndAProjectFileAreReplaced() throws Exception {
        scenario.configure(Map.of());
        IPath launches = DebugPlugin.getDefault().getStateLocation().append(".launches");
        assertReplaces(
                launches.toPath().resolve(scenario.project().getName() + ".launch"),
                () -> scenario.configure(Map.of("org.sandtable.seed", "1")));

        var description = scenario.project().getDescription();
        description.setComment("changed");
        assertReplaces(folder.resolve(".project"), () -> scenario.project().setDescription(description, null));
    }

    @Test
    void filesCanStillBeCopiedRenamedAndDeleted() throws Exception {
        IFile original = scenario.project().getFile("skirmish.game");
        IFile copy = scenario.project().getFile("copy.txt");
        IFile renamed = scenario.project().getFile("renamed.txt");
        original.copy(copy.getFullPath(), IResource.NONE, null);
        copy.move(renamed.getFullPath(), IResource.KEEP_HISTORY, null);
        assertEquals(original.readString(), Files.readString(folder.resolve("renamed.txt")));
        renamed.delete(IResource.KEEP_HISTORY, null);
        assertFalse(Files.exists(folder.resolve("copy.txt")) || Files.exists(folder.resolve("renamed.txt")));
    }

    /** A second name for the old file would show any write in place, however short. */
    private void assertReplaces(Path file, Ui.Step save) throws Exception {
        String old = Files.readString(file);
        Path witness = Files.createLink(folder.resolve(".old " + file.getFileName()), file);
        save.run();
        assertNotEquals(old, Files.readString(file));
        assertEquals(old, Files.readString(witness));
    }
}
