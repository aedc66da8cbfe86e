package org.sandtable.system.tests.releases;

import static org.sandtable.system.tests.cli.Run.sandtable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.compiler.Seating;
import org.sandtable.debug.change.SimulatedGame;
import org.sandtable.debug.recording.Recording;
import org.sandtable.debug.recording.RecordingFile;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.PlainSession;
import org.sandtable.games.BuiltIns;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.machine.Key;
import org.sandtable.system.tests.debug.Driver;
import org.sandtable.system.tests.wargamedisk.SavedBattle;

/** Makes the archive that {@link ReleasesTest} holds later releases to. An archive that exists is never replaced. */
@EnabledIfSystemProperty(named = "sandtable.release", matches = ".+")
class NewRelease {
    private static final int FRAMES_A_KEY = 180;

    private final Release release;

    NewRelease(@TempDir Path folder) {
        release = new Release(folder);
    }

    @Test
    void writeItsArchive() throws Exception {
        Files.copy(Path.of(System.getProperty("sandtable.launch")), release.file("wargame.launch"));
        writeScenario("stratego", "barrage", "marshal");
        writeScenario("wargame", "invasion-north", "general");
        writeDisks();
        RecordingFile.write(takenOver(), release.file("stratego.recording"));
        RecordingFile.write(playedByKeys(), release.file("wargame.recording"));
        for (String game : Release.GAMES) {
            release.simulate(game, release.file(game + ".log"));
            Files.write(release.file(game + ".events"), release.replay(game));
            Files.write(release.file(game + ".names"), Release.importableNames(game));
        }
        pack(Release.ARCHIVES.resolve(System.getProperty("sandtable.release") + ".zip"));
    }

    /** A shipped scenario, whose opponent is its own copy of a built-in one. */
    private void writeScenario(String game, String shipped, String opponent) throws IOException {
        Path folder = release.file(game);
        ShippedScenarios.copy(shipped, folder);
        String source = new BuiltIns(game).find(opponent).orElseThrow().text();
        String heading = "opponent " + Release.OPPONENT;
        Files.writeString(
                folder.resolve(Release.OPPONENT + ".orders"), source.replaceFirst("(?m)^opponent \\w+", heading));
        Files.writeString(folder.resolve(shipped + ".game"), heading + "\n", StandardOpenOption.APPEND);
    }

    private void writeDisks() throws Exception {
        sandtable("export", release.file("stratego"), "-o", release.file(Release.STRATEGO_DISK))
                .succeeds();
        Path saved = release.file(Release.SAVED_DISK);
        sandtable("export", release.file("wargame"), "-o", saved).succeeds();
        Files.write(saved, SavedBattle.saveOn(Files.readAllBytes(saved), release.scenario("wargame")));
    }

    /** It starts after power-on, and its inputs are changes to memory. */
    private Recording takenOver() throws Exception {
        var players = Seating.of("cadet", Release.OPPONENT);
        var game = new SimulatedGame(Project.load(release.file("stratego")), players, 5, false);
        var driver = new Driver(DebugSession.of(game, 3));
        driver.await();
        driver.session().resume();
        driver.play(600);
        return driver.session().recording();
    }

    private Recording playedByKeys() throws Exception {
        Project project = Project.load(release.file("wargame"));
        var session = new PlainSession(project.build(new Launch(project.defaultPlayers(), Optional.of(5L), true)));
        for (String name : "SHIFT SHIFT M LEFT ENTER M RIGHT ENTER E E SHIFT SHIFT".split(" ")) {
            for (int frame = 0; frame < FRAMES_A_KEY; frame++) {
                session.advance();
            }
            session.press(new Key(name));
            session.release(new Key(name));
        }
        return session.recording();
    }

    private void pack(Path archive) throws IOException {
        try (var files = Files.walk(release.folder());
                var zip = new ZipOutputStream(Files.newOutputStream(archive, StandardOpenOption.CREATE_NEW))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                zip.putNextEntry(new ZipEntry(
                        release.folder().relativize(file).toString().replace('\\', '/')));
                Files.copy(file, zip);
            }
        }
    }
}
