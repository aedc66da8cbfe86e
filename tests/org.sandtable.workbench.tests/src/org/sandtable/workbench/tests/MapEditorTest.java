package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.model.Square;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.MapDesign;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.WindowsText;
import org.sandtable.workbench.tests.pages.Workbench;

class MapEditorTest {
    private static final String MAP = "battlefield.map";

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private ScenarioProject scenario;
    private MapDesign page;

    @BeforeEach
    void openAMapWithWindowsLineEnds() throws Exception {
        scenario = workbench.blank("wargame");
        for (String name : List.of(MAP, "terrain.icons")) {
            WindowsText.rewrite(scenario, name, UnaryOperator.identity());
        }
        page = new MapDesign(scenario, MAP);
    }

    /** The gesture is one step, and leaves the top left of the map so. */
    private void assertDraws(Runnable gesture, String... rows) {
        page.assertOneUndoStep(gesture);
        assertEquals(List.of(rows), page.corner(rows[0].length(), rows.length));
        WindowsText.assertKept(page.text());
    }

    private Runnable drag(int column, int row, int toColumn, int toRow) {
        return () -> page.board(0).drag(new Square(column, row), new Square(toColumn, toRow));
    }

    @Test
    void eachDrawingToolIsOneUndoStep() {
        page.choose("woods");
        assertDraws(drag(1, 1, 2, 1), "WW...", ".....", ".....");
        page.tool("Line");
        assertDraws(drag(3, 1, 5, 3), "WWW..", "...W.", "....W");
        page.choose("hilltop");
        page.tool("Rectangle");
        assertDraws(drag(1, 1, 4, 3), "^^^^.", "^..^.", "^^^^W");
        page.tool("Picker");
        page.board(0).click(5, 3);
        page.tool("Flood Fill");
        assertDraws(() -> page.board(0).click(2, 2), "^^^^.", "^WW^.", "^^^^W");
        page.tool("Filled Rectangle");
        assertDraws(drag(3, 1, 5, 3), "^^WWW", "^WWWW", "^^WWW");
        assertDraws(() -> page.tool("Fill the Whole Map"), "W".repeat(22), "W".repeat(22));
        page.assertOneUndoStep(() -> page.tool("Tidy the Legend"));
        assertTrue(page.text().contains("legend\r\n    \"W\" woods\r\n\r\nrows"), page.text());
    }

    @Test
    void whatIsPickedUpIsStamped() {
        page.tool("Pick Up");
        drag(7, 2, 9, 3).run();
        assertDraws(() -> page.board(0).click(1, 1), "(W).", "WW).", "....");
    }

    @Test
    void aRoadItsNewBendAndItsLegendAreOneUndoStep() {
        page.choose("road_ew");
        assertDraws(() -> page.board(0).drag(new Square(1, 1), new Square(3, 1), new Square(3, 2)), "--7.", "..|.");
        assertTrue(page.text().contains("\"7\" road_sw\r\n"));
        page.tool("Join");
        assertDraws(drag(1, 2, 1, 3), "--7.", "-.|.", "-...");
    }

    @Test
    void theManualsKeysChooseAndPlaceAndFill() {
        page.choose("woods_edge_east");
        Hands.press(SWT.ARROW_RIGHT);
        assertDraws(() -> press(SWT.CR, SWT.ARROW_DOWN, SWT.CR), "...", "W..");
        page.choose("woods");
        assertDraws(() -> press('a', SWT.ARROW_RIGHT, SWT.CR, 'a', SWT.ESC), "...", "WW.");
        assertDraws(() -> press(' ', SWT.ARROW_UP, SWT.ARROW_RIGHT, ' '), ".WW", "WW.");
        assertDraws(() -> press('f'), "WWW", "WWW");
        press('s');
        Ui.await("the save", () -> !page.editor().isDirty());
    }

    @Test
    void placingByKeyboardLeadsBackToThePalette() {
        page.choose("woods");
        press(SWT.CR, SWT.CR, SWT.ARROW_RIGHT, SWT.CR, SWT.ARROW_RIGHT, SWT.CR);
        Ui.await("both squares", () -> page.corner(3, 1).equals(List.of("W<.")));
    }

    private static void press(int... keys) {
        IntStream.of(keys).forEach(Hands::press);
    }

    @Test
    void eachOverlayShowsAndHidesWithoutChangingTheFile() {
        int plain = page.looks();
        for (String overlay : List.of("Grid", "Both Armies", "Objectives", "Movement Costs", "Combat Modifiers")) {
            page.tool(overlay);
            assertNotEquals(plain, page.looks(), overlay);
            page.tool(overlay);
            assertEquals(plain, page.looks(), overlay);
        }
        assertFalse(Ui.get(page.editor()::isDirty));
    }

    @Test
    void aTracedPictureIsPlacedAndRememberedOutsideTheScenario(@TempDir Path desk) throws Exception {
        var magenta = new RGB(255, 0, 255);
        var loader = new ImageLoader();
        loader.data = new ImageData[] {new ImageData(8, 8, 1, new PaletteData(magenta, magenta))};
        loader.save(desk.resolve("board.png").toString(), SWT.IMAGE_PNG);
        Path folder = scenario.project().getLocation().toPath();
        List<Path> files = filesIn(folder);

        page.tool("Trace");
        page.trace(desk.resolve("missing.png"));
        Ui.await("the complaint", () -> page.says("not a picture"));
        page.trace(desk.resolve("board.png"));
        page.setOpacity(100);
        Hands.click(page.button("Place"));
        drag(1, 1, 4, 1).run();
        Ui.await("the picture to move", () -> !page.colourAt(2, 2).equals(magenta));
        assertEquals(magenta, page.colourAt(4, 2));
        assertFalse(Ui.get(page.editor()::isDirty));

        Ui.run(() -> Ui.page().closeAllEditors(false));
        page = new MapDesign(scenario, MAP);
        assertEquals(magenta, page.colourAt(4, 2));
        assertNotEquals(magenta, page.colourAt(3, 2));
        assertEquals(files, filesIn(folder));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (var files = Files.walk(folder)) {
            return files.sorted().toList();
        }
    }
}
