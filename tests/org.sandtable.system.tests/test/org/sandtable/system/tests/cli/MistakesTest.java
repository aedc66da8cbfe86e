package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.newScenario;
import static org.sandtable.system.tests.cli.Run.sandtable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.disk.TiDisk;
import org.sandtable.disk.rsdos.RsDosDisk;

/** What the command line makes of a designer's mistakes, and of a disk that is not what it should be. */
class MistakesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        wargame  | blue.forces     | \\[11, 8]         | [1, 6]          | 1 | 7  | cannot be on 'open_water'
        wargame  | blue.forces     | \\[12, 8]         | [10, 8]         | 1 | 6  | Another unit starts at [10, 8]
        wargame  | blue.forces     | (?m)^unit.*       | ''              | 1 | 1  | An army needs a unit
        wargame  | blue.forces     | blue_artillery    | red_artillery   | 1 | 8  | use slots 1-10
        wargame  | blue.forces     | blue_artillery    | blue_artilery   | 1 | 8  | did you mean 'blue_artillery'?
        wargame  | battlefield.map | nnna\\.           | nnna            | 1 | 34 | has 21 squares
        wargame  | battlefield.map | ~H~               | ~~~             | 0 | 32 | warning: No Blue unit can reach
        wargame  | battlefield.map | red_city          | blue_city       | 0 | 32 | warning: Blue holds every objective
        stratego | skirmish.game   | bomb count 1      | bomb count 4    | 1 | 30 | does not fit on its 12 squares
        stratego | skirmish.game   | flag count 1      | flag count 0    | 1 | 30 | exactly one Flag
        stratego | skirmish.setups | F  B  3           | F  B  B         | 1 | 4  | wrong counts
        stratego | skirmish.game   | ([^bg]) count [12] | $1 count 0     | 1 | 30 | cannot move
        stratego | skirmish.game   | \\[3, 3]          | [3, 2]          | 1 | 12 | A lake cannot lie
        stratego | skirmish.game   | format 1          | format 2        | 1 | 3  | needs a newer Sandtable
        """)
    void checkPointsAtTheLine(String game, String name, String old, String slip, int status, int line, String words)
            throws IOException {
        Path file = newScenario(game, folder).resolve(name);
        Files.writeString(file, Files.readString(file).replaceAll(old, slip));
        Run run = sandtable("check", folder);
        assertThat(run.status()).as(run.err()).isEqualTo(status);
        assertThat(run.err().lines().findFirst().orElseThrow())
                .startsWith(file + ":" + line + ":")
                .contains(words);
    }

    @Test
    void checkPointsAtTheThirtyFirstUnit() throws IOException {
        String units = IntStream.rangeClosed(1, 31)
                .mapToObj("\nunit \"U\" GI icon blue_tank strength 1 move 4 at [1, 11] enters turn %s"::formatted)
                .collect(Collectors.joining());
        Path file = Files.writeString(newScenario("wargame", folder).resolve("blue.forces"), "army blue \"B\"" + units);
        sandtable("check", folder).blamesTheInput(file + ":32:", "at most 30 units");
    }

    @Test
    void ordersThatIsHugeDeepOrNotUtf8IsOneError() throws IOException {
        Path file = newScenario("stratego", folder).resolve("mine.orders");
        Files.writeString(file, "module mine" + " ".repeat(1 << 20));
        assertThat(sandtable("check", folder).blamesTheInput("1 MB").err()).hasLineCount(1);
        Files.writeString(file, "module mine const A = " + "(".repeat(100_000));
        assertThat(sandtable("check", folder).blamesTheInput("200 deep").err()).hasLineCount(1);
        Files.write(file, new byte[] {'/', '/', (byte) 0xE9, '\n'});
        assertThat(sandtable("check", folder).blamesTheInput("not UTF-8").err()).hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDiskOfTheWrongSizeOrThatLoopsOrIsNotOursIsRefusedWithTheReason(boolean forTheTi) throws Exception {
        var disk = forTheTi ? TiDisk.format("OTHER") : RsDosDisk.format();
        disk.add("A", new byte[6000]);
        byte[] foreign = forTheTi ? ((TiDisk) disk).image() : ((RsDosDisk) disk).image();
        byte[] looping = foreign.clone();
        if (forTheTi) {
            looping[259] = looping[257];
        } else {
            looping[(17 * 18 + 1) * 256 + 1] = 0;
        }
        assertRefused(Arrays.copyOf(foreign, foreign.length - 1), "wrong size", "wrong size");
        assertRefused(looping, "loops", "loops");
        assertRefused(foreign, forTheTi ? "no program called STRATEGO" : "M.BAS", "carries no scenario");
    }

    private void assertRefused(byte[] image, String byRun, String byImport) throws IOException {
        Path file = Files.write(folder.resolve("other.dsk"), image);
        sandtable("run", file, "--frames=1").blamesTheInput(byRun);
        sandtable("import", file, folder.resolve("new")).blamesTheInput(byImport);
        assertThat(folder.toFile().list()).containsExactly("other.dsk");
    }
}
