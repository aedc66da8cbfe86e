package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.model.Side;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.system.tests.Imgtool;

class DiskTest {
    private final Random random = new Random(1987);

    @Test
    void imgtoolListsTheFiles(@TempDir Path folder) throws Exception {
        Path disk = Files.write(
                folder.resolve("game.dsk"), Battle.shipped("invasion-north").exportedDisk());
        assertThat(Imgtool.listing("coco_jvc_rsdos", disk))
                .contains("M.BAS", "BANK0.BIN", "BANK7.BIN", "START.BIN", "ONE-A.SAV", "TWO-B.SAV");
    }

    @Test
    void theSameScenarioGivesTheSameBytes() throws Exception {
        assertThat(Battle.shipped("invasion-north").exportedDisk())
                .isEqualTo(Battle.shipped("invasion-north").exportedDisk());
    }

    @Test
    void everySquareShowsItsTerrainOrThePlayersUnit() throws Exception {
        Battle battle = Battle.shipped("attack-on-moscow");
        WargameScenario scenario = battle.scenario();
        Screen screen = battle.onePlayer().screen();
        var occupied =
                scenario.units(Side.BLUE).stream().map(unit -> unit.square()).toList();
        for (var square : scenario.squares()) {
            String shown = screen.iconAt(square.column(), square.row());
            if (occupied.contains(square)) {
                assertThat(shown).startsWith("german");
            } else {
                assertThat(shown).isEqualTo(scenario.terrainAt(square).getName());
            }
        }
    }

    @Test
    void theLargestScenarioWithAPictureOfPureNoiseStillFits() throws Exception {
        Battle battle = Battle.shipped("invasion-north")
                .file(
                        "invasion-north.game",
                        "format 1 game wargame title \"%s\" splash noise briefing \"%s\""
                                .formatted(
                                        letters(36),
                                        lines(150, i -> letters(9) + " ").replace("\n", "")))
                .file("noise.icons", "picture noise\n" + lines(160, i -> '"' + digits(320) + '"'));
        WargameScenario scenario = battle.scenario();
        Bitmap noise = scenario.splash().orElseThrow();
        Player player = battle.exported();

        Screen menu = player.press("R SHIFT");
        assertThat(menu.subject()).isEqualTo(scenario.title());
        assertThat(menu.showsPicture(noise, 0, scenario)).isTrue();
        assertThat(player.press("5 O N SHIFT").map()).doesNotContain(Screen.NO_ICON);
    }

    @Test
    void aNameWithQuotesBracesAndAccentsIsOnlyShown() throws Exception {
        Player player = Battle.drill()
                .blue("\"{Élan} \\\"1\\\"\" GI icon blue_infantry strength 10 move 5 at [20, 2]")
                .onePlayer();
        assertThat(player.screen().subject()).matches(".ELAN. \"1\" GI STRENGTH 10 .*");
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    private String letters(int count) {
        return random.ints(count, 'A', 'Z').mapToObj(Character::toString).collect(Collectors.joining());
    }

    private String digits(int count) {
        return random.ints(count, 0, 16).mapToObj(Integer::toHexString).collect(Collectors.joining());
    }
}
