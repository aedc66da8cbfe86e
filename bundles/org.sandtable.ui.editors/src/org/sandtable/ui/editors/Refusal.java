package org.sandtable.ui.editors;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchWindow;
import org.sandtable.model.text.Problem;

/** Says why a scenario cannot be built, and offers to go to its first error. */
public final class Refusal {
    private Refusal() {}

    public static void explain(IWorkbenchWindow window, String title, IProject scenario, List<Problem> errors) {
        Problem first = errors.get(0);
        Optional<IFile> file = Markers.fileOf(scenario, first);
        String message = "%s has %s%s:\n\n%s"
                .formatted(
                        scenario.getName(),
                        errors.size() == 1 ? "an error" : errors.size() + " errors. The first is",
                        file.map(found -> " in " + found.getName() + ", line " + first.line())
                                .orElse(""),
                        first.message());
        String[] buttons = file.isPresent() ? new String[] {"&Show the Error", "Close"} : new String[] {"Close"};
        int answer = MessageDialog.open(
                MessageDialog.ERROR,
                window.getShell(),
                title,
                LegacyActionTools.escapeMnemonics(message),
                SWT.SHEET,
                buttons);
        if (answer == 0) {
            file.ifPresent(found -> TextPages.reveal(window.getActivePage(), found, first.offset(), first.length()));
        }
    }
}
