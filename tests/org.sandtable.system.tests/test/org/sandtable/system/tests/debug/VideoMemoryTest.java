package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sandtable.debug.machine.Sheet;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.machine.Picture;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.WargameScenario;

/** The sheets are held to the picture that the emulator draws, which is in turn held to MAME's. */
class VideoMemoryTest {
    private static final int TI_BORDER = 12;

    private static DebugSession playing(Game game) throws Exception {
        var driver = new Driver(DebugSession.of(game.forPerson()));
        driver.play(400);
        return driver.session();
    }

    private static Sheet sheet(DebugSession session, String title) {
        return Sheet.allOf(session).stream()
                .filter(sheet -> sheet.title().startsWith(title))
                .findFirst()
                .orElseThrow();
    }

    /** The hexadecimal numbers that a pattern finds in a legend. */
    private static int[] numbers(String legend, String pattern) {
        Matcher found = Pattern.compile(pattern).matcher(legend);
        assertThat(found.find()).as(legend).isTrue();
        return IntStream.rangeClosed(1, found.groupCount())
                .map(group -> Integer.parseInt(found.group(group), 16))
                .toArray();
    }

    @Test
    void theTisNamesAndSpritesTogetherMakeItsScreen() throws Exception {
        DebugSession session = playing(Game.STRATEGO);
        int[] pixels = sheet(session, "Names").picture().pixels().clone();
        Sheet sprites = sheet(session, "Sprites");
        int size = sprites.cellWidth();
        int empty = sheet(session, "Palette").picture().rgb(0, 0);
        int inked = 0;
        for (int index = sprites.picture().pixels().length - 1; index >= 0; index--) {
            int x = index % (8 * size);
            int y = index / (8 * size);
            Matcher place = Pattern.compile("x (\\d+), y (\\d+)")
                    .matcher(sprites.legend().at(x, y));
            if (sprites.picture().rgb(x, y) != empty && place.find() && Integer.parseInt(place.group(2)) < 192) {
                int at = (Integer.parseInt(place.group(2)) + y % size) * 256
                        + Integer.parseInt(place.group(1))
                        + x % size;
                pixels[at] = sprites.picture().rgb(x, y);
                inked++;
            }
        }

        Picture screen = session.computer().picture();
        assertThat(inked).isPositive();
        assertThat(IntStream.range(0, pixels.length)
                        .filter(at -> pixels[at] != screen.rgb(TI_BORDER + at % 256, TI_BORDER + at / 256)))
                .isEmpty();
    }

    @Test
    void aPatternsLegendGivesTheAddressOfTheBitsThatAreDrawn() throws Exception {
        DebugSession session = playing(Game.STRATEGO);
        var ti = (Ti99) session.computer();
        Sheet patterns = sheet(session, "Patterns");
        int table = numbers(patterns.title(), ">(\\w+)")[0];

        assertThat(numbers(patterns.legend().at(8, 11), "Pattern >(\\w+), line (.): bits >(\\w+) at >(\\w+)"))
                .containsExactly(33, 3, ti.peekVideo(table + 8 * 33 + 3), table + 8 * 33 + 3);
        Sheet names = sheet(session, "Names");
        for (int cell = 0; cell < 256; cell++) {
            int name = numbers(names.legend().at(cell % 32 * 8, cell / 32 * 8), "Pattern >(\\w+)")[0];
            assertThat(patterns.picture().rgb(name % 32 * 8 + 3, name / 32 * 8 + 3))
                    .isEqualTo(names.picture().rgb(cell % 32 * 8 + 3, cell / 32 * 8 + 3));
        }
    }

    @Test
    void theCocosScreenIsWhatItsMonitorShows() throws Exception {
        DebugSession session = playing(Game.WARGAME);
        Sheet screen = sheet(session, "Screen at $78000");
        Picture shown = session.computer().picture();

        assertThat(screen.picture().pixels())
                .containsExactly(IntStream.range(0, 320 * 200)
                        .map(at -> shown.rgb(16 + at % 320, 20 + at / 320))
                        .toArray());
        // 160 bytes to a line, and 8K to a block.
        assertThat(screen.legend().at(3, 100)).endsWith("at $7BE81, which is block $3D + $1E81");
    }

    @Test
    void theCocosStoredIconsAndPaletteAreTheScenarios() throws Exception {
        DebugSession session = playing(Game.WARGAME);
        var scenario = (WargameScenario) session.build().scenario();
        Sheet icons = sheet(session, "Stored icons");
        int size = scenario.iconSize();
        int index = scenario.terrainSlots() + 1;
        int left = index % 10 * size;
        int top = index / 10 * size;
        Bitmap unit = scenario.unitIcon(1).orElseThrow();

        assertThat(icons.legend().at(left, top)).startsWith("Unit slot 1: colour " + unit.pixel(0, 0));
        assertThat(IntStream.range(0, size * size)
                        .map(at -> icons.picture().rgb(left + at % size, top + at / size))
                        .toArray())
                .containsExactly(unit.pixels().map(scenario::rgb).toArray());
        assertThat(numbers(sheet(session, "Palette").legend().at(16, 32), "Colour 9: \\$(\\w+) in register \\$(\\w+)"))
                .containsExactly(scenario.palette().get(9), 0xFFB9);
    }
}
