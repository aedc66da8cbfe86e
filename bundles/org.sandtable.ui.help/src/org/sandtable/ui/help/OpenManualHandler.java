package org.sandtable.ui.help;

import java.net.URI;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sandtable.ui.help.manual.Manual;

/** Help > Manual and Help > Tutorial. */
public final class OpenManualHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        String page = event.getParameter("page");
        ManualView.open(
                HandlerUtil.getActiveWorkbenchWindow(event).getActivePage(),
                page == null ? Manual.CONTENTS : URI.create(page));
        return null;
    }
}
