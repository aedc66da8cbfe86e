package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertNotNull;

import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

class WorkbenchTest {
    private final IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();

    @Test
    void theDebugPerspectiveOpens() throws Exception {
        var page = PlatformUI.getWorkbench().showPerspective("org.eclipse.debug.ui.DebugPerspective", window);
        assertNotNull(page.findViewReference("org.eclipse.debug.ui.VariableView"));
    }
}
