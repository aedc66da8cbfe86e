package org.sandtable.workbench.tests.pages;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.debug.session.Suspension;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.breakpoints.SessionBreakpoint;
import org.sandtable.ui.debug.model.OrdersFrame;
import org.sandtable.ui.editors.text.ReadOnlyOrders;

/** The Debug perspective, with one game in it. */
public final class Debugging {
    private static final String POINTER = "org.eclipse.debug.ui.currentIP";

    private final Emulator emulator;
    private final Debuggee game = Debugger.current().orElseThrow();

    Debugging(Emulator emulator) {
        this.emulator = emulator;
    }

    public Emulator emulator() {
        return emulator;
    }

    public Debuggee game() {
        return game;
    }

    /** Waits until the game is suspended and the Debug view has caught up. */
    public Suspension awaitStop() {
        return awaitStopAfter(null);
    }

    /** Waits for the suspension that a gesture leads to. */
    public Suspension stopAfter(Runnable gesture) {
        Suspension before = game.suspension().orElse(null);
        gesture.run();
        return awaitStopAfter(before);
    }

    /** Presses a chord, and waits for the suspension that it leads to. */
    public Suspension press(int... keys) {
        return stopAfter(() -> Hands.press(keys));
    }

    private Suspension awaitStopAfter(Suspension before) {
        Suspension now = Ui.find("the game to stop", () -> game.suspension().filter(stop -> stop != before));
        Ui.await(
                "its frame to be selected",
                () -> now.frames().isEmpty()
                        || DebugUITools.getDebugContext() instanceof OrdersFrame frame
                                && frame.call() == now.frames().get(0));
        Ui.await(
                "the step commands",
                () -> isEnabled("org.eclipse.debug.ui.commands.StepOver")
                        && isEnabled("org.eclipse.debug.ui.commands.Resume"));
        return now;
    }

    private static boolean isEnabled(String command) {
        return PlatformUI.getWorkbench()
                .getService(ICommandService.class)
                .getCommand(command)
                .isEnabled();
    }

    public void clickTool(String tip) {
        Hands.clickTool(Workbench.shell(), tip);
    }

    /** Waits until the editor on top marks, as the next to run, a line with these words. */
    public void awaitLine(String words) {
        Ui.await("the pointer at " + words, () -> markedLine().contains(words));
    }

    private static String markedLine() throws BadLocationException {
        if (Ui.page().getActiveEditor() instanceof ITextEditor editor) {
            IAnnotationModel model = editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
            IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
            for (Annotation each : (Iterable<Annotation>) model::getAnnotationIterator) {
                if (each.getType().equals(POINTER)) {
                    IRegion line = document.getLineInformationOfOffset(model.getPosition(each).offset);
                    return document.get(line.getOffset(), line.getLength());
                }
            }
        }
        return "";
    }

    /** The editor on top, with the focus. */
    public Editor editor() {
        return new Editor(Ui.get(() -> Ui.page().getActiveEditor()));
    }

    public boolean showsReadOnlyText() {
        return Ui.get(() -> Ui.page().getActiveEditor().getEditorInput() instanceof ReadOnlyOrders);
    }

    /** Waits for words above the game's screen. */
    public void awaitNotice(String words) {
        Ui.await("the notice " + words, () -> emulator.labels().contains(words));
    }

    /** Double-clicks the ruler beside the first occurrence of a text. */
    public static void toggleBreakpoint(Editor editor, String words) {
        int before = breakpoints().size();
        Hands.doubleClick(editor.rulerBeside(words));
        Ui.await("the breakpoints to change", () -> breakpoints().size() != before);
    }

    /** Through the ruler's menu. */
    public static void restrictBreakpoint(Editor editor, String words, String condition, String hitCount) {
        Hands.drag(3, List.of(editor.rulerBeside(words)));
        Hands.type("c");
        String file = Ui.get(() -> Ui.page().getActiveEditor().getTitle());
        new Dialog("Breakpoint at " + file + ":" + editor.lineOf(words))
                .fill(0, condition)
                .fill(1, hitCount)
                .closeWith("OK");
    }

    /** As the Breakpoints view words them. */
    public static List<String> breakpoints() {
        return Stream.of(DebugPlugin.getDefault().getBreakpointManager().getBreakpoints())
                .map(each -> ((SessionBreakpoint) each).label())
                .toList();
    }

    /** Waits for a row of the Variables view, whose value matches a pattern, and gives that value. */
    public String awaitVariable(String name, String value) {
        TreeItem row = row(IDebugUIConstants.ID_VARIABLE_VIEW, name, value);
        return Ui.get(() -> row.getText(1));
    }

    public void awaitExpression(String expression, String value) {
        row(IDebugUIConstants.ID_EXPRESSION_VIEW, '"' + expression + '"', value);
    }

    /** Clicks a value in the Variables view, and types another. */
    public void typeVariable(String name, String value) {
        TreeItem row = row(IDebugUIConstants.ID_VARIABLE_VIEW, name, ".+");
        Hands.click(Ui.get(row::getParent), Ui.get(() -> row.getBounds(1)));
        Ui.await("the cell's editor", () -> Ui.display().getFocusControl() instanceof Text);
        Hands.type(value + SWT.CR);
    }

    private static TreeItem row(String view, String name, String value) {
        Tree tree = Ui.get(() -> (Tree) ((IDebugView) Ui.page().showView(view, null, IWorkbenchPage.VIEW_VISIBLE))
                .getViewer()
                .getControl());
        Ui.run(() -> Ui.page().bringToTop(Ui.page().findView(view)));
        return Ui.find(name + " to be " + value, () -> Stream.of(tree.getItems())
                .filter(item -> item.getText(0).equals(name) && item.getText(1).matches(value))
                .findFirst());
    }

    /** Waits for words in a hover. */
    public static void awaitHover(String words) {
        Ui.await("a hover with " + words, () -> Stream.of(Ui.display().getShells())
                .filter(shell -> shell != Workbench.shell() && shell.isVisible())
                .flatMap(shell -> Ui.within(shell, StyledText.class))
                .anyMatch(text -> text.getText().contains(words)));
    }
}
