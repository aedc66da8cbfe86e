package org.sandtable.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.sandtable.model.Artwork;
import org.sandtable.model.view.Scenario;
import org.sandtable.ui.editors.widgets.Tiles;

/** The icon editor. A tile is found by how its description starts, such as "9  stone_bridge". */
public final class IconsPage extends DesignPage {
    public IconsPage(ScenarioProject scenario, String fileName) {
        super(scenario, fileName);
    }

    public Board easel() {
        return board(0);
    }

    private Tiles sheet() {
        return all(Tiles.class).get(1);
    }

    public IconsPage choose(String card) {
        Hands.drag(1, List.of(placeOf(sheet(), card)));
        Ui.await(card + " to be chosen", () -> chosen().startsWith(card));
        return this;
    }

    public String chosen() {
        Tiles sheet = sheet();
        return Ui.get(() -> sheet.describe(sheet.current()));
    }

    public List<String> cards() {
        return describe(sheet());
    }

    public void dragCard(String from, String to) {
        Hands.drag(1, List.of(placeOf(sheet(), from), placeOf(sheet(), to)));
    }

    /** Chooses an entry of the sheet's menu by its letter. */
    public void menu(String card, char letter) {
        Tiles sheet = sheet();
        Hands.drag(3, List.of(placeOf(sheet, card)));
        Ui.await("the menu", () -> sheet.getMenu().isVisible());
        Hands.press(letter);
    }

    public IconsPage ink(char digit) {
        Hands.drag(1, List.of(placeOf(all(Tiles.class).get(0), digit + " ")));
        return this;
    }

    /** Clicks a tile of the dialog that is open. */
    public static void clickInDialog(String tile) {
        Tiles tiles = Ui.find("the dialog's tiles", () -> Ui.within(Ui.display().getActiveShell(), Tiles.class)
                .findFirst());
        Hands.drag(1, List.of(placeOf(tiles, tile)));
    }

    private static Point placeOf(Tiles tiles, String start) {
        List<String> all = describe(tiles);
        int index = IntStream.range(0, all.size())
                .filter(each -> all.get(each).startsWith(start))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + start + " among " + all));
        return Ui.get(() -> tiles.toDisplay(Geometry.centerPoint(tiles.boundsOf(index))));
    }

    private static List<String> describe(Tiles tiles) {
        return Ui.get(() ->
                IntStream.range(0, tiles.count()).mapToObj(tiles::describe).toList());
    }

    public void rename(String name) {
        Text field = all(Text.class).get(0);
        Hands.press(SWT.F2);
        Ui.await("the name to have the focus", field::isFocusControl);
        Hands.type(name + "\r");
    }

    /** Takes the next entry of the list that now shows some words. */
    public void next(String shown) {
        Combo list = all(Combo.class).stream()
                .filter(combo -> Ui.get(combo::getText).startsWith(shown))
                .findFirst()
                .orElseThrow();
        Ui.run(list::setFocus);
        Hands.press(SWT.ARROW_DOWN);
    }

    public List<String> uses() {
        return Lists.column(all(Table.class).get(0), 0);
    }

    public Scenario scenario() {
        return Ui.get(() -> editor().draft().scenario());
    }

    public List<String> rowsOf(String name) {
        return scenario()
                .artworks(Artwork.class)
                .filter(art -> art.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Nothing is called " + name))
                .getRows();
    }

    /** Asserts that a gesture is one undo step, and leaves the top left corner of some art so. */
    public void assertDraws(Runnable gesture, String name, String corner) {
        assertOneUndoStep(gesture);
        List<String> expected = List.of(corner.split(" "));
        assertEquals(
                expected,
                rowsOf(name).stream()
                        .limit(expected.size())
                        .map(row -> row.substring(0, expected.get(0).length()))
                        .toList());
    }
}
