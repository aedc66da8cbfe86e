package org.sandtable.ui.help;

import java.net.URI;
import org.eclipse.jface.action.Action;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.statushandlers.StatusManager;
import org.sandtable.ui.help.manual.Manual;

/** The manual, beside what it speaks of. */
public final class ManualView extends ViewPart {
    public static final String ID = "org.sandtable.ui.help.manual";

    private Reader reader;

    public static void open(IWorkbenchPage page, URI address) {
        try {
            ((ManualView) page.showView(ID)).reader.open(address);
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW | StatusManager.LOG);
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        reader = new Reader(parent, Manual.CONTENTS);
        getViewSite().getActionBars().setGlobalActionHandler(ActionFactory.FIND.getId(), new Action() {
            @Override
            public void run() {
                reader.focusSearch();
            }
        });
    }

    @Override
    public void setFocus() {
        reader.focusPage();
    }
}
