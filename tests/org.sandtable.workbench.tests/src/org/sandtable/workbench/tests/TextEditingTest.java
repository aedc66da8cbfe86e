package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.text.ReferencesView;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Editor;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.Lists;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

class TextEditingTest {
    private static final String OPPONENT = """
            opponent bold

            import stratego.moves
            import stratego.view

            fun chooseMove(ref move: Move): bool {
                return nextMove(move)
            }
            """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private ScenarioProject strategoWith(String orders) throws Exception {
        ScenarioProject stratego = workbench.copyOf("stratego");
        stratego.project().getFile("bold.orders").create(orders.getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
        return stratego;
    }

    @Test
    void aLineIsIndentedCompletedCommentedAndFormatted() throws Exception {
        Editor orders = strategoWith(OPPONENT.replace("ref move:", "ref  move :"))
                .open("bold.orders")
                .caretAfter("bool {");
        Hands.press(SWT.CR);
        Hands.type("couldb");
        Hands.press(SWT.CTRL, ' ');
        Lists.choose("couldBe(square: Square");
        orders.awaitText("couldBe(square, rank)");
        Hands.type("1\t2\t");
        Hands.press(SWT.CTRL, '7');
        orders.awaitText("{\n    // couldBe(1, 2)\n");
        Hands.press(SWT.CTRL, SWT.SHIFT, 'f');
        orders.awaitText("(ref move: Move)");
    }

    @Test
    void aQuickFixFromAnywhereOnTheLineAddsTheImport() throws Exception {
        ScenarioProject stratego = strategoWith(OPPONENT.replace("import stratego.moves\n", ""));
        stratego.awaitProblems("the unknown type", problems -> !problems.isEmpty());
        Editor orders = stratego.open("bold.orders").caretAfter("bool {");
        Hands.press(SWT.CTRL, '1');
        Lists.choose("Import stratego.moves");
        orders.awaitText(OPPONENT);
    }

    @Test
    void onlyAProblemWithAFixShowsALightBulb() throws Exception {
        ScenarioProject battle = workbench.blank("wargame");
        IFile army = battle.project().getFile("blue.forces");
        String faulty =
                army.readString().replace("blue_artillery", "blue_artilery").replace("Sappers", "Sappers and Miners");
        army.setContents(faulty.getBytes(StandardCharsets.UTF_8), IResource.FORCE, null);
        battle.awaitProblems("the misspelt icon and the long name", problems -> problems.size() == 2);

        for (IMarker marker : army.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO)) {
            String message = marker.getAttribute(IMarker.MESSAGE, "");
            assertEquals(
                    message.contains("blue_artilery"),
                    Ui.get(() -> IDE.getMarkerHelpRegistry().hasResolutions(marker)),
                    message);
        }
    }

    @Test
    void aDefinitionOpensInABuiltInModuleWhichHasAnOutlineAndReferences() throws Exception {
        strategoWith(OPPONENT).open("bold.orders").caretAfter("return next");
        Hands.press(SWT.F3);
        Ui.await("the module", () -> Ui.page().getActiveEditor().getTitle().equals("view.orders"));
        var view = Ui.get(() -> (ITextEditor) Ui.page().getActiveEditor());
        assertFalse(Ui.get(view::isEditable));
        assertEquals("nextMove", selectionOf(view));

        Hands.press(SWT.CTRL, SWT.SHIFT, 'g');
        Lists.line("stratego/opponents/random.orders:");
        Ui.run(() -> Ui.page().hideView(Ui.page().findView(ReferencesView.ID)));
        Ui.run(() -> Ui.page().showView(IPageLayout.ID_OUTLINE, null, IWorkbenchPage.VIEW_VISIBLE));
        Lists.click("isLegal(move: Move)");
        Ui.await("the outline to lead there", () -> selectionOf(view).equals("isLegal"));
        Ui.run(() -> Ui.page().hideView(Ui.page().findView(IPageLayout.ID_OUTLINE)));
    }

    private static String selectionOf(ITextEditor editor) {
        return Ui.get(() -> ((ITextSelection) editor.getSelectionProvider().getSelection()).getText());
    }

    @Test
    void aTerrainShowsItsPictureAndIsRenamedAcrossFilesInOneUndoStep() throws Exception {
        ScenarioProject moscow = workbench.copyOf("attack-on-moscow");
        Editor map = moscow.open("battlefield.map");
        String before = map.contents();
        map.pointAt("open_ground");
        Ui.await("the hover", () -> Lists.visible(Label.class)
                .filter(label -> label.getText().equals("terrain 1 open_ground"))
                .flatMap(heading -> Ui.within(heading.getParent(), Label.class))
                .anyMatch(label -> label.getImage() != null));

        map.click().caretAfter("open_");
        Hands.press(SWT.ALT, SWT.SHIFT, 'r');
        var rename = new Dialog("Rename").fill("swamp");
        assertTrue(Ui.get(
                () -> Lists.visible(Text.class).anyMatch(text -> text.getText().contains("is called 'swamp'"))));
        rename.fill("steppe").closeWith("OK");
        map.awaitText("\".\" steppe");
        assertTrue(Ui.get(() -> Buffers.unsavedTexts(moscow.project()))
                .get("terrain.icons")
                .contains("terrain 1 steppe "));

        map.click();
        Hands.press(SWT.CTRL, 'z');
        map.awaitText(before);
        assertEquals(Map.of(), Ui.get(() -> Buffers.unsavedTexts(moscow.project())));
    }
}
