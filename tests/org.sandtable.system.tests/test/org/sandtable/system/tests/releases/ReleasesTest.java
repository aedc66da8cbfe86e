package org.sandtable.system.tests.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static org.sandtable.system.tests.cli.Run.sandtable;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.system.tests.strategodisk.FirstMove;
import org.sandtable.system.tests.wargamedisk.SavedBattle;

/**
 * What each release wrote still works.
 * The first one's archive has only scenarios, logs and the saved game, and disks carry their source from 1.0.0 on.
 */
class ReleasesTest {
    private static final List<Release> RELEASES = new ArrayList<>();

    @TempDir
    static Path scratch;

    @BeforeAll
    static void unpack() throws IOException {
        RELEASES.clear();
        try (var archives = Files.newDirectoryStream(Release.ARCHIVES, "*.zip")) {
            for (Path archive : archives) {
                RELEASES.add(Release.unpack(archive, scratch.resolve(archive.getFileName())));
            }
        }
    }

    private static Stream<Arguments> gamesWith(String extension) {
        return RELEASES.stream().flatMap(release -> Release.GAMES.stream()
                .filter(game -> Files.exists(release.file(game + extension)))
                .map(game -> argumentSet(release.folder().getFileName() + " " + game, release, game)));
    }

    static Stream<Arguments> logs() {
        return gamesWith(".log");
    }

    static Stream<Arguments> names() {
        return gamesWith(".names");
    }

    static Stream<Arguments> recordings() {
        return gamesWith(".recording");
    }

    static Stream<Release> all() {
        return RELEASES.stream();
    }

    static Stream<Release> withStrategosDisk() {
        return all().filter(release -> Files.exists(release.file(Release.STRATEGO_DISK)));
    }

    static Stream<Release> withSourceOnTheDisks() {
        return all().filter(release -> release.folder().getFileName().toString().matches("\\d.*"));
    }

    @ParameterizedTest
    @MethodSource("withSourceOnTheDisks")
    void itsDisksGiveBackTheirScenarios(Release release) throws IOException {
        for (String game : Release.GAMES) {
            Path disk = release.file(game.equals("stratego") ? Release.STRATEGO_DISK : Release.SAVED_DISK);
            Path imported = release.file("imported " + game);
            sandtable("import", disk, imported).succeeds();
            assertThat(MoreFiles.listFiles(release.file(game))).isNotEmpty().allSatisfy(file -> assertThat(
                            imported.resolve(file.getFileName()))
                    .hasSameBinaryContentAs(file));
        }
    }

    @ParameterizedTest
    @MethodSource("logs")
    void itsScenarioAndOpponentPlayTheSameGame(Release release, String game) {
        Path log = release.file(game + " today.log");
        release.simulate(game, log);
        assertThat(log).hasSameTextualContentAs(release.file(game + ".log"));
    }

    @ParameterizedTest
    @MethodSource("names")
    void anOpponentCanStillImportEveryName(Release release, String game) throws IOException {
        assertThat(Files.readAllLines(release.file(game + ".names"))).isSubsetOf(Release.importableNames(game));
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void itsRecordingReplaysTheSameEvents(Release release, String game) throws Exception {
        assertThat(release.replay(game)).isEqualTo(Files.readAllLines(release.file(game + ".events")));
    }

    @ParameterizedTest
    @MethodSource("withStrategosDisk")
    void itsStrategoDiskStillPlays(Release release) throws Exception {
        FirstMove.assertMade(Files.readAllBytes(release.file(Release.STRATEGO_DISK)), release.scenario("stratego"));
    }

    @ParameterizedTest
    @MethodSource("all")
    void itsWargameDiskStillRunsAndTheSavedGameSurvivesAnExportOverIt(Release release) throws Exception {
        Path disk = Files.copy(release.file(Release.SAVED_DISK), release.file("exported over.dsk"));
        SavedBattle.assertResumes(Files.readAllBytes(disk), release.scenario("wargame"));
        sandtable("export", release.file("wargame"), "-o", disk).succeeds();
        SavedBattle.assertResumes(Files.readAllBytes(disk), release.scenario("wargame"));
    }
}
