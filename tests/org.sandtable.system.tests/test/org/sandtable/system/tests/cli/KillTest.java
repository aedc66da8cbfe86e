package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.newScenario;
import static org.sandtable.system.tests.cli.Run.sandtable;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.games.DiskExport;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.system.tests.OwnProcess;

/** A process that is killed has no chance to tidy up. */
class KillTest {
    private static final int KILLS = Integer.getInteger("sandtable.kills", 3);
    private static final int LONGEST_LIFE_NANOS = 30_000_000;

    @TempDir
    Path scratch;

    /** The last step of an export or of a new scenario, again and again, so that a kill is sure to interrupt one. */
    static final class Writer {
        private Writer() {}

        public static void main(String[] arguments) throws IOException {
            Path target = Path.of(arguments[0]);
            for (int round = 0; ; round++) {
                if (arguments.length == 1) {
                    ShippedScenarios.copy("waterloo", target.resolve("copy " + round));
                } else {
                    DiskExport.write(Files.readAllBytes(Path.of(arguments[1 + round % 2])), target);
                }
                System.out.println(round);
            }
        }
    }

    @Test
    void aKilledExportLeavesOneDiskOrTheOtherAndNothingThatCheckTripsOn() throws Exception {
        Path scenario = newScenario("wargame", scratch.resolve("battle"));
        Path one = scratch.resolve("one.dsk");
        Path other = scratch.resolve("other.dsk");
        sandtable("export", scenario, "-o", one).succeeds();
        Files.writeString(scenario.resolve("notes.orders"), "module notes");
        sandtable("export", scenario, "-o", other).succeeds();

        Path disk = scenario.resolve("battle.dsk");
        var moments = new Random(1);
        for (int kill = 0; kill < KILLS; kill++) {
            kill(moments, disk, one, other);
            assertThat(List.of(Files.mismatch(disk, one), Files.mismatch(disk, other)))
                    .containsOnlyOnce(-1L);
        }
        assertThat(sandtable("check", scenario).succeeds().err()).isEmpty();
    }

    @Test
    void aKilledCopyOfAScenarioIsWholeOrAbsent() throws Exception {
        var moments = new Random(2);
        for (int kill = 0; kill < KILLS; kill++) {
            Path parent = scratch.resolve("kill " + kill);
            kill(moments, parent);
            assertThat(parent.toFile().listFiles(file -> !file.isHidden()))
                    .isNotEmpty()
                    .allSatisfy(copy -> assertThat(sizesIn(copy))
                            .isEqualTo(sizesIn(parent.resolve("copy 0").toFile())));
        }
    }

    private static List<String> sizesIn(File folder) {
        return Arrays.stream(folder.listFiles())
                .map(file -> file.getName() + " " + file.length())
                .sorted()
                .toList();
    }

    private static void kill(Random moments, Object... arguments) throws IOException, InterruptedException {
        Process writer = OwnProcess.of(Writer.class, arguments)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var rounds = writer.inputReader()) {
            assertThat(rounds.readLine()).isEqualTo("0");
            LockSupport.parkNanos(moments.nextInt(LONGEST_LIFE_NANOS));
            assertThat(writer.isAlive()).isTrue();
        } finally {
            writer.destroyForcibly().waitFor();
        }
    }

    /** A second name for the old file would show any write in place, however short. */
    @Test
    void everyCommandReplacesItsFilesRatherThanRewritingThem() throws IOException {
        Path scenario = newScenario("wargame", scratch.resolve("battle"));
        for (String name : List.of("battle.dsk", "briefing.html", "map.png", "forces.csv")) {
            assertReplaces(scratch.resolve(name), "export", scenario, "-o", scratch.resolve(name));
        }
        Path picture = scratch.resolve("screen.png");
        assertReplaces(picture, "run", scratch.resolve("battle.dsk"), "--frames=1", "--screenshot", picture);
        assertReplaces(scratch.resolve("games.csv"), "simulate", scenario, "--games=1", "--csv", scratch);

        Path forces = scratch.resolve("forces.csv");
        Files.writeString(forces, Files.readString(forces).replace("Hussars", "Uhlans"));
        assertReplaces(scenario.resolve("blue.forces"), "import", forces, scenario);
    }

    private void assertReplaces(Path file, Object... command) throws IOException {
        String old = Files.exists(file) ? Files.readString(file) : "old";
        Path witness = Files.createLink(scratch.resolve("old " + file.getFileName()), Files.writeString(file, old));
        sandtable(command).succeeds();
        assertThat(witness).hasContent(old);
        assertThat(Files.mismatch(file, witness))
                .as("%s", Stream.of(command).toList())
                .isNotNegative();
    }
}
