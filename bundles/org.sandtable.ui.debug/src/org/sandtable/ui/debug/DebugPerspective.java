package org.sandtable.ui.debug;

import java.util.List;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.sandtable.ui.debug.game.DecisionView;
import org.sandtable.ui.debug.game.TimelineView;
import org.sandtable.ui.debug.machine.MachineViews;
import org.sandtable.ui.editors.ProblemsView;
import org.sandtable.ui.emulator.view.EmulatorView;

/** The call stack and the game's screen on the left; the decision above its source and variables on the right. */
public final class DebugPerspective implements IPerspectiveFactory {
    public static final String ID = "org.sandtable.ui.debug.perspective";
    public static final String BREAKPOINT_ACTIONS = "org.eclipse.debug.ui.breakpointActionSet";

    /** Call on the UI thread. */
    public static void open() {
        Ui.page()
                .setPerspective(
                        PlatformUI.getWorkbench().getPerspectiveRegistry().findPerspectiveWithId(ID));
    }

    /** A game is often launched from the Project Explorer, which would then stay on top of the calls. */
    public static void openForNewGame() {
        open();
        MachineViews.unfoldRegisters();
        IWorkbenchPage page = Ui.page();
        try {
            page.showView(EmulatorView.ID);
            if (page.findViewReference(IDebugUIConstants.ID_DEBUG_VIEW) != null) {
                page.showView(IDebugUIConstants.ID_DEBUG_VIEW, null, IWorkbenchPage.VIEW_VISIBLE);
            }
        } catch (PartInitException e) {
            Ui.report(e);
        }
    }

    @Override
    public void createInitialLayout(IPageLayout layout) {
        String editors = layout.getEditorArea();
        IFolderLayout stack = layout.createFolder("stack", IPageLayout.LEFT, 0.26f, editors);
        stack.addView(IDebugUIConstants.ID_DEBUG_VIEW);
        stack.addView(IPageLayout.ID_PROJECT_EXPLORER);
        layout.addView(EmulatorView.ID, IPageLayout.BOTTOM, 0.52f, "stack");
        layout.addView(TimelineView.ID, IPageLayout.BOTTOM, 0.5f, "stack");

        // The whole height of the window, for the TI's nineteen and the flags.
        layout.addPlaceholder(IDebugUIConstants.ID_REGISTER_VIEW, IPageLayout.RIGHT, 0.76f, editors);

        IFolderLayout board = layout.createFolder("board", IPageLayout.TOP, 0.56f, editors);
        board.addView(DecisionView.ID);
        List.of(
                        MachineViews.DISASSEMBLY,
                        MachineViews.VIDEO,
                        MachineViews.PROFILE,
                        MachineViews.MEMORY_MAP,
                        IDebugUIConstants.ID_MEMORY_VIEW)
                .forEach(board::addPlaceholder);

        IFolderLayout values = layout.createFolder("values", IPageLayout.RIGHT, 0.66f, editors);
        values.addView(IDebugUIConstants.ID_VARIABLE_VIEW);
        values.addView(IDebugUIConstants.ID_BREAKPOINT_VIEW);
        values.addView(IDebugUIConstants.ID_EXPRESSION_VIEW);

        values.addPlaceholder(ProblemsView.ID);

        List.of(
                        DecisionView.ID,
                        TimelineView.ID,
                        IDebugUIConstants.ID_DEBUG_VIEW,
                        IDebugUIConstants.ID_VARIABLE_VIEW,
                        IDebugUIConstants.ID_BREAKPOINT_VIEW,
                        IDebugUIConstants.ID_EXPRESSION_VIEW,
                        EmulatorView.ID,
                        ProblemsView.ID,
                        IPageLayout.ID_PROJECT_EXPLORER)
                .forEach(layout::addShowViewShortcut);
        layout.addActionSet(IDebugUIConstants.LAUNCH_ACTION_SET);
        layout.addActionSet(IDebugUIConstants.DEBUG_ACTION_SET);
        layout.addActionSet(BREAKPOINT_ACTIONS);
    }
}
