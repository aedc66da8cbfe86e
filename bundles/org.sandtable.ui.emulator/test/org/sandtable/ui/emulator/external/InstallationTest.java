package org.sandtable.ui.emulator.external;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class InstallationTest {
    private static final String PRINT_ARGUMENTS = "printf '%s\\n' \"$@\"";
    private static final int MAME_LACKS_FILES = 2;

    @TempDir
    Path folder;

    private Path disk;
    private Path output;

    @BeforeEach
    void makeADiskWhoseNameAShellWouldMangle() throws IOException {
        disk = Files.write(folder.resolve("a b; $(c) *.dsk"), new byte[0]);
        output = folder.resolve("output");
    }

    @Test
    void xroarGetsEachArgumentWholeAndTheUsersLast() throws Exception {
        assertThat(run(Emulator.XROAR, PRINT_ARGUMENTS, "-rompath", "my `roms`"))
                .isZero();

        assertThat(Files.readAllLines(output))
                .startsWith("-machine", "coco3")
                .containsSequence("-type", "RUN\\x22M\\x22\\r")
                .endsWith("-load-fd0", disk.toString(), "-rompath", "my `roms`");
    }

    @Test
    void theProgramRunsInItsOwnFolderAndItsErrorsAreKept() throws Exception {
        assertThat(run(Emulator.MAME_TI, "pwd; echo no ROM >&2; exit 9")).isEqualTo(9);

        assertThat(Files.readAllLines(output))
                .containsExactly(folder.resolve("my emulator").toRealPath().toString(), "no ROM");
    }

    @Test
    void classic99FindsTheDiskInItsSettingsAndTheRestAsItWas() throws Exception {
        Path settings = Files.createDirectory(folder.resolve("my emulator")).resolve("classic99.ini");
        String before = "[Disk0]\r\nType=1\r\nPath=Café\r\n";
        String after = "FIAD_WriteV9T9=0\r\n[Disk2]\r\nType=1\r\n";
        Files.writeString(settings, before + "[disk1]\r\ntype = 1\r\nPath=.\\DSK1\\\r\n" + after, ISO_8859_1);

        run(Emulator.CLASSIC99, "cat classic99.ini");

        assertThat(Files.readString(output, ISO_8859_1))
                .isEqualTo(before + "[Disk1]\r\nType=2\r\nPath=" + disk + "\r\n" + after);
    }

    /** Byte $85 is an ellipsis to Windows, and the end of a line to a regular expression. */
    @Test
    void classic99LosesItsOldPathWhateverBytesSpellIt() throws Exception {
        Path settings = Files.createDirectory(folder.resolve("my emulator")).resolve("classic99.ini");
        Files.writeString(settings, "[Disk1]\r\nPath=and so on\u0085.dsk\r\n", ISO_8859_1);

        run(Emulator.CLASSIC99, "cat classic99.ini");

        assertThat(Files.readAllLines(output, ISO_8859_1)).containsExactly("[Disk1]", "Type=2", "Path=" + disk);
    }

    @Test
    void classic99NeedsNoSettingsBeforehand() throws Exception {
        run(Emulator.CLASSIC99, "cat classic99.ini");

        assertThat(Files.readAllLines(output)).containsExactly("[Disk1]", "Type=2", "Path=" + disk);
    }

    @Test
    void aProgramThatIsNotThereIsNamedAndLeavesNoSettings() {
        for (Emulator emulator : Emulator.values()) {
            var installation = new Installation(emulator, folder.resolve("gone").toString(), List.of());
            assertThatIOException()
                    .isThrownBy(() -> installation.start(disk, output))
                    .withMessageContaining("gone");
        }
        assertThat(folder.resolve("classic99.ini")).doesNotExist();
    }

    /** MAME looks for ROMs once it has accepted every option. It is kept from the network, which its CoCo dials. */
    @ParameterizedTest
    @CsvSource({"MAME_TI, fdc_dsr.u26 NOT FOUND", "MAME_COCO, disk11.rom NOT FOUND"})
    void theRealMameAcceptsItsArgumentsAndAsksForTheDiskControllersRom(Emulator emulator, String complaint)
            throws Exception {
        String path = "PATH=$PATH:/usr/games; ";
        assumeTrue(run(emulator, path + "command -v mame && unshare -rn true") == 0, "MAME cannot be run here");

        int status = run(
                emulator,
                path + "SDL_VIDEODRIVER=dummy exec timeout 60 unshare -rn mame \"$@\"",
                "-noreadconfig -video none -sound none -hashpath /usr/share/games/mame/hash".split(" "));

        assertThat(Files.readString(output)).contains(complaint);
        assertThat(status).isEqualTo(MAME_LACKS_FILES);
    }

    private int run(Emulator emulator, String script, String... extra) throws IOException, InterruptedException {
        Path program = Files.createDirectories(folder.resolve("my emulator")).resolve("run it");
        Files.writeString(program, "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
        return new Installation(emulator, program.toString(), List.of(extra))
                .start(disk, output)
                .waitFor();
    }
}
