package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.disk.TiDisk;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.games.DiskExport;
import org.sandtable.games.wargame.SavedGames;
import org.sandtable.system.tests.cli.Run;

class SavingTest {
    private static final String RIFLES = "\"Rifles\" GI icon blue_infantry strength 40 move 9 at [20, 2]";
    private static final String GUNS = "\"Guns\" GN icon blue_artillery strength 40 move 4 at [5, 1]";
    private static final String SAVED = "THE GAME IS SAVED.";

    /** The four save files lie on the first two tracks. */
    private static final int SAVE_BYTES = 2 * 18 * 256;

    private final Battle battle = Battle.drill().blue(RIFLES, GUNS);

    @Test
    void aGameLoadedAfterARestartGoesOnExactlyAsTheUnbrokenOne() throws Exception {
        Battle skirmish = battle.red(
                "\"Guard\" GI icon red_infantry strength 40 move 0 at [6, 1]",
                "\"Rover\" AR icon red_tank strength 40 move 6 at [12, 2] aggression 7");
        Player unbroken = start(skirmish);
        playTurn(unbroken);
        unbroken.press("N");
        Player interrupted = start(skirmish);
        playTurn(interrupted);
        interrupted.press("N");
        assertThat(save(interrupted)).isEqualTo(SAVED);
        interrupted = load(interrupted.restart(), "O");

        assertThat(interrupted.screen().subject()).startsWith("GUNS");
        for (int turn = 0; turn < 3; turn++) {
            assertThat(playTurn(interrupted)).isEqualTo(playTurn(unbroken)).anyMatch(seen -> seen.contains("DIE"));
        }
    }

