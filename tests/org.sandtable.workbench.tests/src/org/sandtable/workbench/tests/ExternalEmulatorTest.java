package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.service.prefs.Preferences;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

class ExternalEmulatorTest {
    private static final String TITLE = "Run in External Emulator";
    private static final String STILL_OPEN = "The Emulator Is Still Open";
    private static final String QUESTION = "Drop the Saved Game?";
    private static final int COCO_PROGRAM_FIELD = 3;
    private static final int COCO_DISK_BYTES = 35 * 18 * 256;

    /** Lists the disks that it is given, and stays open while there is a file called "open". It saves as it closes. */
    private static final String FAKE_MAME = """
            #!/bin/sh
            until [ "$1" = -flop1 ]; do shift; done
            echo "$2" >> runs
            while [ -e open ]; do sleep 0.05; done
            if [ -e saved.dsk ]; then mv saved.dsk "$2"; fi
            """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @TempDir
    Path folder;

    private final Preferences preferences = InstanceScope.INSTANCE.getNode("org.sandtable.ui.emulator");

    @AfterEach
    void forgetTheEmulator() {
        preferences.remove("external.COCO_3.program");
        preferences.remove("external.COCO_3.arguments");
    }

    @Test
    void theUserIsLedToPreferencesAndThenSeesWhatTheirEmulatorSaidAsItFailed() throws Exception {
        Path program = program("""
                #!/bin/sh
                until [ "$1" = -flop1 ]; do shift; done
                cp "$2" given.dsk
                echo "There are no ROMs in <$4>" >&2
                exit 2
                """);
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

    @Test
    void aSecondRunLeavesTheDiskAloneUntilTheFirstEmulatorIsClosed() throws Exception {
        Path disk = openTheFakeOnWaterloo();
        byte[] inUse = Files.readAllBytes(disk);
        inUse[inUse.length - 1]++;
        Files.write(disk, inUse);

        workbench.menu("rx");
        new Dialog(STILL_OPEN).closeWith("Cancel");
        awaitTheJob();
        workbench.menu("rx");
        var waiting = new Dialog(STILL_OPEN);
        assertArrayEquals(inUse, Files.readAllBytes(disk));
        assertEquals(1, runs().size());

        Files.delete(folder.resolve("open"));
        waiting.awaitClosing();
        awaitRuns(2);
        assertFalse(Arrays.equals(inUse, Files.readAllBytes(disk)));
    }

    @Test
    void aGameSavedAsTheEmulatorClosesIsDroppedOnlyIfTheUserAgrees() throws Exception {
        Path disk = openTheFakeOnWaterloo();
        byte[] fresh = Files.readAllBytes(disk);
        byte[] saved = savedInAnotherScenario();
        Files.write(folder.resolve("saved.dsk"), saved);

        workbench.menu("rx");
        new Dialog(STILL_OPEN);
        Files.delete(folder.resolve("open"));
        new Dialog(QUESTION).closeWith("Cancel");
        awaitTheJob();
        assertArrayEquals(saved, Files.readAllBytes(disk));
        assertEquals(1, runs().size());

        workbench.menu("rx");
        new Dialog(QUESTION).closeWith("Drop and Run");
        awaitRuns(2);
        assertArrayEquals(fresh, Files.readAllBytes(disk));
        assertFalse(Dialog.isOpen(TITLE), "The user is warned of what they have agreed to");
    }

    private Path program(String script) throws IOException {
        Path program = Files.writeString(folder.resolve("my mame"), script);
        return Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
    }

    /** Returns the disk that it is given. */
    private Path openTheFakeOnWaterloo() throws Exception {
        preferences.put("external.COCO_3.program", program(FAKE_MAME).toString());
        Files.createFile(folder.resolve("open"));
        Files.createFile(folder.resolve("runs"));
        new DesignPage(workbench.copyOf("waterloo"), "battlefield.map");
        workbench.menu("rx");
        awaitRuns(1);
        return Path.of(runs().get(0));
    }

    private static byte[] savedInAnotherScenario() throws IOException {
        try (FileSystem release = FileSystems.newFileSystem(ReleasesTest.ARCHIVES.resolve("1.0.0.zip"))) {
            return Files.readAllBytes(release.getPath("saved.dsk"));
        }
    }

    private List<String> runs() throws IOException {
        return Files.readAllLines(folder.resolve("runs"));
    }

    private void awaitRuns(int count) {
        Ui.await("the emulator to start", () -> runs().size() == count);
        awaitTheJob();
    }

    private static void awaitTheJob() {
        Ui.await("the run to be over", () -> Arrays.stream(Job.getJobManager().find(null))
                .noneMatch(job -> job.getName().endsWith("for the external emulator")));
    }
}
