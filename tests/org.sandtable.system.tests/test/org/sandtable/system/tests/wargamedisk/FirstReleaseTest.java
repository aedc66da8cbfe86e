package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.sandtable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.Project;

/**
 * What the first release wrote still works. The archive holds a scenario of each game with that release's opponent as
 * its own, the log of a game of each, and a disk with a saved game. It must never be made again.
 */
class FirstReleaseTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws IOException {
        try (var archive = new ZipInputStream(FirstReleaseTest.class.getResourceAsStream("first-release.zip"))) {
            for (ZipEntry entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
                AtomicFile.write(folder.resolve(entry.getName()), archive.readAllBytes());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego", "wargame"})
    void itsScenarioAndOpponentPlayTheSameGame(String game) {
        Path log = folder.resolve(game + " today.log");
        sandtable(
                        "simulate",
                        folder.resolve(game),
                        "--games=1",
                        "--seed=5",
                        "--blue=veteran",
                        "--red=veteran",
                        "--max-turns=12",
                        "--log",
                        log)
                .succeeds();
        assertThat(log).hasSameTextualContentAs(folder.resolve(game + ".log"));
    }

    @Test
    void itsDiskStillRunsAndTheSavedGameSurvivesAnExportOverIt() throws Exception {
        Path disk = folder.resolve("saved.dsk");
        assertResumes(disk);
        sandtable("export", folder.resolve("wargame"), "-o", disk).succeeds();
        assertResumes(disk);
    }

    private static void assertResumes(Path disk) throws Exception {
        var player = new Player(
                Files.readAllBytes(disk),
                Project.load(folder.resolve("wargame")).scenario().orElseThrow());
        player.press("R 5 O S");
        assertThat(player.awaitRest("M MOVE").subject()).startsWith("1ST DRAGOONS");
    }
}
