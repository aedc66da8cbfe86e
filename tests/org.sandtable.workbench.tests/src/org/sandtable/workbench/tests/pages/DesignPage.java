package org.sandtable.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.ide.IDE;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.graphical.GraphicalEditor;

/** The graphical page of an editor. */
public class DesignPage {
    private final IFile file;
    private final GraphicalEditor editor;

    public DesignPage(ScenarioProject scenario, String fileName) {
        file = scenario.project().getFile(fileName);
        editor = Ui.get(() -> (GraphicalEditor) IDE.openEditor(Ui.page(), file));
        Ui.run(editor::showDesign);
        Ui.await("the page to show", () -> root().isVisible() && editor.draft() != null);
        Hands.awaitDelivery();
    }

    public GraphicalEditor editor() {
        return editor;
    }

    private Control root() {
        return (Control) editor.getSelectedPage();
    }

    /** The visible controls of one type, in the order in which they were made. */
    public <T extends Control> List<T> all(Class<T> type) {
        return Ui.get(() -> Ui.within(root(), type).filter(Control::isVisible).toList());
    }

    public Board board(int index) {
        return new Board(all(GridCanvas.class).get(index));
    }

    /** Clicks the tool-bar button whose tip or text starts so. */
    public void tool(String label) {
        Hands.clickTool(Ui.get(this::root), label);
    }

    /** The tips of the tools that lie beyond the edge of the page, or of the row that holds their bar. */
    public List<String> toolsCutOff() {
        List<ToolBar> bars = all(ToolBar.class);
        return Ui.get(() -> bars.stream()
                .flatMap(bar -> Stream.of(bar.getItems()))
                .filter(tool ->
                        !fits(tool, root()) || !fits(tool, tool.getParent().getParent()))
                .map(ToolItem::getToolTipText)
                .toList());
    }

    private static boolean fits(ToolItem tool, Control room) {
        Rectangle box = Ui.display().map(tool.getParent(), room, tool.getBounds());
        return box.x + box.width <= room.getSize().x && box.y + box.height <= room.getSize().y;
    }

    /** The file's text, saved or not. */
    public String text() {
        return Ui.get(() -> Buffers.unsavedTexts(file.getProject()))
                .getOrDefault(file.getName(), Ui.get(file::readString));
    }

    /**
     * Asserts that a gesture changes the scenario and keeps its comments, that one Ctrl+Z restores every file exactly,
     * and that Redo makes the change again. The change stays.
     */
    public void assertOneUndoStep(Runnable gesture) {
        Map<String, String> before = texts();
        gesture.run();
        Ui.await("the gesture to change the scenario", () -> !texts().equals(before));
        Map<String, String> after = texts();
        before.forEach((name, text) -> assertEquals(comments(text), comments(after.get(name)), name));
        Ui.run(editor::setFocus);
        Hands.press(SWT.CTRL, 'z');
        Ui.await("the undo", () -> !texts().equals(after));
        assertEquals(before, texts());
        Hands.press(SWT.CTRL, SWT.SHIFT, 'z');
        Ui.await("the redo", () -> texts().equals(after));
        Hands.awaitDelivery();
    }

    private static List<String> comments(String text) {
        return Pattern.compile("//.*")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private Map<String, String> texts() {
        return Ui.get(() -> {
            var texts = new HashMap<String, String>();
            for (IResource member : file.getProject().members()) {
                if (member instanceof IFile each && !each.getName().startsWith(".")) {
                    texts.put(each.getName(), each.readString());
                }
            }
            texts.putAll(Buffers.unsavedTexts(file.getProject()));
            return texts;
        });
    }
}
