package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.scenario.edit.GameEdits;
import org.sandtable.scenario.edit.Results;
import org.sandtable.scenario.edit.Setting;
import org.sandtable.scenario.edit.StrategoEdits;
import org.sandtable.scenario.edit.WargameEdits;
import org.sandtable.scenario.edit.WargameEdits.Save;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.workbench.tests.pages.Board;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.FormPage;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.WindowsText;
import org.sandtable.workbench.tests.pages.Workbench;

class ScenarioFormTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    private ScenarioProject scenario;
    private FormPage form;

    private void open(String game, UnaryOperator<String> change) throws Exception {
        String file = game.equals("stratego") ? "skirmish.game" : "battle.game";
        scenario = workbench.blank(game);
        WindowsText.rewrite(scenario, file, change);
        form = new FormPage(scenario, file);
    }

    private <T> void assertEnters(Setting<T> setting, T value) {
        form.assertOneUndoStep(() -> form.enter(form.field(setting), value.toString()));
        assertEquals(value, form.valueOf(setting));
    }

    private void assertChanges(Setting<?> setting, Runnable gesture) {
        Object before = form.valueOf(setting);
        form.assertOneUndoStep(gesture);
        assertNotEquals(before, form.valueOf(setting), setting.name());
    }

    private void assertToggles(Setting<Boolean> setting) {
        assertChanges(setting, () -> Hands.click(form.field(setting)));
    }

    private void assertChooses(Setting<?> setting) {
        assertChanges(setting, () -> form.chooseAnother(setting));
    }

    private Board lakes() {
        return new Board(form.find(GridCanvas.class, "the board", canvas -> true));
    }

    @Test
    void eachOfStrategosSettingsIsOneUndoStep() throws Exception {
        open("stratego", text -> text + "splash lost\n");
        assertEnters(GameEdits.TITLE, "ligny");
        assertEnters(GameEdits.BRIEFING, "go");
        assertChooses(GameEdits.OPPONENT);
        assertChooses(GameEdits.SPLASH);
        assertEnters(StrategoEdits.commander(Side.BLUE), "a");
        assertEnters(StrategoEdits.commander(Side.RED), "b");
        assertToggles(StrategoEdits.SURVIVORS_FACE_UP);
        assertToggles(StrategoEdits.TWO_SQUARE_RULE);
        assertEnters(StrategoEdits.name(Rank.SPY), "c");
        assertEnters(StrategoEdits.count(Rank.BOMB), 2);
        form.assertOneUndoStep(() -> lakes().drag(new Square(3, 3), new Square(3, 4)));
        form.assertOneUndoStep(() -> lakes().click(6, 3));
        assertEquals(Set.of(new Square(4, 3), new Square(4, 4), new Square(6, 3)), form.valueOf(StrategoEdits.LAKES));

        assertEnters(StrategoEdits.COLUMNS, 5);
        assertEnters(StrategoEdits.ROWS, 9);
        assertEnters(StrategoEdits.SETUP_ROWS, 3);
        form.assertOneUndoStep(() -> form.follow("Drain the lakes"));
        form.assertOneUndoStep(() -> form.follow("Fit the set-ups"));
        assertEquals(List.of(), Ui.get(() -> form.editor().draft().folder().problems()));
        WindowsText.assertKept(form.text());
    }

    @Test
    void eachOfTheWargamesSettingsIsOneUndoStep() throws Exception {
        open("wargame", text -> text);
        assertChooses(WargameEdits.PLAYER);
        assertChooses(WargameEdits.FIRST_MOVER);
        assertChooses(WargameEdits.OBJECTIVE_WINNERS);
        assertToggles(WargameEdits.HAS_LAST_TURN);
        assertEnters(WargameEdits.LAST_TURN, 9);
        assertChooses(WargameEdits.LAST_TURN_WINNER);
        assertEnters(WargameEdits.REPLACEMENTS_FROM, 2);
        assertEnters(WargameEdits.REPLACEMENTS_CHANCE, 2);
        assertEnters(WargameEdits.REPLACEMENTS_GAIN, 1);
        assertToggles(WargameEdits.HAS_REPLACEMENTS);
        assertEnters(WargameEdits.baseColumn(Side.BLUE), 2);
        assertEnters(WargameEdits.baseRow(Side.RED), 2);
        assertToggles(WargameEdits.OBSTRUCTIONS_CLEARABLE);
        assertToggles(Save.ONE_PLAYER.wanted());
        assertEnters(Save.ONE_PLAYER.seed(), 7);
        assertToggles(Save.TWO_PLAYER.wanted());
        assertEnters(Save.TWO_PLAYER.turn(), 2);
        form.assertOneUndoStep(() -> {
            Hands.click(form.find(Button.class, "the palette's button", button -> button.getText()
                    .startsWith("Change Colour")));
            var chooser = new Dialog("Change Colour");
            Hands.press(SWT.ARROW_RIGHT);
            chooser.closeWith("OK");
        });
        assertToggles(WargameEdits.OWN_PALETTE);
        WindowsText.assertKept(form.text());
    }

    @Test
    void theCombatResultsTableTakesEntriesAndRefusesOtherText() throws Exception {
        open("wargame", text -> text);
        Text entry = form.find(Text.class, "an entry", text -> String.valueOf(text.getToolTipText())
                .startsWith("Die 2 at 3:1"));
        form.assertOneUndoStep(() -> form.enter(entry, "71"));
        assertEquals(Results.usual().with(2, 6, new Results.Entry(7, 1)), form.valueOf(WargameEdits.RESULTS));
        WindowsText.assertKept(form.text());

        form.enter(entry, "many");
        form.find(Label.class, "the refusal", label -> label.getText().startsWith("'many' is no entry"));
        assertEquals("7-1", Ui.get(entry::getText));

        form.assertOneUndoStep(() -> form.follow("Use the manual's table"));
        assertFalse(form.text().contains("combat results"));
    }

    @Test
    void anErrorStandsBesideItsFieldAndAnEmptiedFieldTakesItsDefault() throws Exception {
        open("stratego", text -> text);
        form.enter(form.field(StrategoEdits.COLUMNS), "99999999999");
        assertEquals(
                List.of("by", "default: 10 by 10", "The number of columns is from 3 to 10, not 2147483647"),
                form.wordsBeside(StrategoEdits.COLUMNS));

        form.enter(form.field(StrategoEdits.COLUMNS), "");
        assertEquals(10, form.valueOf(StrategoEdits.COLUMNS));
        assertEquals(List.of("by", "default: 10 by 10"), form.wordsBeside(StrategoEdits.COLUMNS));
    }

    @Test
    void pastedTextStaysDataAndIsShownWhole() throws Exception {
        open("stratego", text -> text);
        String pasted = "Blücher & \"Söhne\" \\\nboard 3 by 3 " + "vorwärts ".repeat(55) + "end";
        var title = (Text) form.field(GameEdits.TITLE);
        form.type(title, "");
        Ui.run(() -> title.insert(pasted));
        Hands.press(SWT.CR);

        assertEquals(pasted.replace('\n', ' '), form.valueOf(GameEdits.TITLE));
        assertEquals(6, form.valueOf(StrategoEdits.COLUMNS));
        Ui.await(
                "the field to hold every line",
                () -> title.getSize().y >= title.computeSize(title.getClientArea().width, SWT.DEFAULT).y
                        && title.getSize().y > 5 * title.getLineHeight());
    }

    @Test
    void typingIsNotLostOnUndoSaveAPageSwitchOrRun() throws Exception {
        open("stratego", text -> text);
        form.type(form.field(GameEdits.TITLE), "saved");
        Hands.press(SWT.CTRL, 's');
        Ui.await("the save", () -> !form.editor().isDirty());
        assertEquals("saved", scenario.model().title());

        var title = (Text) form.field(GameEdits.TITLE);
        form.type(title, "undone");
        Hands.press(SWT.CTRL, 'z');
        Ui.await("the typing to go", () -> title.getText().equals("saved"));

        form.type(form.field(GameEdits.TITLE), "turned");
        Ui.run(form.editor()::showText);
        assertTrue(form.text().contains("title \"turned\""));

        Ui.run(form.editor()::showDesign);
        form.type(form.field(GameEdits.TITLE), "run");
        workbench.run();
        assertEquals("run", scenario.model().title());
    }

    @Test
    void linksLeadToTheOtherFilesAndToTheGame() throws Exception {
        open("stratego", text -> text);
        form.follow("skirmish.setups");
        Ui.await("the set-ups", () -> Ui.page().getActiveEditor().getTitle().equals("skirmish.setups"));

        Ui.run(() -> Ui.page().activate(form.editor()));
        workbench.run(() -> form.follow("Run"));
    }
}
