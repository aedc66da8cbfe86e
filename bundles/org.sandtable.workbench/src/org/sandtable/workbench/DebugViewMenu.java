package org.sandtable.workbench;

import java.util.Arrays;
import org.eclipse.debug.ui.AbstractDebugView;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IMenuListener;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;

/** Takes from the Debug view's menu what no game can do. The view adds these in code, where no activity reaches. */
final class DebugViewMenu implements IPartListener2, IMenuListener {
    private static final String UNUSED_IDS = "(?i).*(DropToFrame|StepFilters|Disconnect)";

    @Override
    public void partActivated(IWorkbenchPartReference reference) {
        if (reference.getPart(false) instanceof AbstractDebugView view && view.getContextMenuManagers() != null) {
            view.getContextMenuManagers().forEach(menu -> menu.addMenuListener(this));
        }
    }

    @Override
    public void menuAboutToShow(IMenuManager menu) {
        Arrays.stream(menu.getItems())
                .filter(item -> item instanceof ActionContributionItem entry
                        && String.valueOf(entry.getAction().getId()).matches(UNUSED_IDS))
                .forEach(menu::remove);
    }
}
