package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.workbench.tests.pages.Workbench;

/** The folder dialog is the desktop's own, so these tests begin where it ends. */
class OpenFolderTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void aFolderIsOpenedOnceWhereItLiesThoughItsNameIsTaken(@TempDir Path elsewhere) throws Exception {
        Path folder = elsewhere.resolve("stratego");
        ShippedScenarios.copy("barrage", folder);

        IProject project = ScenarioProjects.open(folder);

        assertEquals(project, ScenarioProjects.named("stratego-2").orElseThrow());
        assertEquals(folder, project.getLocation().toPath());
        assertEquals(project, ScenarioProjects.open(folder));
        project.delete(IResource.NEVER_DELETE_PROJECT_CONTENT, null);
    }

    @Test
    void aProjectFileThatLinksToOtherFilesIsRefusedAndNothingChanges(@TempDir Path elsewhere) throws Exception {
        Path folder = elsewhere.resolve("gift");
        ShippedScenarios.copy("barrage", folder);
        Files.writeString(
                folder.resolve(".project"), """
                <projectDescription><name>gift</name><linkedResources>
                  <link><name>letters</name><type>2</type><location>%s</location></link>
                </linkedResources></projectDescription>
                """.formatted(Files.createDirectory(elsewhere.resolve("letters"))));

        assertThrows(CoreException.class, () -> ScenarioProjects.open(folder));

        assertFalse(ResourcesPlugin.getWorkspace().getRoot().getProject("gift").exists());
        assertTrue(Files.exists(folder.resolve("barrage.game")));
    }
}
