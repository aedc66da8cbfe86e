package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.model.Square;
import org.sandtable.workbench.tests.pages.Forces;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.WindowsText;
import org.sandtable.workbench.tests.pages.Workbench;

/** On the map of a new wargame, whose river runs along row 6. */
class ForcesEditorTest {
    private static final String FILE = "blue.forces";
    private static final String ARMY = """
        army blue "Allies" // in the south
        // The van
        unit "Rifles"  GI icon blue_infantry strength 11 move 5 at [10, 8] // veterans
        unit "Hussars" AR icon blue_tank     strength 5  move 8 at [11, 8]
        """;
    private static final String ENEMY = """
        army red "Axis"
        unit "Picket" GI icon red_infantry strength 6  move 5 at [10, 9]
        unit "Guards" GI icon red_infantry strength 11 move 5 at [13, 8]
        """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private ScenarioProject scenario;
    private Forces page;

    private void open(String army) throws Exception {
        scenario = workbench.blank("wargame");
        WindowsText.rewrite(scenario, FILE, old -> army);
        WindowsText.rewrite(scenario, "red.forces", old -> ENEMY);
        page = new Forces(scenario, FILE);
    }

    private void assertEdit(String result, Runnable gesture) {
        page.assertOneUndoStep(gesture);
        String text = page.text();
        assertTrue(text.contains(result), text);
        WindowsText.assertKept(text);
    }

    @Test
    void everyCellIsOneUndoStep() throws Exception {
        open(ARMY);
        assertEdit("unit \"jaegers\" GI", () -> page.enter(0, "Name", "jaegers"));
        assertEdit(" EN icon", () -> page.choose(0, "Type", "Engineers"));
        assertEdit("EN icon blue_tank     strength", () -> page.choose(0, "Icon", "blue_tank"));
        assertEdit("strength 9  move", () -> page.enter(0, "Strength", "9"));
        assertEdit("move 3", () -> page.enter(0, "Move", "3"));
        assertEdit("range 2 //", () -> page.enter(0, "Range", "2"));
        assertEdit("at [9, 8]", () -> page.enter(0, "Starts at", "9 8"));
        assertEdit("enters turn 4 //", () -> page.enter(0, "Enters", "4"));
        assertEdit("aggression 1 //", () -> page.choose(0, "Aggression", "1 Patrols"));
        assertEdit("holds [9, 7] //", () -> page.enter(0, "Holds", "9,7"));
        assertEdit("waits until turn 5 //", () -> page.enter(0, "Waits until", "5"));
        assertEdit("holds [9, 7] //", () -> page.enter(0, "Waits until", ""));
    }

    @Test
    void aRowCanBeTypedFromEndToEndWithoutAMenu() throws Exception {
        open(ARMY);
        page.click(0, "Name");
        Hands.type("greys\tarm\ttank\t7\r");
        page.awaitText("strength 7");
        assertEquals(
                List.of("greys", "Armour", "blue_tank"),
                Stream.of("Name", "Type", "Icon")
                        .map(heading -> page.column(heading).get(0))
                        .toList());
        page.click(0, "Icon");
        Hands.type("zebra\r");
        page.awaitFooter("No icon matches 'zebra'");
    }

    @Test
    void everyChangeToTheArmyIsOneUndoStep() throws Exception {
        open(ARMY);
        assertEdit("\"union\" //", () -> page.enterForArmy(0, "union"));
        assertEdit("waits until turn 3 //", () -> page.enterForArmy(1, "3"));
        assertEdit("\"Rifles 2\"", () -> page.tool("Duplicate"));
        assertEdit("[11, 8]\r\nunit \"Rifles 2\"", () -> page.tool("Move Down"));
        assertEdit("veterans\r\nunit \"Rifles 2\"", () -> page.tool("Move Up"));
        assertEdit("veterans\r\nunit \"Hussars\"", () -> page.tool("Delete"));
        assertEdit("\"Unit 3\"", () -> page.tool("Add"));
        page.awaitFooter("3 of 30 units, strength 26");
        page.click(1, "Name");
        assertEdit("veterans\r\nunit \"Unit 3\"", () -> Hands.press(SWT.DEL));
        assertEdit("army red", page::changeToTheNextSide);
    }

