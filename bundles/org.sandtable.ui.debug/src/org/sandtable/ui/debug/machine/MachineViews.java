package org.sandtable.ui.debug.machine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.IMemoryBlock;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.debug.ui.memory.IMemoryRendering;
import org.eclipse.debug.ui.memory.IMemoryRenderingContainer;
import org.eclipse.debug.ui.memory.IMemoryRenderingSite;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.model.GameTarget;

/** Opens the platform's two views of the machine so that they show something at once, and ours beside them. */
public final class MachineViews {
    public static final String DISASSEMBLY = "org.sandtable.ui.debug.disassembly";
    public static final String VIDEO = "org.sandtable.ui.debug.video";
    public static final String PROFILE = "org.sandtable.ui.debug.profile";
    public static final String MEMORY_MAP = "org.sandtable.ui.debug.memoryMap";

    private MachineViews() {}

    /** Shows memory from an address, if the game has ever been suspended. */
    static void monitor(String expression) {
        try {
            var view = (IMemoryRenderingSite) Ui.page().showView(IDebugUIConstants.ID_MEMORY_VIEW);
            Optional<GameTarget> target =
                    target().filter(game -> game.latestStop().isPresent());
            if (target.isPresent()) {
                MemoryBlock block = MemoryBlock.at(expression, target.get());
                DebugPlugin.getDefault().getMemoryBlockManager().addMemoryBlocks(new IMemoryBlock[] {block});
                IMemoryRenderingContainer pane = view.getContainer(IDebugUIConstants.ID_RENDERING_VIEW_PANE_1);
                IMemoryRendering hex = DebugUITools.getMemoryRenderingManager()
                        .getPrimaryRenderingType(block)
                        .createRendering();
                hex.init(pane, block);
                pane.addMemoryRendering(hex);
            }
        } catch (CoreException e) {
            Ui.report(e);
        }
    }

    private static Optional<GameTarget> target() {
        return Stream.of(DebugPlugin.getDefault().getLaunchManager().getDebugTargets())
                .filter(target -> target instanceof GameTarget && !target.isTerminated())
                .map(GameTarget.class::cast)
                .findFirst();
    }

    private static void showMemory() throws PartInitException {
        Ui.page().showView(IDebugUIConstants.ID_MEMORY_VIEW);
        target().filter(target ->
                        DebugPlugin.getDefault().getMemoryBlockManager().getMemoryBlocks(target).length == 0)
                .map(target -> target.game().session().build())
                .ifPresent(build -> monitor(
                        Cpu.of(build).address(build.image().cleared().get(0).start())));
    }

    private static void showRegisters() throws PartInitException {
        Ui.page().showView(IDebugUIConstants.ID_REGISTER_VIEW);
        unfoldRegisters();
    }

    /** The groups, but not the flags. A view that is left from the last start has forgotten this. */
    public static void unfoldRegisters() {
        if (Ui.page().findView(IDebugUIConstants.ID_REGISTER_VIEW) instanceof IDebugView view) {
            ((TreeViewer) view.getViewer()).setAutoExpandLevel(1);
        }
    }

    /** A command that opens views. */
    private abstract static class Opener extends AbstractHandler {
        abstract void open() throws PartInitException;

        @Override
        public final Object execute(ExecutionEvent event) throws ExecutionException {
            try {
                open();
                return null;
            } catch (PartInitException e) {
                throw new ExecutionException(e.getMessage(), e);
            }
        }
    }

    /** With the disassembly and the registers on top. */
    public static final class ShowAll extends Opener {
        @Override
        void open() throws PartInitException {
            for (String view : List.of(DISASSEMBLY, VIDEO, PROFILE, MEMORY_MAP)) {
                Ui.page().showView(view, null, IWorkbenchPage.VIEW_CREATE);
            }
            showMemory();
            showRegisters();
            Ui.page().showView(DISASSEMBLY);
        }
    }

    /** At the game's variables, unless the user has chosen a place. */
    public static final class ShowMemory extends Opener {
        @Override
        void open() throws PartInitException {
            showMemory();
        }
    }

    /** Unfolded. */
    public static final class ShowRegisters extends Opener {
        @Override
        void open() throws PartInitException {
            showRegisters();
        }
    }
}
