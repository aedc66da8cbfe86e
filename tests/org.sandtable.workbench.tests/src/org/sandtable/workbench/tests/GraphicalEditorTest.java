package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.model.Square;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Replacement;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.emulator.view.EmulatorView;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Editor;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/** What all graphical editors share, tried on the map's. */
class GraphicalEditorTest {
    private static final String MAP = "battlefield.map";

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private ScenarioProject scenario;
    private DesignPage page;

    @BeforeEach
    void openTheMap() throws Exception {
        scenario = workbench.blank("wargame");
        page = new DesignPage(scenario, MAP);
    }

    private void paint() {
        page.board(0).rightClick(8, 2).drag(new Square(1, 1), new Square(4, 2));
    }

    @Test
    void undoingAStrokeLeavesNothingToSaveAndCrLfAndByteOrderMarkStay() throws Exception {
        IFile file = scenario.project().getFile(MAP);
        byte[] windows = ("\uFEFF" + file.readString().replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8);
        Ui.run(() -> Ui.page().closeAllEditors(false));
        file.setContents(windows, IResource.FORCE, null);
        page = new DesignPage(scenario, MAP);

        paint();
        Ui.await("the stroke", page.editor()::isDirty);
        Hands.press(SWT.CTRL, 'z');
        Ui.await("nothing to be left to save", () -> !page.editor().isDirty());

        paint();
        save();
        assertEquals(windows.length, file.readAllBytes().length);
        Hands.press(SWT.CTRL, 'z');
        save();
        assertArrayEquals(windows, file.readAllBytes());
    }

    private void save() {
        Ui.await("something to save", page.editor()::isDirty);
        Hands.press(SWT.CTRL, 's');
        Ui.await("the save", () -> !page.editor().isDirty());
    }

    @Test
    void typingAndStrokesShareOneHistory() {
        String original = page.text();
        scenario.open(MAP).replace("l", "L");
        page = new DesignPage(scenario, MAP);
        page.assertOneUndoStep(this::paint);
        Hands.press(SWT.CTRL, 'z');
        Ui.await("the stroke to go", () -> page.text().equals(original.replaceFirst("l", "L")));
        Hands.press(SWT.CTRL, 'z');
        Ui.await("the typing to go", () -> page.text().equals(original));
    }

    @Test
    void twoEditorsOnOneFileShareItsText() {
        ITextEditor other = Ui.get(() -> (ITextEditor) Ui.page()
                .openEditor(
                        page.editor().getEditorInput(),
                        "org.sandtable.ui.editors.mapText",
                        false,
                        IWorkbenchPage.MATCH_ID | IWorkbenchPage.MATCH_INPUT));
        Ui.run(() -> Ui.page().activate(page.editor()));
        page.assertOneUndoStep(this::paint);
        assertEquals(page.text(), Ui.get(() -> other.getDocumentProvider()
                .getDocument(other.getEditorInput())
                .get()));
    }

    @Test
    void editorsOfOneScenarioShareEachReadingOfIt() {
        var forces = new DesignPage(scenario, "blue.forces");
        Object before = Ui.get(() -> forces.editor().draft().folder());
        page = new DesignPage(scenario, MAP);

        paint();

        Ui.await("the stroke", page.editor()::isDirty);
        Object after = Ui.get(() -> forces.editor().draft().folder());
        assertNotSame(before, after);
        assertSame(after, Ui.get(() -> page.editor().draft().folder()));
    }

    @Test
    void aSyntaxErrorLocksThePageAndPointsAtTheError() {
        Editor icons = scenario.open("units.icons").replace("unit 1", "unot 1");
        Ui.run(() -> Ui.page().activate(page.editor()));
        Ui.await("the page to lock", () -> !page.board(0).canvas().isEnabled());
        String before = page.text();
        paint();
        assertEquals(before, page.text());

        Hands.click(page.all(Button.class).get(0));
        Ui.await("the error to be selected", () -> icons.selection().equals("unot"));
        icons.replace("unot", "unit");
        Ui.run(() -> Ui.page().activate(page.editor()));
        Ui.await("the page to unlock", () -> page.board(0).canvas().isEnabled());
    }

    @Test
    void anOutsideEditIsShownOrIfThereAreUnsavedStrokesAskedAbout() throws Exception {
        IFile file = scenario.project().getFile(MAP);
        String original = page.text();
        editOutside(file, "// first\n" + original);
        Ui.await("the new text", () -> NodeModelUtils.getNode(
                        page.editor().draft().document())
                .getRootNode()
                .getText()
                .startsWith("// first"));

        paint();
        Ui.await("the stroke", page.editor()::isDirty);
        editOutside(file, "// second\n" + original);
        Hands.press(SWT.CTRL, 's');
        new Dialog("Update conflict").closeWith("No");
        assertEquals("// second\n" + original, file.readString());
    }

    private static void editOutside(IFile file, String text) throws Exception {
        Path path = file.getLocation().toPath();
        var later = Files.getLastModifiedTime(path).toInstant().plusSeconds(2);
        Files.writeString(path, text);
        Files.setLastModifiedTime(path, FileTime.from(later));
        file.refreshLocal(IResource.DEPTH_ZERO, null);
    }

    @Test
    void anEditOfSeveralFilesIsOneStepAndSavesNone() {
        page.assertOneUndoStep(() -> Ui.run(() -> page.editor()
                .apply(new Edit(
                        "Space out",
                        List.of(new Replacement(MAP, 0, 0, "\n"), new Replacement("blue.forces", 0, 0, "\n"))))));
        assertEquals(Set.of(MAP, "blue.forces"), Ui.get(() -> Buffers.unsavedTexts(scenario.project())
                .keySet()));
    }

    @Test
    void besideARunningGameEveryToolIsInReachAndTheMapUsesItsRoom() throws Exception {
        IViewPart emulator = Ui.get(() -> Ui.page().showView(EmulatorView.ID));
        try {
            for (String file : List.of("units.icons", "blue.forces", MAP)) {
                assertEquals(List.of(), new DesignPage(scenario, file).toolsCutOff(), file);
            }
            Rectangle room = Ui.get(page.board(0).canvas()::getBounds);
            int drawn = 22 * page.board(0).boundsOnScreen(new Square(1, 1)).width;
            assertTrue(room.width < 640 && drawn > room.width * 3 / 4, drawn + " of " + room.width);
        } finally {
            Ui.run(() -> Ui.page().hideView(emulator));
        }
    }
}