    @Test
    void everyGestureOnTheMapIsOneUndoStep() throws Exception {
        open(ARMY);
        assertEdit("move 8 at [14, 9]", () -> page.map().drag(new Square(11, 8), new Square(12, 9), new Square(14, 9)));
        assertEdit("move 8 at [10, 8]", () -> page.map().drag(new Square(14, 9), new Square(10, 8)));
        assertEdit("holds [11, 7]", () -> page.chooseOnMap(11, 7, "Have It Hold This"));
        assertEdit("holds [12, 8]", () -> page.map().drag(new Square(11, 7), new Square(12, 8)));
        assertEdit("[10, 8]\r\n", () -> page.map().drag(new Square(12, 8), new Square(0, 8)));
        Hands.press(SWT.CTRL, 'z');
        page.awaitText("holds");
        assertEdit("[10, 8]\r\n", () -> page.chooseOnMap(11, 7, "Have It Hold No"));
        assertEdit("move 8 at [9, 8]", () -> page.chooseOnMap(9, 8, "Start"));
        assertEdit("move 5 at [8, 8]", () -> page.chooseOnMap(8, 8, "Add"));
        assertEdit("move 5 at [8, 9]", () -> {
            page.map().click(8, 8);
            IntStream.of(SWT.SPACE, SWT.ARROW_DOWN, SWT.SPACE).forEach(Hands::press);
        });
    }

    @Test
    void sortingChangesNoTextAndAnEditStillFindsItsUnit() throws Exception {
        open(ARMY);
        page.sortBy("Strength");
        Ui.await("the sort", () -> page.column("Name").equals(List.of("Hussars", "Rifles")));
        assertFalse(Ui.get(page.editor()::isDirty));
        page.enter(0, "Strength", "20");
        page.awaitText("strength 20 move 8");
        assertEquals(List.of("Rifles", "Hussars"), page.column("Name"));
    }

    @Test
    void typingIsRefusedGivenUpOrSaved() throws Exception {
        open(ARMY);
        page.enter(0, "Strength", "100");
        page.awaitFooter("Strength is from 0 to 99, not 100");
        page.startTyping(1, "Move", "2");
        Hands.press(SWT.ESC);
        assertFalse(Ui.get(page.editor()::isDirty));

        page.startTyping(0, "Move", "7");
        Hands.press(SWT.CTRL, 's');
        Ui.await("the save", () -> scenario.project().getFile(FILE).readString().contains("strength 11 move 7"));
    }

    @Test
    void theOddsFollowTheSelectedUnitTheChosenEnemyAndEachEdit() throws Exception {
        open(ARMY);
        page.awaitOutlook("Attacking it: 11 to 6, odds 1:1");
        page.awaitOutlook("Attacked by it: 6 to 11, odds 1:2");
        page.awaitOutlook("Enemy loses\t0\t1\t1\t2\t2\t3\t1.5");
        page.map().click(11, 8).click(13, 8);
        page.awaitOutlook("Attacking it: 5 to 11, odds 1:3");
        page.awaitOutlook("Can hit 2 enemies.");
        page.enter(1, "Strength", "22");
        page.awaitOutlook("Attacking it: 22 to 11, odds 2:1");
    }

    @Test
    void aTankOnWaterAndAnEmptyArmyAreMendedByMouse() throws Exception {
        open("army blue \"Allies\"\nunit \"Tanks\" AR icon blue_tank strength 5 move 8 at [9, 6]\n");
        page.awaitOutlook("A ground unit cannot be on");
        assertTrue(page.marksError(0, "Starts at"));
        page.map().drag(new Square(9, 6), new Square(9, 8));
        page.awaitOutlook("Can move to");
        assertFalse(page.marksError(0, "Starts at"));

        page.tool("Delete");
        page.awaitFooter("An army needs a unit");
        page.tool("Add");
        page.awaitOutlook("Can move to");
    }

    @Test
    void aLongNameWithAccentsAndQuotesIsShownWhole() throws Exception {
        String name = "\"Légère\" & <b>\\ ".repeat(32);
        open(ARMY.replace("Rifles", name.replace("\\", "\\\\").replace("\"", "\\\"")));
        assertEquals(List.of(name, "Hussars"), page.column("Name"));
        page.awaitOutlook(name);
        page.tool("Duplicate");
        Ui.await("the copy", () -> page.column("Name").contains(name + " 2"));
    }
}
