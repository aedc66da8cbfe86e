package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.newScenario;
import static org.sandtable.system.tests.cli.Run.sandtable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({"stratego, 92160, 280", "wargame, 161280, 352"})
    void aNewScenarioChecksExportsAndRuns(String game, int diskSize, int pictureWidth) throws IOException {
        Path folder = newScenario(game, scratch.resolve("new/ma bataille"));
        assertThat(sandtable("check", folder).succeeds().err()).isEmpty();

        Path disk = scratch.resolve("disks/GAME.DSK");
        Path again = scratch.resolve("again.img");
        sandtable("export", folder, "-o", disk).succeeds();
        sandtable("export", newScenario(game, scratch.resolve("elsewhere")), "-o", again)
                .succeeds();
        assertThat(disk).hasSize(diskSize).hasSameBinaryContentAs(again);

        Path picture = scratch.resolve("pictures/title.png");
        Run run = sandtable("run", again, "--frames", 120, "--screenshot", picture, "--json")
                .succeeds();
        assertThat(run.json().get("emulatedSeconds").getAsDouble()).isBetween(1.99, 2.02);
        assertThat(run.json().get("hostSeconds").getAsDouble()).isPositive();
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(pictureWidth);
    }

    @Test
    void exportWritesWhatTheExtensionOrTheOptionSays() throws IOException {
        Path folder = newScenario("wargame", scratch.resolve("battle"));
        Path picture = scratch.resolve("out/picture.PNG");
        sandtable("export", folder, "-o", picture).succeeds();
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(22 * 14);
        sandtable("export", folder, "-o", picture, "--as", "terrain", "--scale", 3)
                .succeeds();
        assertThat(ImageIO.read(picture.toFile()).getHeight()).isEqualTo(4 * 14 * 3);

        Path text = scratch.resolve("notes.txt");
        sandtable("export", folder, "-o", text, "--as", "briefing").succeeds();
        assertThat(Files.readString(text)).startsWith("<!DOCTYPE html>");
        assertThat(sandtable("export", folder, "-o", text, "--scale", 2).status())
                .isEqualTo(2);
        assertThat(sandtable("export", folder, "-o", picture, "--scale", 0).status())
                .isEqualTo(2);
        sandtable("export", newScenario("stratego", scratch.resolve("duel")), "-o", scratch.resolve("army.csv"))
                .blamesTheInput("army.csv", "Only a wargame");
    }

    @Test
    void newLeavesAFolderInUseAlone() throws IOException {
        Path notes = Files.writeString(scratch.resolve("notes.txt"), "mine");
        sandtable("new", "stratego", scratch).blamesTheInput("not empty");
        assertThat(scratch.toFile().listFiles()).containsExactly(notes.toFile());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "fly",
                "check",
                "new chess x",
                "export x",
                "run x",
                "run x --frames -1",
                "simulate x --games 0",
                "simulate x --mode 3p",
                "simulate x --on paper"
            })
    void wrongUsageIsStatusTwo(String words) {
        Run run = sandtable(
                Arrays.stream(words.split(" ")).filter(word -> !word.isEmpty()).toArray());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aFailedExportLeavesTheOldDisk() throws IOException {
        Path folder = newScenario("stratego", scratch.resolve("game"));
        Path broken = Files.writeString(folder.resolve("mine.orders"), "module mine\nconst A = B\n");
        Path disk = Files.writeString(scratch.resolve("old.dsk"), "old");

        sandtable("export", folder, "-o", disk)
                .blamesTheInput(broken + ":2:11: There is no variable or constant called 'B'");
        assertThat(disk).hasContent("old");
    }

    @Test
    void anOutputThatCannotBeWrittenIsNamed() throws IOException {
        Path folder = newScenario("stratego", scratch.resolve("game"));
        Path file = Files.writeString(scratch.resolve("file"), "");

        sandtable("export", folder, "-o", file.resolve("a.dsk")).blamesTheInput("a.dsk", "is a file, not a folder");
        sandtable("export", folder, "-o", folder).blamesTheInput("it is a folder");
        sandtable("simulate", folder, "--log", file.resolve("a.log")).blamesTheInput("a.log", "cannot be written");
    }

    @Test
    void whatIsNoDiskIsRefusedWithTheReason() throws IOException {
        sandtable("run", scratch.resolve("none.dsk"), "--frames", 1).blamesTheInput("no such file");
        sandtable("run", Files.write(scratch.resolve("short.dsk"), new byte[1000]), "--frames", 1)
                .blamesTheInput("short.dsk");
        sandtable("check", scratch).blamesTheInput("no .game file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF# title\r\n\r\n 30\tenter \r\n", "30,Enter\n,\n", "30;ENTER"})
    void keysAsPeopleSaveThemGiveTheSameScreen(String keys) throws IOException {
        Path folder = newScenario("stratego", scratch.resolve("game"));
        byte[] clean = screenAfter(folder, "30 ENTER\n");
        assertThat(screenAfter(folder, keys)).isEqualTo(clean).isNotEqualTo(screenAfter(folder, ""));
    }

    @Test
    void aWrongKeyIsPointedAt() throws IOException {
        Path folder = newScenario("stratego", scratch.resolve("game"));
        Path keys = Files.writeString(scratch.resolve("keys"), "10 A\n20 ENTRE\n");
        sandtable("run", folder, "--frames", 1, "--keys", keys)
                .blamesTheInput(keys + ":2:4: ", "did you mean 'ENTER'?");
    }

    private byte[] screenAfter(Path folder, String keys) throws IOException {
        Path script = Files.writeString(scratch.resolve("keys.txt"), keys);
        Path picture = scratch.resolve("screen.png");
        sandtable("run", folder, "--frames", 200, "--keys", script, "--screenshot", picture)
                .succeeds();
        return Files.readAllBytes(picture);
    }
}
