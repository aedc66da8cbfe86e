package org.sandtable.ui.editors.game;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.statushandlers.StatusManager;
import org.sandtable.orders.OrdersLanguage;
import org.sandtable.scenario.FileKind;
import org.sandtable.ui.editors.TextPages;
import org.sandtable.ui.editors.graphical.Editing;

/** Where the form's links lead. Other bundles do the work, so it is asked for by command. */
record Links(Editing editing) {
    void run() {
        execute("org.eclipse.debug.ui.commands.RunLast", Map.of());
    }

    void exportDisk() {
        execute(
                IWorkbenchCommandConstants.FILE_EXPORT,
                Map.of(IWorkbenchCommandConstants.FILE_EXPORT_PARM_WIZARDID, "org.sandtable.workbench.export.disk"));
    }

    void open(IFile file) {
        TextPages.open(editing.getEditorSite().getPage(), file);
    }

    /** The scenario's files but for the game file, by name. */
    List<IFile> otherFiles() {
        try {
            return Arrays.stream(editing.file().getProject().members())
                    .filter(IFile.class::isInstance)
                    .map(IFile.class::cast)
                    .filter(file -> !file.equals(editing.file()) && belongs(file.getName()))
                    .toList();
        } catch (CoreException closedOrGone) {
            return List.of();
        }
    }

    private static boolean belongs(String name) {
        return !name.startsWith(".") && (FileKind.of(name).isPresent() || OrdersLanguage.isSource(name));
    }

    private void execute(String id, Map<String, String> parameters) {
        var site = editing.getEditorSite();
        var command = site.getService(ICommandService.class).getCommand(id);
        try {
            site.getService(IHandlerService.class)
                    .executeCommand(ParameterizedCommand.generateCommand(command, parameters), null);
        } catch (CommandException e) {
            StatusManager.getManager().handle(Status.error("Cannot follow the link", e), StatusManager.SHOW);
        }
    }
}
