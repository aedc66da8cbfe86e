package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.debug.core.DebugPlugin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.ui.emulator.launch.GameSettings;
import org.sandtable.ui.emulator.launch.Players;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Workbench;

/** The launch configurations in the archives that the system tests keep of each release. */
class ReleasesTest {
    static final Path ARCHIVES = Path.of(
            System.getProperty("sandtable.root"),
            "tests/org.sandtable.system.tests/test/org/sandtable/system/tests/releases");

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void everySettingOfEachReleasesLaunchConfigurationIsRead() throws Exception {
        ScenarioProject scenario = workbench.blank("wargame");
        List<byte[]> launches = launches();
        assertFalse(launches.isEmpty());
        for (int i = 0; i < launches.size(); i++) {
            IFile file = scenario.project().getFile(i + ".launch");
            file.create(launches.get(i), IResource.NONE, null);
            var configuration = DebugPlugin.getDefault().getLaunchManager().getLaunchConfiguration(file);
            assertEquals(GameSettings.TYPE, configuration.getType().getIdentifier());
            assertEquals(
                    new GameSettings("wargame", Players.NONE, "classic", "veteran", "5", true, true),
                    GameSettings.of(configuration));
        }
    }

    private static List<byte[]> launches() throws IOException {
        var launches = new ArrayList<byte[]>();
        try (var archives = Files.newDirectoryStream(ARCHIVES, "*.zip")) {
            for (Path archive : archives) {
                try (FileSystem zip = FileSystems.newFileSystem(archive)) {
                    Path launch = zip.getPath("wargame.launch");
                    if (Files.exists(launch)) {
                        launches.add(Files.readAllBytes(launch));
                    }
                }
            }
        }
        return launches;
    }
}
