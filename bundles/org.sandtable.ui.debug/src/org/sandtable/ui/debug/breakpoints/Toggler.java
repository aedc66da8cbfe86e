package org.sandtable.ui.debug.breakpoints;

import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.debug.ui.actions.IToggleBreakpointsTarget;
import org.eclipse.debug.ui.actions.IToggleBreakpointsTargetExtension;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.TextSelection;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.texteditor.AbstractMarkerAnnotationModel;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.debug.code.SourceShape;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.model.OrdersVariable;
import org.sandtable.ui.debug.source.Sources;

/** Sets and clears breakpoints from an Orders editor, and watchpoints from there or from the Variables view. */
public final class Toggler implements IToggleBreakpointsTargetExtension, IAdapterFactory {
    /** The breakpoint that an editor shows on a line. Typing may have moved it since its file was saved. */
    static Optional<SourceBreakpoint> shownAt(ITextEditor editor, int line) {
        IDocument document = Sources.documentOf(editor);
        var markers = (AbstractMarkerAnnotationModel)
                editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
        return SourceBreakpoint.allIn(editor.getEditorInput()).stream()
                .filter(each -> Optional.ofNullable(markers.getMarkerPosition(each.getMarker()))
                        .filter(place -> new TextSelection(document, place.offset, 0).getStartLine() + 1 == line)
                        .isPresent())
                .findFirst();
    }

    /** On the line that declares a module's variable, it is a watchpoint. */
    static void toggle(ITextEditor editor, int clicked) throws CoreException {
        var shape = new SourceShape(Sources.documentOf(editor).get());
        Optional<String> variable = shape.variableAt(clicked);
        Optional<Integer> statement = shape.statementFor(clicked).filter(any -> variable.isEmpty());
        Optional<SourceBreakpoint> existing =
                shownAt(editor, clicked).or(() -> statement.flatMap(line -> shownAt(editor, line)));
        if (existing.isPresent()) {
            existing.get().delete();
        } else if (variable.isPresent()) {
            Watchpoint.toggle(editor.getEditorInput(), clicked, variable.get());
        } else if (statement.isPresent()) {
            StatementBreakpoint.add(editor.getEditorInput(), statement.get());
        }
    }

    @Override
    public boolean canToggleLineBreakpoints(IWorkbenchPart part, ISelection selection) {
        return Sources.editorOf(part).isPresent() && selection instanceof ITextSelection;
    }

    @Override
    public void toggleLineBreakpoints(IWorkbenchPart part, ISelection selection) throws CoreException {
        toggle((ITextEditor) part, ((ITextSelection) selection).getStartLine() + 1);
    }

    @Override
    public boolean canToggleBreakpoints(IWorkbenchPart part, ISelection selection) {
        return canToggleLineBreakpoints(part, selection);
    }

    @Override
    public void toggleBreakpoints(IWorkbenchPart part, ISelection selection) throws CoreException {
        toggleLineBreakpoints(part, selection);
    }

    @Override
    public boolean canToggleWatchpoints(IWorkbenchPart part, ISelection selection) {
        return canToggleLineBreakpoints(part, selection)
                || selection instanceof IStructuredSelection rows && rows.getFirstElement() instanceof OrdersVariable;
    }

    @Override
    public void toggleWatchpoints(IWorkbenchPart part, ISelection selection) throws CoreException {
        if (selection instanceof ITextSelection caret) {
            watchAt((ITextEditor) part, caret.getOffset());
        } else {
            watch((OrdersVariable) ((IStructuredSelection) selection).getFirstElement());
        }
    }

    private static void watchAt(ITextEditor editor, int caret) throws CoreException {
        var shape = new SourceShape(Sources.documentOf(editor).get());
        var mention = shape.mentionAt(caret).or(() -> shape.mentionAt(caret - 1));
        if (mention.isEmpty()) {
            Ui.refuse("Toggle Watchpoint", "Put the caret on a variable first.");
            return;
        }
        Watchpoint.toggle(
                editor.getEditorInput(), mention.get().line(), mention.get().expression());
    }

    static void watch(OrdersVariable variable) throws CoreException {
        var place = variable.readableAt();
        var source = place.flatMap(found -> variable.game().sourceOf(found.file()));
        if (source.isPresent()) {
            Watchpoint.toggle(source.get(), place.get().line(), variable.expression());
        }
    }

    @Override
    public boolean canToggleMethodBreakpoints(IWorkbenchPart part, ISelection selection) {
        return false;
    }

    @Override
    public void toggleMethodBreakpoints(IWorkbenchPart part, ISelection selection) {}

    @Override
    public <T> T getAdapter(Object element, Class<T> type) {
        return element instanceof IWorkbenchPart part && Sources.editorOf(part).isEmpty() ? null : type.cast(this);
    }

    @Override
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {IToggleBreakpointsTarget.class};
    }
}
