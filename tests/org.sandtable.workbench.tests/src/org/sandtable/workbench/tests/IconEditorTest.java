package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.FileEditorInput;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.IconsPage;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.WindowsText;
import org.sandtable.workbench.tests.pages.Workbench;

/** Every action of the icon editor, on files with comments and CRLF. */
class IconEditorTest {
    /** All 2, but for a 4 at the top left. */
    private static final String GROUND = "open_ground";

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private ScenarioProject scenario;
    private IconsPage page;

    private void open(String game, String file) throws Exception {
        scenario = workbench.blank(game);
        for (IResource member : scenario.project().members()) {
            if (member instanceof IFile each && !each.getName().startsWith(".")) {
                WindowsText.rewrite(scenario, each.getName(), UnaryOperator.identity());
            }
        }
        page = new IconsPage(scenario, file);
    }

    @AfterEach
    void everyLineStillEndsInCrLf() {
        WindowsText.assertKept(page.text());
    }

    private void drag(int fromX, int fromY, int toX, int toY) {
        page.easel().drag(new Square(fromX, fromY), new Square(toX, toY));
    }

    private void use(String tool, char ink) {
        page.tool(tool);
        page.ink(ink);
    }

    @Test
    void eachToolDrawsInOneStep() throws Exception {
        open("wargame", "terrain.icons");
        page.ink('F');
        page.assertDraws(
                () -> page.easel().drag(new Square(2, 1), new Square(4, 1), new Square(4, 2)), GROUND, "4FFF2 222F2");
        use("Line", 'B');
        page.assertDraws(() -> drag(1, 1, 3, 3), GROUND, "BFFF2 2B2F2 22B22");
        use("Filled Rectangle", '8');
        page.assertDraws(() -> drag(1, 2, 3, 3), GROUND, "BFFF2 888F2 88822");
        use("Rectangle", '0');
        page.assertDraws(() -> drag(1, 1, 4, 3), GROUND, "00002 08802 00002");
        page.tool("Picker");
        page.easel().click(5, 1);
        page.tool("Flood Fill");
        page.assertDraws(() -> page.easel().click(2, 2), GROUND, "00002 02202 00002");
    }

    private static void holding(int key, Runnable gesture) {
        Hands.hold(key);
        try {
            gesture.run();
        } finally {
            Hands.letGo(key);
        }
    }

    @Test
    void ctrlDragsACopyAndShiftFillsEveryPatchOfAColour() throws Exception {
        open("wargame", "terrain.icons");
        page.tool("Select");
        drag(1, 1, 2, 2);
        page.assertDraws(() -> holding(SWT.CTRL, () -> drag(1, 1, 4, 2)), GROUND, "4222 2224");
        use("Flood Fill", 'B');
        page.assertDraws(() -> holding(SWT.SHIFT, () -> page.easel().click(1, 1)), GROUND, "B222 222B");
    }

    /** The screen itself is the witness, so this holds at any zoom of the editor and of the display. */
    @Test
    void aClickInksThePixelThatIsDrawnUnderThePointer() throws Exception {
        open("wargame", "terrain.icons");
        page.ink('B');
        for (String zoom : List.of("Zoom Out", "Zoom In")) {
            page.tool(zoom);
            page.easel().awaitPainted();
            Rectangle cell = page.easel().boundsOnScreen(zoom.endsWith("In") ? new Square(9, 5) : new Square(6, 9));
            var nearCorner = new Point(cell.x + cell.width - 5, cell.y + cell.height - 5);
            assertEquals(0x55AA55, Hands.colourAt(nearCorner));
            Hands.drag(1, List.of(nearCorner));
            Ui.await("the pixel to turn red", () -> Hands.colourAt(nearCorner) == 0xFF0000);
            assertEquals(0x55AA55, Hands.colourAt(new Point(nearCorner.x + 10, nearCorner.y)));
            assertEquals(0x55AA55, Hands.colourAt(new Point(nearCorner.x, nearCorner.y + 10)));
        }
        assertEquals("22222222B22222", page.rowsOf(GROUND).get(4));
        assertEquals("22222B22222222", page.rowsOf(GROUND).get(8));
    }

