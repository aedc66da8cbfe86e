package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.model.Square;

class MagellanTest {
    /** Character 32 has a top left pixel, and 33 a bottom right one. */
    private static final String CHARACTERS = "* CHARACTERS\r\nCH:8000000000000000\r\nCH:1\r\nZZ:unknown\r\n";

    private static final String MAP = "M+\nMS:2|1\nMB:4\nMP:32|33\nM-\n";
    private static final String SPRITE = "SP:80" + "00".repeat(15) + "01" + "00".repeat(15) + "\nSP:0\nSC:8\nSC:2\n";

    @TempDir
    Path root;

    private Desk desk;

    @BeforeEach
    void newStratego() throws IOException {
        desk = new Desk(root, "stratego");
    }

    private List<String> middleOfTheSplash() {
        return desk.scenario().game().getSplash().getRows().subList(92, 100).stream()
                .map(row -> row.substring(120, 136))
                .toList();
    }

    @Test
    void aMapBecomesTheSplashWithItsBackdropBehindColourZero() throws Exception {
        assertThat(desk.imports(desk.file("title.mag", "CC:15|0\n" + CHARACTERS + MAP), "")
                        .warnings())
                .isEmpty();
        assertThat(middleOfTheSplash()).startsWith("F444444444444444").endsWith("444444444444444F");
    }

    @Test
    void rowColoursMeanBitmapMode() throws Exception {
        desk.imports(desk.file("title.mag", CHARACTERS + "CO:6111111111111117\nCO:22222222222222D3\n" + MAP), "");
        assertThat(middleOfTheSplash()).startsWith("6111111122222222").endsWith("777777773333333D");
    }

    @Test
    void aLongPatternIsCutAndABackdropMayFollowItsRows() throws Exception {
        desk.imports(desk.file("title.mag", "CC:15|0\nCH:8000000000000000FF\nCH:1\nMS:2|1\nMP:32|33\nSB:6\n"), "");
        assertThat(middleOfTheSplash()).startsWith("F666666666666666").endsWith("666666666666666F");
    }

    @Test
    void aSpriteIsItsLeftHalfAndThenItsRight() throws Exception {
        assertThat(desk.imports(desk.file("piece.mag", SPRITE), "--slot 2").changes())
                .hasSize(1);
        assertThat(desk.unitRows(2)).startsWith("8000000000000008", "0000000000000000");
    }

    @Test
    void oneOfSeveralMapsBecomesTheBattlefieldWithoutItsEmptyCells() throws Exception {
        var wargame = new Desk(root, "wargame");
        Path file = wargame.file("maps.mag", "CC:15|1\n" + CHARACTERS + "MS:3|1\nMP:32|32|32\nMP:-1|33|-1\n");
        wargame.refuses(file, "", "--map 1 (3 by 1) or --map 2 (3 by 1)");
        assertThat(wargame.imports(file, "--map 2").changes())
                .containsExactly("Added terrain 4 character_33", "Painted 1 square of the map");
        assertThat(wargame.wargame().terrainAt(new Square(2, 1)).getRows()).endsWith("000000000000FF");
    }

    @Test
    void whatCannotBeUsedIsRefusedWithItsCause() throws Exception {
        desk.refuses(desk.file("a.mag", CHARACTERS + MAP + SPRITE), "", "both sprites and maps", "--as");
        desk.refuses(desk.file("a.mag", "CM:2\n" + CHARACTERS), "", "F18A");
        desk.refuses(desk.file("a.mag", "\nCH:12G4\n"), "", "a.mag:2:1:", "damaged");
        desk.refuses(desk.file("a.mag", CHARACTERS + "MS:2|2\nMP:32\n"), "", "a.mag:6:1:", "2 wide");
        desk.refuses(desk.file("a.mag", CHARACTERS + "MS:2|2\nMP:32|32\n"), "", "cut short");
        desk.refuses(
                desk.file("a.mag", CHARACTERS + "MS:2|2\nMP:32|32\nMS:1|2\nMP:32\n"), "", "a.mag:7:1:", "cut short");
        desk.refuses(desk.file("a.mag", "CR:2147483647|0\n" + CHARACTERS), "", "a.mag:1:1:", "damaged");
        desk.refuses(desk.file("a.mag", "Dear diary"), "", "not a Magellan file");
    }
}
