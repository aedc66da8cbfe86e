package org.sandtable.ui.emulator.external;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DiskHolderTest {
    @TempDir
    Path folder;

    /** A new one each time, as after a restart of the workbench. */
    private DiskHolder holder() {
        return new DiskHolder(folder.resolve("note"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anEmulatorHoldsItsDiskUntilItEnds() throws Exception {
        assertThat(holder().running()).isEmpty();
        Process emulator = new ProcessBuilder("cat").start();
        try {
            holder().is(emulator.toHandle());
            assertThat(holder().running()).contains(emulator.toHandle());
        } finally {
            emulator.destroy();
        }
        emulator.waitFor();
        assertThat(holder().running()).isEmpty();
    }

    @Test
    void aLaterProcessWithTheSameNumberOrASpoiltNoteHoldsNothing() throws IOException {
        for (String note : List.of(ProcessHandle.current().pid() + " 1000000000", "", "é", "9".repeat(30) + " 1")) {
            Files.writeString(holder().note(), note);
            assertThat(holder().running()).isEmpty();
        }
    }
}
