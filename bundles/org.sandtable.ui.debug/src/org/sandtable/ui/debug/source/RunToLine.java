package org.sandtable.ui.debug.source;

import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.debug.core.model.ISuspendResume;
import org.eclipse.debug.ui.actions.IRunToLineTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.debug.code.SourceShape;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;

/** Run to Line, which every Orders editor adapts to. */
public final class RunToLine implements IRunToLineTarget, IAdapterFactory {
    @Override
    public boolean canRunToLine(IWorkbenchPart part, ISelection selection, ISuspendResume target) {
        return target.canResume() && selection instanceof ITextSelection;
    }

    @Override
    public void runToLine(IWorkbenchPart part, ISelection selection, ISuspendResume target) {
        ITextEditor editor = Sources.editorOf(part).orElseThrow();
        int line = new SourceShape(Sources.documentOf(editor).get())
                .statementFor(((ITextSelection) selection).getStartLine() + 1)
                .orElse(0);
        Debugger.current().ifPresent(game -> Sources.runningFile(editor.getEditorInput(), game)
                .filter(file -> game.session().hasCode(file, line))
                .ifPresentOrElse(
                        file -> game.run(session -> session.runToLine(file, line)),
                        () -> Ui.refuse("Run to Line", "The game that is running has no code for this line.")));
    }

    @Override
    public <T> T getAdapter(Object part, Class<T> type) {
        return Sources.editorOf((IWorkbenchPart) part).isPresent() ? type.cast(this) : null;
    }

    @Override
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {IRunToLineTarget.class};
    }
}
