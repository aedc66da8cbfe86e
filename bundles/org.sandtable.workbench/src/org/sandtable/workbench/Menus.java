package org.sandtable.workbench;

import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.ICoolBarManager;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarContributionItem;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.actions.ContributionItemFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;

/** The menus and the tool bar. Other bundles add to them at the platform's usual group names. */
final class Menus extends ActionBarAdvisor {
    private final IWorkbenchWindow window;

    Menus(IActionBarConfigurer configurer) {
        super(configurer);
        window = configurer.getWindowConfigurer().getWindow();
    }

    @Override
    protected void fillMenuBar(IMenuManager bar) {
        bar.add(fileMenu());
        bar.add(editMenu());
        bar.add(navigateMenu());
        bar.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
        bar.add(windowMenu());
        bar.add(helpMenu());
    }

    private MenuManager fileMenu() {
        var menu = new MenuManager("&File", IWorkbenchActionConstants.M_FILE);
        group(menu, IWorkbenchActionConstants.NEW_EXT);
        group(menu, IWorkbenchActionConstants.CLOSE_EXT, ActionFactory.CLOSE, ActionFactory.CLOSE_ALL);
        group(menu, IWorkbenchActionConstants.SAVE_EXT, ActionFactory.SAVE, ActionFactory.SAVE_AS);
        add(menu, ActionFactory.SAVE_ALL, ActionFactory.REVERT);
        group(menu, "resource.ext", ActionFactory.RENAME, ActionFactory.REFRESH);
        group(menu, IWorkbenchActionConstants.IMPORT_EXT);
        group(menu, IWorkbenchActionConstants.MB_ADDITIONS);
        group(menu, IWorkbenchActionConstants.FILE_END, ActionFactory.QUIT);
        return menu;
    }

    private MenuManager editMenu() {
        var menu = new MenuManager("&Edit", IWorkbenchActionConstants.M_EDIT);
        group(menu, IWorkbenchActionConstants.UNDO_EXT, ActionFactory.UNDO, ActionFactory.REDO);
        group(menu, IWorkbenchActionConstants.CUT_EXT, ActionFactory.CUT, ActionFactory.COPY, ActionFactory.PASTE);
        group(menu, "select.ext", ActionFactory.DELETE, ActionFactory.SELECT_ALL);
        group(menu, "find", ActionFactory.FIND);
        menu.add(new GroupMarker(IWorkbenchActionConstants.FIND_EXT));
        group(menu, IWorkbenchActionConstants.MB_ADDITIONS);
        return menu;
    }

    private MenuManager navigateMenu() {
        var menu = new MenuManager("&Navigate", IWorkbenchActionConstants.M_NAVIGATE);
        group(menu, IWorkbenchActionConstants.OPEN_EXT);
        group(menu, IWorkbenchActionConstants.MB_ADDITIONS);
        group(menu, IWorkbenchActionConstants.NAV_END, ActionFactory.BACKWARD_HISTORY, ActionFactory.FORWARD_HISTORY);
        return menu;
    }

    private MenuManager windowMenu() {
        var views = new MenuManager("Show &View", "showView");
        views.add(ContributionItemFactory.VIEWS_SHORTLIST.create(window));
        var menu = new MenuManager("&Window", IWorkbenchActionConstants.M_WINDOW);
        menu.add(views);
        add(menu, ActionFactory.RESET_PERSPECTIVE);
        group(menu, IWorkbenchActionConstants.MB_ADDITIONS, ActionFactory.PREFERENCES);
        return menu;
    }

    private MenuManager helpMenu() {
        var menu = new MenuManager("&Help", IWorkbenchActionConstants.M_HELP);
        group(menu, "group.intro");
        group(menu, "group.main");
        group(menu, IWorkbenchActionConstants.MB_ADDITIONS, ActionFactory.ABOUT);
        return menu;
    }

    @Override
    protected void fillCoolBar(ICoolBarManager bar) {
        var tools = new ToolBarManager(bar.getStyle());
        add(tools, ActionFactory.SAVE, ActionFactory.SAVE_ALL);
        bar.add(new ToolBarContributionItem(tools, IWorkbenchActionConstants.TOOLBAR_FILE));
        bar.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
    }

    private void group(IMenuManager menu, String name, ActionFactory... actions) {
        menu.add(new Separator(name));
        add(menu, actions);
    }

    /** Menus and tool bar share one action for each command. */
    private void add(IContributionManager manager, ActionFactory... factories) {
        for (ActionFactory factory : factories) {
            IAction action = getAction(factory.getId());
            if (action == null) {
                action = factory.create(window);
                register(action);
            }
            manager.add(action);
        }
    }
}