    @Test
    void theManualsKeysDrawWithThePenDownAndMoveWithItUp() throws Exception {
        open("wargame", "terrain.icons");
        Hands.type("c");
        Hands.press(SWT.ARROW_RIGHT);
        Hands.type("\r");
        page.assertDraws(
                () -> {
                    Hands.press(SWT.ARROW_RIGHT);
                    Hands.type("d");
                    Hands.press(SWT.ARROW_RIGHT);
                    Hands.press(SWT.ARROW_DOWN);
                    Hands.type("u");
                    Hands.press(SWT.ARROW_RIGHT);
                },
                GROUND,
                "41122 22122");
        page.assertDraws(() -> Hands.type("9\r"), GROUND, "41122 22192");
        page.assertDraws(() -> Hands.type("n"), GROUND, "22222 22222");
        Hands.type("e");
        Hands.press(SWT.ARROW_RIGHT);
        page.assertDraws(() -> Hands.type("\r\r"), "road_ew", "42222 22292");
    }

    @Test
    void aSelectionIsFlippedRotatedShiftedMovedCutAndPasted() throws Exception {
        open("wargame", "terrain.icons");
        page.ink('F').easel().click(2, 1);
        page.tool("Select");
        drag(1, 1, 3, 3);
        page.assertDraws(() -> page.tool("Flip Left"), GROUND, "2F42 2222 2222");
        page.assertDraws(() -> Hands.type("v"), GROUND, "2222 2222 2F42");
        page.assertDraws(() -> Hands.type("w"), GROUND, "2222 F222 4222");
        page.assertDraws(() -> page.tool("Rotate Left"), GROUND, "2222 2222 2F42");
        page.assertDraws(() -> Hands.press(SWT.SHIFT, SWT.ARROW_DOWN), GROUND, "2F42 2222 2222");
        page.assertDraws(() -> Hands.press(SWT.SHIFT, SWT.ARROW_RIGHT), GROUND, "42F2 2222 2222");
        page.assertDraws(() -> Hands.press(SWT.SHIFT, SWT.ARROW_UP), GROUND, "2222 2222 42F2");
        page.assertDraws(() -> page.tool("Shift Left"), GROUND, "2222 2222 2F42");
        page.assertDraws(() -> drag(2, 3, 3, 1), GROUND, "22F4 2222 2222");
        page.assertDraws(() -> Hands.press(SWT.CTRL, 'x'), GROUND, "2222 2222 2222");
        page.assertDraws(() -> Hands.press(SWT.CTRL, 'v'), GROUND, "22F4 2222 2222");
        page.assertDraws(() -> Hands.press(SWT.DEL), GROUND, "2222 2222 2222");
    }

    @Test
    void unitsAreMadeCopiedRenamedMovedAndDeleted() throws Exception {
        open("wargame", "units.icons");
        assertEquals(22, page.cards().size());
        assertTrue(page.cards().contains("12  red_flip\nRed's flip side"));
        page.assertOneUndoStep(() -> page.tool("Duplicate"));
        assertEquals("5  blue_infantry_2", page.chosen());
        page.assertOneUndoStep(() -> page.tool("Copy to the Other Side"));
        assertEquals("CCCCCDDCCCDCC0", page.rowsOf("red_infantry_2").get(1));
        page.assertOneUndoStep(() -> page.menu("5 ", 't'));
        assertEquals("CCDCCCDDCCCCC0", page.rowsOf("red_infantry_2").get(1));
        page.assertDraws(() -> page.tool("New Icon"), "red_unit_18", "CC CC");
        page.choose("2 ");
        Hands.press(SWT.CTRL, 'c');
        page.choose("7 ");
        page.assertOneUndoStep(() -> Hands.press(SWT.CTRL, 'v'));
        assertEquals(page.rowsOf("blue_tank"), page.rowsOf("blue_unit_7"));
        page.assertOneUndoStep(() -> page.dragCard("2 ", "9 "));
        page.assertOneUndoStep(() -> page.next("9 "));
        page.assertOneUndoStep(() -> page.rename("panzer"));
        assertEquals("10  panzer", page.chosen());
        assertTrue(((WargameScenario) page.scenario())
                .army(Side.BLUE).orElseThrow().getUnits().stream()
                        .anyMatch(unit -> "panzer".equals(unit.getIcon().getName())));

        String user = page.uses().get(0);
        page.tool("Delete");
        var refusal = new Dialog("Delete");
        assertTrue(refusal.message().contains(user + " (blue.forces, line"), refusal.message());
        refusal.closeWith("OK");
        page.choose("7 ");
        page.assertOneUndoStep(() -> Hands.press(SWT.DEL));
        assertEquals("7  free for Blue", page.chosen());
    }

