package org.sandtable.workbench;

import java.util.List;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** The window's title, size and trim. */
final class MainWindow extends WorkbenchWindowAdvisor {
    /** Room for a TI at three times its size, beside an editor. */
    private static final Point IDEAL_SIZE = new Point(1600, 960);

    /** The platform shows these everywhere unless it is told not to. */
    private static final List<String> UNUSED_ACTION_SETS = List.of(
            "org.eclipse.ui.actionSet.openFiles",
            "org.eclipse.ui.edit.text.actionSet.annotationNavigation",
            "org.eclipse.ui.edit.text.actionSet.convertLineDelimitersTo",
            "org.eclipse.ui.edit.text.actionSet.navigation");

    MainWindow(IWorkbenchWindowConfigurer configurer) {
        super(configurer);
    }

    @Override
    public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
        return new Menus(configurer);
    }

    @Override
    public void preWindowOpen() {
        Rectangle desktop = Display.getCurrent().getPrimaryMonitor().getClientArea();
        IWorkbenchWindowConfigurer configurer = getWindowConfigurer();
        configurer.setTitle("Sandtable");
        configurer.setInitialSize(
                new Point(Math.min(IDEAL_SIZE.x, desktop.width), Math.min(IDEAL_SIZE.y, desktop.height)));
        configurer.setShowProgressIndicator(true);
        configurer.setShowPerspectiveBar(true);
    }

    @Override
    public void postWindowOpen() {
        IWorkbenchWindow window = getWindowConfigurer().getWindow();
        UNUSED_ACTION_SETS.forEach(window.getActivePage()::hideActionSet);
        window.getActivePage().addPartListener(new DebugViewMenu());
        window.addPerspectiveListener(new PerspectiveAdapter() {
            @Override
            public void perspectiveActivated(IWorkbenchPage page, IPerspectiveDescriptor perspective) {
                UNUSED_ACTION_SETS.forEach(page::hideActionSet);
            }
        });
    }
}
