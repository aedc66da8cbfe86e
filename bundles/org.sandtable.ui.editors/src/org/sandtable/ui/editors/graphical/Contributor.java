package org.sandtable.ui.editors.graphical;

import java.util.List;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.MultiPageEditorActionBarContributor;
import org.eclipse.ui.texteditor.BasicTextEditorActionContributor;

/** Gives the text page the platform's text actions, and the graphical page its Undo, Redo and Revert. */
public final class Contributor extends MultiPageEditorActionBarContributor {
    private final BasicTextEditorActionContributor textActions = new BasicTextEditorActionContributor();
    private GraphicalEditor editor;

    @Override
    public void init(IActionBars bars, IWorkbenchPage page) {
        super.init(bars, page);
        textActions.init(bars, page);
    }

    @Override
    public void setActiveEditor(IEditorPart part) {
        editor = (GraphicalEditor) part;
        super.setActiveEditor(part);
    }

    /** @param textPage null for the graphical page */
    @Override
    public void setActivePage(IEditorPart textPage) {
        textActions.setActiveEditor(textPage);
        if (textPage == null && editor != null) {
            for (ActionFactory command : List.of(ActionFactory.UNDO, ActionFactory.REDO, ActionFactory.REVERT)) {
                getActionBars().setGlobalActionHandler(command.getId(), editor.textAction(command.getId()));
            }
        }
        getActionBars().updateActionBars();
    }

    @Override
    public void dispose() {
        textActions.dispose();
        super.dispose();
    }
}