    @Test
    void theDiskKeepsOneGameOfEachKindAndTheNewestOfEach() throws Exception {
        Player player = start(battle);
        for (int saves = 0; saves < 3; saves++) {
            player.press("M LEFT ENTER");
            save(player);
            player.press("Q Q");
            player.press("5 O S");
            player.awaitRest("M MOVE");
            player.press("E E");
            player.awaitRest("M MOVE");
        }
        player.press("Q Q 5 T N SPACE SHIFT M DOWN ENTER");
        save(player);

        assertThat(load(player.restart(), "O").screen().iconAt(17, 2)).isEqualTo("blue_infantry");
        assertThat(load(player.restart(), "T").screen().iconAt(20, 3)).isEqualTo("blue_infantry");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void aSaveCutShortLeavesTheOneBeforeAndPlayGoesOn(int sectorsWritten) throws Exception {
        Player player = start(battle);
        save(player);
        player.press("M LEFT ENTER");
        save(player);
        player.press("M LEFT ENTER E");
        player.awaitRest("M MOVE");
        player.computer().drive().failWritesAfter(sectorsWritten);

        assertThat(save(player)).isEqualTo("NOT SAVED: THE DISK HAS A FAULT.");
        assertThat(player.press("M DOWN").iconAt(19, 3)).isEqualTo("blue_infantry");
        Screen loaded = load(player.restart(), "O").screen();
        assertThat(loaded.banner()).contains("TURN 1");
        assertThat(loaded.iconAt(19, 2)).isEqualTo("blue_infantry");
    }

    @Test
    void aProtectedMissingOrForeignDiskIsNamedAndLeftAlone() throws Exception {
        Player player = start(battle);
        byte[] own = player.computer().disk();
        player.computer().drive().setWriteProtected(true);
        assertThat(save(player)).isEqualTo("NOT SAVED: THE DISK IS WRITE-PROTECTED.");
        assertThat(player.computer().disk()).isEqualTo(own);

        player.computer().drive().setWriteProtected(false);
        player.computer().drive().eject();
        assertThat(save(player)).isEqualTo("NOT SAVED: THERE IS NO DISK IN DRIVE 0.");

        byte[] foreign = RsDosDisk.format().image();
        player.computer().drive().insert(foreign);
        assertThat(save(player)).isEqualTo("NOT SAVED: THAT IS NOT THIS GAME'S DISK.");
        assertThat(player.computer().disk()).isEqualTo(foreign);

        player.computer().drive().insert(own);
        assertThat(save(player)).isEqualTo(SAVED);
    }

    @Test
    void aDiskThatIsFullStillTakesASave() throws Exception {
        RsDosDisk full = RsDosDisk.of(battle.exportedDisk());
        full.add("FILLER", new byte[full.freeBytes()]);
        var player = new Player(full.image(), battle.scenario());
        player.press("R 5 O N SHIFT M LEFT ENTER");
        assertThat(save(player)).isEqualTo(SAVED);
        assertThat(load(player.restart(), "O").screen().iconAt(19, 2)).isEqualTo("blue_infantry");
    }

    @Test
    void theExportCommandWarnsOfASaveThatItDrops(@TempDir Path folder) throws Exception {
        Path file = Files.write(folder.resolve("game.dsk"), diskWithASave());
        assertThat(Run.sandtable("export", battle.folder(), "-o", file)
                        .succeeds()
                        .err())
                .contains("warning: The saved one-player game was not kept");
    }

    @Test
    void gSavesOnlyBetweenMovesAndBreakCallsItOff() throws Exception {
        Player player = start(battle);
        byte[] before = player.computer().disk();
        assertThat(player.press("G BREAK").keys()).contains("M MOVE");
        assertThat(player.press("M G").notice()).contains("BETWEEN TWO MOVES");
        assertThat(player.press("E G").notice()).contains("IN THE MOVEMENT PHASE");
        assertThat(player.computer().disk()).isEqualTo(before);
    }

    @Test
    void withNoSavedGameOrNoDiskThereIsAMessageAndThenTheMenu() throws Exception {
        Player player = battle.atMonitorQuestion();
        player.press("R 5 T S");
        player.await("NO SAVED GAME");
        player.computer().drive().eject();
        player.press("SPACE 5 O S");
        player.await("NO DISK");
        assertThat(player.press("SPACE SHIFT").keys()).contains("5 PLAY THE GAME");
    }

    @Test
    void aSaveFromASinceEditedScenarioGivesAMessageAndThenTheMenu() throws Exception {
        byte[] older = diskWithASave();
        Battle edited = battle.blue(RIFLES.replace("40", "41"), GUNS);
        byte[] disk = edited.exportedDisk();
        System.arraycopy(older, 0, disk, 0, SAVE_BYTES);

        var player = new Player(disk, edited.scenario());
        player.press("R 5 O S");
        player.await("THE SCENARIO HAS CHANGED");
        assertThat(player.press("SPACE SHIFT").keys()).contains("5 PLAY THE GAME");
    }

    @Test
    void aNewDiskKeepsTheSavesThatStillFitAndWarnsOfTheOthers() throws Exception {
        byte[] older = diskWithASave();

        Battle renamed = battle.blue(RIFLES.replace("Rifles", "Grenadiers"), GUNS);
        SavedGames.Carried kept = SavedGames.carryOver(older, renamed.exportedDisk());
        assertThat(kept.warnings()).isEmpty();
        Player player = load(new Player(kept.image(), renamed.scenario()), "O");
        assertThat(player.screen().iconAt(19, 2)).isEqualTo("blue_infantry");

        byte[] edited = battle.blue(RIFLES.replace("40", "41"), GUNS).exportedDisk();
        SavedGames.Carried dropped = SavedGames.carryOver(older, edited);
        assertThat(dropped.image()).isEqualTo(edited);
        assertThat(dropped.warnings()).singleElement().asString().contains("one-player game was not kept");
    }

    @Test
    void exportingOverADiskKeepsItsSaveButWarnsIfTheNewDiskIsStrategos(@TempDir Path folder) throws Exception {
        Path file = Files.write(folder.resolve("game.dsk"), diskWithASave());
        assertThat(DiskExport.write(battle.exportedDisk(), file)).isEmpty();
        Player player = load(new Player(Files.readAllBytes(file), battle.scenario()), "O");
        assertThat(player.screen().iconAt(19, 2)).isEqualTo("blue_infantry");

        assertThat(DiskExport.write(TiDisk.format("STRATEGO").image(), file))
                .containsExactly(
                        "The saved one-player game was not kept, because the new disk is for another computer.");
    }

    @Test
    void whatHoldsNoGameOfThePlayersIsReplacedWithoutAWord() throws Exception {
        byte[] disk = battle.exportedDisk();
        byte[] withSituations = Battle.shipped("invasion-north").exportedDisk();
        for (byte[] older : List.of(new byte[0], RsDosDisk.format().image(), withSituations)) {
            SavedGames.Carried carried = SavedGames.carryOver(older, disk);
            assertThat(carried.image()).isEqualTo(disk);
            assertThat(carried.warnings()).isEmpty();
        }
    }

    @Test
    void aDiskWhoseDirectoryIsDamagedIsNotReplacedWithoutAWarning() throws Exception {
        byte[] older = diskWithASave();
        int table = (17 * 18 + 1) * 256;
        Arrays.fill(older, table, table + 68, (byte) 0);
        assertThat(SavedGames.carryOver(older, battle.exportedDisk()).warnings())
                .singleElement()
                .asString()
                .contains("cannot be read");
    }

    @ParameterizedTest
    @CsvSource({"O,TURN 5", "T,TURN 4"})
    void invasionNorthComesWithTwoSituationsUnderWay(String players, String turn) throws Exception {
        Player player = load(Battle.shipped("invasion-north").exported(), players);
        assertThat(player.screen().banner()).contains("BLUE", "MOVEMENT", turn);
        assertThat(player.screen().map()).doesNotContain(Screen.NO_ICON).anyMatch(icon -> icon.startsWith("blown"));
    }

    private byte[] diskWithASave() throws Exception {
        Player player = start(battle);
        player.press("M LEFT ENTER");
        save(player);
        return player.computer().disk();
    }

    private static Player start(Battle battle) throws Exception {
        Player player = battle.atMonitorQuestion();
        player.press("R 5 O N SHIFT");
        return player;
    }

    private static String save(Player player) {
        player.press("G SPACE");
        return player.awaitRest("M MOVE").notice();
    }

    private static Player load(Player player, String players) {
        player.press("R 5 " + players + " S");
        if (players.equals("T")) {
            player.awaitRest("SHOW THE MAP");
            player.press("SPACE");
        }
        player.awaitRest("M MOVE");
        return player;
    }

    /** The guns fire east. Returns the result of every battle until Blue moves again, and then the map. */
    private static List<String> playTurn(Player player) {
        var seen = new ArrayList<String>();
        if (player.press("E").subject().startsWith("RIFLES")) {
            player.press("ENTER");
        }
        player.press("C RIGHT ENTER");
        player.await("the next turn", screen -> {
            if (screen.notice().matches("ODDS.* LOSES \\d.* LOSES \\d") && !seen.contains(screen.box())) {
                seen.add(screen.box());
            }
            return screen.keys().contains("M MOVE");
        });
        seen.removeIf(box -> !box.contains("AGAINST") || box.contains("~"));
        seen.addAll(player.press("SHIFT").map());
        return seen;
    }
}
