package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sandtable.disk.TiDisk;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Replacement;

/** In a new wargame pixel 0 is black, B red, D yellow, E light grey and F white. */
class PngTest extends AtAWargame {
    private static final int RED = 0xFFFF0000;
    private static final int WHITE = 0xFFFFFFFF;

    @Test
    void anIconTakesAFreeUnitSlotAndTransparencyBecomesTheBackground() throws Exception {
        var report = desk.imports(desk.png("Général \"Tank\".PNG", 14, 14, (x, y) -> x < 3 ? 0x10FFFFFF : RED), "");
        assertThat(report.changes()).containsExactly("Added unit 5 general_tank");
        assertThat(report.warnings()).isEmpty();
        assertThat(desk.unitRows(5)).hasSize(14).containsOnly("000BBBBBBBBBBB");
    }

    @Test
    void aSheetIsReadInRowsAndKeepsOutOfReservedSlots() throws Exception {
        Path sheet = desk.png("ground.png", 56, 28, (x, y) -> x < 14 && y < 14 ? 0 : y < 14 ? RED : WHITE);
        desk.refuses(sheet, "", "56 by 28", "--as unit, --as terrain or --as splash");
        assertThat(desk.imports(sheet, "--as terrain").changes())
                .hasSize(7)
                .startsWith("Added terrain 4 ground")
                .contains("Added terrain 8 ground_5", "Added terrain 16 ground_6");
        Scenario scenario = desk.scenario();
        assertThat(scenario.terrain(6).orElseThrow().getRows()).containsOnly("B".repeat(14));
        assertThat(scenario.terrain(7).orElseThrow().getRows()).containsOnly("F".repeat(14));
    }

    @Test
    void aGivenSlotIsRedrawnAndKeepsItsNameAndCost() throws Exception {
        desk.imports(desk.png("sea.png", 14, 14, (x, y) -> WHITE), "--as terrain --slot 11");
        assertThat(desk.texts().get("terrain.icons"))
                .contains("terrain 11 open_water cost water\n    \"FFFFFFFFFFFFFF\"");
    }

    @Test
    void greyIsNotBrightened() throws Exception {
        var image = new BufferedImage(14, 14, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSample(0, 0, 0, 0x55);
        assertThat(desk.imports(desk.png("grey.png", image), "").warnings()).isEmpty();
        assertThat(desk.unitRows(5).get(0)).startsWith("A0");
    }

    @Test
    void theTiKeepsTwoColoursInEightPixelsAndSaysSo() throws Exception {
        var stratego = new Desk(root, "stratego");
        int[] row = {WHITE, WHITE, WHITE, 0xFFCCCCCC, 0xFF000000, 0xFF000000, 0xFF000000, 0xFF010101};
        Path icon = stratego.png("piece.png", 16, 16, (x, y) -> x < 8 ? row[x] : 0);
        for (int freeSlots = 4; freeSlots > 0; freeSlots--) {
            stratego.imports(icon, "");
        }
        stratego.refuses(icon, "", "0 free unit slots", "--slot");
        assertThat(Desk.warningsOf(stratego.imports(icon, "--slot 2")))
                .contains("16 of 256 pixels took the nearest", "16 pixels changed");
        assertThat(stratego.unitRows(2)).containsOnly("FFFF111100000000");
    }

    @Test
    void aSplashIsAddedAndLaterReplacedByOneThatIsShrunk() throws Exception {
        desk.imports(desk.png("dawn.png", 320, 40, (x, y) -> RED), "");
        assertThat(desk.texts().get("battle.game")).endsWith("\n\nsplash dawn\n");
        var report = desk.imports(desk.png("dusk.png", 640, 20, (x, y) -> x < 320 ? RED : WHITE), "--as splash");
        assertThat(Desk.warningsOf(report)).contains("shrunk from 640 by 20 to 320 by 10");
        assertThat(desk.texts().get("splash.icons"))
                .isEqualTo("picture dawn\n" + ("    \"" + "B".repeat(160) + "F".repeat(160) + "\"\n").repeat(10));
    }

    @Test
    void aFileThatCannotBeWrittenUndoesTheOthers() throws Exception {
        Files.createDirectory(desk.folder.resolve("c.icons"));
        var edit = new Edit(
                "Three files",
                Stream.of("battle.game", "b.icons", "c.icons")
                        .map(file -> new Replacement(file, 0, 0, "// new\n"))
                        .toList());
        Map<String, String> before = desk.texts();
        ScenarioFolder folder = ScenarioFolder.load(desk.folder);
        assertThatThrownBy(new Rewrite(
                        desk.folder, folder.sources(), folder.after(edit).sources())::save)
                .hasMessageContainingAll("c.icons", "nothing was imported");
        assertThat(desk.texts()).isEqualTo(before);
    }

    @Test
    void theSizeIsCheckedBeforeAnyPixelIsDecoded() throws Exception {
        byte[] header = Arrays.copyOf(Files.readAllBytes(desk.png("wide.png", 4097, 1, (x, y) -> RED)), 33);
        desk.refuses(desk.file("wide.png", header), "--as splash", "4097 by 1", "4096 by 4096");
    }

    @Test
    void whatCannotBeUsedIsRefusedWithItsCause() throws Exception {
        Path icon = desk.png("icon.png", 14, 14, (x, y) -> RED + x * y);
        byte[] whole = Files.readAllBytes(icon);
        desk.refuses(desk.file("cut.png", Arrays.copyOf(whole, whole.length / 2)), "", "cut short");
        desk.refuses(desk.file("photo.png", "JFIF"), "", "not a PNG");
        desk.refuses(desk.png("odd.png", 16, 16, (x, y) -> RED), "--as unit", "14 by 14");
        desk.refuses(desk.png("blank.png", 14, 14, (x, y) -> 0), "", "transparent");
        desk.refuses(icon, "--slot 23", "1-22");
        desk.refuses(icon, "--crop 1,1", "no use for --crop");
        desk.refuses(icon, "--as forces", "cannot become forces");
        desk.refuses(root.resolve("absent.png"), "", "no such file");
        desk.refuses(desk.file("game.img", TiDisk.format("GAME").image()), "", "This disk carries no scenario");
    }
}