    @Test
    void effectsAreChosenInWordsAndColoursFromTheMachines() throws Exception {
        open("wargame", "terrain.icons");
        assertTrue(page.cards()
                .containsAll(
                        List.of("2  road_ew\n1 point, bombable", "11  open_water\nboats only", "10  empty\nBridge")));
        page.assertOneUndoStep(() -> page.next("2 points"));
        page.assertOneUndoStep(() -> page.next("no effect"));
        page.assertOneUndoStep(() -> Hands.click(page.all(Button.class).get(1)));
        assertTrue(page.text().contains("terrain 1 open_ground cost 3 modifier +1\r\n"));
        assertEquals("1  open_ground\n3 points, +1 strength", page.chosen());

        page.ink('2').assertOneUndoStep(() -> {
            Hands.click(page.all(Button.class).get(0));
            var chooser = new Dialog("Change Colour");
            IconsPage.clickInDialog("Colour 52, #FFAA00");
            chooser.closeWith("OK");
        });
        assertEquals(0xFFAA00, page.scenario().rgb(2));
    }

    /** So are the tabs that a start brings back from the last one. */
    @Test
    void anEditReachesAFileWhoseTabHasNeverBeenShown() throws Exception {
        open("wargame", "units.icons");
        IFile army = scenario.project().getFile("blue.forces");
        IEditorInput[] input = {new FileEditorInput(army)};
        String[] editor = {
            Ui.get(() -> IDE.getEditorDescriptor(army, true, false).getId())
        };
        IEditorReference tab =
                Ui.get(() -> Ui.page().openEditors(input, editor, null, IWorkbenchPage.MATCH_INPUT, -1)[0]);
        assertNull(Ui.get(() -> tab.getEditor(false)));

        page.choose("2 ").assertOneUndoStep(() -> page.rename("panzer"));

        assertEquals(List.of("Hussars", "Lancers"), page.uses());
    }

    @Test
    void theLibraryFillsFreeSlotsOrTakesOverOneAndOpensWhereItWasLeft() throws Exception {
        open("wargame", "units.icons");
        page.assertOneUndoStep(() -> borrow("Take", "blue_marines", "blue_truck"));
        assertEquals(List.of("5  blue_marines", "6  blue_truck"), page.cards().subList(4, 6));
        List<String> users = page.choose("2 ").uses();
        page.assertOneUndoStep(() -> borrow("Put in Slot 2", "blue_armour"));
        assertEquals("2  blue_armour", page.chosen());
        assertEquals(users, page.uses());

        page.tool("Library");
        var library = new Dialog("Library");
        Ui.run(library.all(Table.class).get(0)::setFocus);
        Hands.press(SWT.ARROW_DOWN);
        library.closeWith("Cancel");
        borrow("Take", "blue_lancers");
        assertEquals("7  blue_lancers", page.chosen());
    }

    private void borrow(String button, String... pieces) {
        page.tool("Library");
        var library = new Dialog("Library");
        List.of(pieces).forEach(IconsPage::clickInDialog);
        library.closeWith(button);
    }

    @Test
    void aPictureIsMadeResizedDrawnDuplicatedAndDeleted() throws Exception {
        open("wargame", "units.icons");
        IFile pictures = scenario.project().getFile("splash.icons");
        pictures.create("// Pictures\r\n".getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
        page = new IconsPage(scenario, pictures.getName());
        page.assertOneUndoStep(() -> page.tool("New Picture"));
        assertEquals(160, page.scenario().splash().orElseThrow().height());
        page.assertOneUndoStep(() -> {
            page.menu("splash", 'r');
            new Dialog("Resize Picture").fill("4 by 2").closeWith("OK");
        });
        page.ink('D').assertOneUndoStep(() -> drag(2, 2, 4, 2));
        assertEquals(List.of("0000", "0DDD"), page.rowsOf("splash"));
        page.assertOneUndoStep(() -> page.tool("Duplicate"));
        assertEquals(List.of("0000", "0DDD"), page.rowsOf("splash_2"));
        page.choose("splash\n");
        page.assertOneUndoStep(() -> page.tool("Delete"));
        assertTrue(page.scenario().splash().isEmpty());
    }

    @Test
    void aThirdColourOnTheTiIsPointedOutAndCanBeMended() throws Exception {
        open("stratego", "terrain.icons");
        use("Line", '1');
        drag(1, 1, 8, 1);
        page.ink('F');
        drag(1, 1, 3, 1);
        assertEquals(List.of(), page.all(Link.class));
        page.ink('E').assertDraws(() -> page.easel().click(4, 1), "field", "FFFE1111");
        Link warning = page.all(Link.class).get(0);
        assertTrue(Ui.get(warning::getText).startsWith("1 span"));
        Ui.run(warning::setFocus);
        page.assertDraws(() -> Hands.type("\r"), "field", "FFFF1111");
        assertEquals(List.of(), page.all(Link.class));
    }
}
