package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.model.Square;
import org.sandtable.workbench.tests.pages.Board;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.WindowsText;
import org.sandtable.workbench.tests.pages.Workbench;

/** On the new scenario's board the set-up is in rows 4 and 5 of the grid, and the tray in columns 8 and 9. */
class SetupEditorTest {
    private static final String FILE = "skirmish.setups";
    private static final Square MARSHALS = new Square(8, 2);
    private static final String CORNER = """
            // above
            setup "Corner"
                row 2  10 1  .  8  2 // front
                row F  B  3  .  6  3
            """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private DesignPage page;
    private Board board;

    private void open(String setups) throws Exception {
        ScenarioProject scenario = workbench.blank("stratego");
        WindowsText.rewrite(scenario, FILE, old -> setups);
        page = new DesignPage(scenario, FILE);
        board = page.board(0);
    }

    @AfterEach
    void lineEndsAreKept() {
        WindowsText.assertKept(page.text());
    }

    private void assertGives(String rows, Runnable gesture) {
        page.assertOneUndoStep(gesture);
        assertEquals(rows, rows());
    }

    private String rows() {
        return String.join(
                " / ",
                page.text()
                        .lines()
                        .map(line -> line.replaceAll("//.*", "").strip().replaceAll(" +", " "))
                        .filter(line -> line.startsWith("row "))
                        .map(line -> line.substring("row ".length()))
                        .toList());
    }

    private void push(String label) {
        Hands.click(Ui.find(label, () -> page.all(Button.class).stream()
                .filter(button -> button.isEnabled() && button.getText().equals(label))
                .findFirst()));
    }

    private List<String> items(int table) {
        return Ui.get(() -> Arrays.stream(page.all(Table.class).get(table).getItems())
                .map(TableItem::getText)
                .toList());
    }

    private List<String> names() {
        return items(0);
    }

    private List<String> hints() {
        return items(1);
    }

    @Test
    void eachMoveOfTheMouseIsOneUndoStep() throws Exception {
        open(CORNER);
        assertGives("F 10 1 . 8 2 / 2 B 3 . 6 3", () -> board.drag(new Square(1, 4), new Square(1, 5)));
        assertTrue(hints().contains("An enemy Hussar can take the Flag on its first move"), hints()::toString);
        assertGives("F . 1 . 8 2 / 2 B 3 . 6 3", () -> board.drag(new Square(2, 4), MARSHALS));
        assertGives("F . 1 . 10 2 / 2 B 3 . 6 3", () -> board.drag(MARSHALS, new Square(5, 4)));
        assertGives("F . 1 . . 2 / 2 B 3 . 6 3", () -> board.rightClick(5, 4));
        assertGives("F . 1 10 . 2 / 2 B 3 . 6 3", () -> board.click(8, 2).click(4, 4));
        assertGives("F . 1 3 . 2 / 2 B 3 . 6 10", () -> board.click(4, 4).click(6, 5));

        board.drag(MARSHALS, new Square(2, 4)).drag(new Square(1, 4), new Square(1, 2));
        assertEquals("F . 1 3 . 2 / 2 B 3 . 6 10", rows(), "no second Marshal, and no piece beyond the set-up rows");
    }

    @Test
    void theKeyboardDoesTheSame() throws Exception {
        open(CORNER);
        Ui.run(() -> {
            board.canvas().setFocus();
            board.canvas().moveCursor(new Square(2, 4));
        });
        assertGives("2 . 1 . 8 2 / F B 3 . 6 3", () -> Hands.press(SWT.DEL));
        Hands.press(SWT.ARROW_RIGHT);
        assertGives("2 . 10 . 8 2 / F B 3 . 6 3", () -> Hands.type("0"));
        assertGives("2 . 10 1 8 2 / F B 3 . 6 3", () -> Hands.type("1"));
        assertGives("2 . 10 1 6 2 / F B 3 . 8 3", () -> {
            Hands.press(SWT.SPACE);
            Hands.press(SWT.ARROW_DOWN);
            Hands.press(SWT.SPACE);
        });
    }

    @Test
    void mirrorClearAndFillAreOneStepEach() throws Exception {
        open(CORNER);
        assertGives("2 8 . 1 10 2 / 3 6 . 3 B F", () -> push("Mirror"));
        assertGives(". . . . . . / . . . . . .", () -> push("Clear"));
        assertEquals(List.of("10 pieces still to place"), hints());
        page.assertOneUndoStep(() -> push("Fill the Rest"));
        assertEquals(List.of(), Ui.get(() -> page.editor().draft().folder().problems()));
    }

    @Test
    void setupsAreAddedCopiedRenamedAndDeletedInOneStepEach() throws Exception {
        open(CORNER);
        page.assertOneUndoStep(() -> push("Duplicate"));
        page.assertOneUndoStep(() -> push("New"));
        assertEquals(List.of("Corner", "Corner 2", "New set-up"), names());

        Table list = page.all(Table.class).get(0);
        page.assertOneUndoStep(() -> {
            Hands.click(page.all(Text.class).get(0));
            Hands.press(SWT.CTRL, 'a');
            Hands.type("wing");
            Hands.click(list, Ui.get(() -> list.getItem(0).getBounds()));
        });
        page.assertOneUndoStep(() -> push("Delete"));
        assertEquals(List.of("Corner 2", "wing"), names());
    }

    @Test
    void aSetupForAnotherBoardIsMendedByAClick() throws Exception {
        open("setup \"Wide\"\n    row 2 10 1 . 8 2 3 // front\n    row F B 3 . . . .\n    row . . . . 6 . 9\n");
        assertTrue(hints().get(0).startsWith("Made for another board"), hints()::toString);

        assertGives("2 10 1 . 8 2 / F B 3 . 6 3", () -> push("Fit to the Board"));
        assertEquals(List.of("Ready for battle"), hints());
    }
}
