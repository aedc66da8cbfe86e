package org.sandtable.ui.debug.breakpoints;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.debug.code.SourceShape;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.model.OrdersVariable;
import org.sandtable.ui.debug.source.Sources;

/** The entries of the ruler's menu, and those that the Breakpoints and Variables views gain. */
public abstract class BreakpointCommand extends AbstractHandler {
    abstract void onRuler(ITextEditor editor, int line) throws CoreException;

    abstract void onRow(Object element) throws CoreException;

    @Override
    public final Object execute(ExecutionEvent event) {
        Optional<ITextEditor> editor = Sources.editorOf(HandlerUtil.getActivePart(event));
        try {
            if (editor.isPresent()) {
                var ruler = editor.get().getAdapter(IVerticalRulerInfo.class);
                onRuler(editor.get(), ruler.getLineOfLastMouseButtonActivity() + 1);
            } else {
                onRow(HandlerUtil.getCurrentStructuredSelection(event).getFirstElement());
            }
        } catch (CoreException e) {
            Ui.report(e);
        }
        return null;
    }

    /** A breakpoint on the line, or a watchpoint on the variable. */
    public static final class Toggle extends BreakpointCommand {
        @Override
        void onRuler(ITextEditor editor, int line) throws CoreException {
            Toggler.toggle(editor, line);
        }

        @Override
        void onRow(Object element) throws CoreException {
            if (element instanceof OrdersVariable variable) {
                Toggler.watch(variable);
            }
        }
    }

    /** A line that has no breakpoint is given one. */
    public static final class Restrict extends BreakpointCommand {
        @Override
        void onRuler(ITextEditor editor, int clicked) throws CoreException {
            int line = new SourceShape(Sources.documentOf(editor).get())
                    .statementFor(clicked)
                    .orElse(0);
            Optional<SourceBreakpoint> shown = Toggler.shownAt(editor, line);
            if (shown.isPresent()) {
                onRow(shown.get());
            } else if (line > 0) {
                onRow(StatementBreakpoint.add(editor.getEditorInput(), line));
            }
        }

        @Override
        void onRow(Object element) {
            if (element instanceof StatementBreakpoint breakpoint) {
                new ConditionDialog(Ui.page().getWorkbenchWindow().getShell(), breakpoint).open();
            }
        }
    }
}
