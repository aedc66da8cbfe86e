package org.sandtable.system.tests.strategodisk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.strategodisk.Player.at;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.disk.DiskFile;
import org.sandtable.disk.TiDisk;
import org.sandtable.machine.Halt;
import org.sandtable.model.view.StrategoSlots;
import org.sandtable.system.tests.Imgtool;

/** What is on the disk, and how it starts. */
class DiskTest {
    @ParameterizedTest
    @ValueSource(strings = {"stratego", "barrage"})
    void aShippedScenarioOpensWithItsSplashAndPlays(String name) throws Exception {
        Player player = Games.shipped(name).types("A");

        Monitor title = player.sees();
        assertThat(title.matches(title.scenario().splash().orElseThrow(), 0, 0, 0, 0, 256, 176))
                .isTrue();
        assertThat(title.shows("PRESS ENTER")).isTrue();
        assertThat(player.goesToBattle().sees().banner()).isEqualTo("NAPOLEON TO MOVE TURN 1");
    }

    @Test
    void theTemplateOpensWithItsTitleAndBriefingAndPlays() throws Exception {
        Player player = Games.template().types("A");

        assertThat(List.of("NEY", "PICTON", "TWO PATROLS MEET AT A MILL", "IS FOUND.", "PRESS ENTER"))
                .allMatch(player.sees()::shows);
        assertThat(player.goesToBattle().sees().banner()).isEqualTo("NEY TO MOVE TURN 1");
    }

    @Test
    void anOpponentWithoutLevelsLeavesTheTitleAlone() throws Exception {
        assertThat(Games.duel().types("1").sees().shows("CADET")).isFalse();
    }

    @Test
    void eachQuarterOfALakeSuitsItsNeighbours() throws Exception {
        Monitor screen = Games.duel("3 by 6 lakes [1, 2] to [2, 3], [1, 4]")
                .leavesTitle()
                .sees();

        assertThat(screen.hasQuarter(at(1, 2), 0, 0, StrategoSlots.POND)).isTrue();
        assertThat(screen.hasQuarter(at(1, 2), 1, 0, StrategoSlots.SHORE_TOP_AND_BOTTOM))
                .isTrue();
        assertThat(screen.hasQuarter(at(1, 2), 0, 1, StrategoSlots.SHORE_LEFT_AND_RIGHT))
                .isTrue();
        assertThat(screen.hasQuarter(at(1, 2), 1, 1, StrategoSlots.OPEN_WATER)).isTrue();
        assertThat(screen.hasQuarter(at(1, 3), 1, 1, StrategoSlots.INNER_CORNERS))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"GAME1", "GAME2", "TITLE2", "FIELD1"})
    void aFileThatCannotBeReadIsReportedAndEnterResets(String missing) throws Exception {
        Player whole = Games.duel();
        TiDisk original = TiDisk.open(whole.ti().disk());
        TiDisk damaged = TiDisk.format("DAMAGED");
        for (DiskFile file : original.files()) {
            if (!file.name().equals(missing)) {
                damaged.write(file.name(), original.read(file.name()));
            }
        }
        var player = new Player(whole.sees().scenario(), damaged.image());
        if (missing.startsWith("FIELD")) {
            player.taps("ENTER");
        }

        assertThat(player.waits(300).sees().shows("DISK ERROR: PRESS ENTER")).isTrue();
        assertThat(player.leavesWith("ENTER")).isEqualTo(Halt.Kind.RESET);
    }

    @Test
    void aLaunchCanSkipTheIntroAndItsSeedDecidesTheGame() throws Exception {
        assertThat(redsArmy(Games.launched(1), 0))
                .isEqualTo(redsArmy(Games.launched(1), 7))
                .isNotEqualTo(redsArmy(Games.launched(2), 0));
    }

    @Test
    void anExportedDiskTakesItsSeedFromTheWaitAtTheTitle() throws Exception {
        assertThat(redsArmy(Games.stratego().waits(100).goesToBattle(), 0))
                .isNotEqualTo(redsArmy(Games.stratego().waits(101).goesToBattle(), 0));
    }

    /** Resigning turns it face up. */
    private static List<String> redsArmy(Player player, int delay) {
        return player.waits(delay).types("FCTN-4", "Y").sees().board().subList(0, 4);
    }

    @Test
    void theSameScenarioGivesTheSameBytes() throws Exception {
        assertThat(Games.template().ti().disk()).isEqualTo(Games.template().ti().disk());
    }

    @Test
    void imgtoolListsTheFiles(@TempDir Path folder) throws Exception {
        Path disk = Files.write(
                folder.resolve("stratego.dsk"), Games.stratego().ti().disk());

        assertThat(Imgtool.listing("v9t9", disk)
                        .lines()
                        .filter(line -> line.contains("PGM"))
                        .map(line -> line.split(" ")[0]))
                .contains("STRATEGO", "GAME1", "GAME2", "TITLE1", "TITLE2", "FIELD1", "FIELD2");
    }
}
