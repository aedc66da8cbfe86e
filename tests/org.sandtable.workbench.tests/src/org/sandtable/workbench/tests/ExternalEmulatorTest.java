package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.service.prefs.Preferences;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Workbench;

class ExternalEmulatorTest {
    private static final String TITLE = "Run in External Emulator";
    private static final int COCO_PROGRAM_FIELD = 3;
    private static final int COCO_DISK_BYTES = 35 * 18 * 256;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @TempDir
    Path folder;

    @AfterEach
    void forgetTheEmulator() {
        Preferences preferences = InstanceScope.INSTANCE.getNode("org.sandtable.ui.emulator");
        preferences.remove("external.COCO_3.program");
        preferences.remove("external.COCO_3.arguments");
    }

    @Test
    void theUserIsLedToPreferencesAndThenSeesWhatTheirEmulatorSaidAsItFailed() throws Exception {
        Path program = Files.writeString(folder.resolve("my mame"), """
                #!/bin/sh
                until [ "$1" = -flop1 ]; do shift; done
                cp "$2" given.dsk
                echo "There are no ROMs in <$4>" >&2
                exit 2
                """);
        Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
        new DesignPage(workbench.blank("wargame"), "battlefield.map");

        workbench.menu("rx");
        var unset = new Dialog(TITLE);
        assertTrue(unset.message().contains("No emulator is set for the Color Computer 3"), unset.message());
        unset.leaveWith("Open Preferences");
        new Dialog("Preferences")
                .fill(COCO_PROGRAM_FIELD, program.toString())
                .fill("-rompath \"a b\"")
                .closeWith("Apply and Close");

        workbench.menu("rx");
        var failed = new Dialog(TITLE);
        assertTrue(failed.message().contains("MAME ended with status 2"), failed.message());
        failed.awaitText("There are no ROMs in <a b>");
        failed.closeWith("Close");
        assertEquals(COCO_DISK_BYTES, Files.size(folder.resolve("given.dsk")));
    }
}
