package org.sandtable.ui.emulator.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbenchWindow;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.DiskExport;
import org.sandtable.games.wargame.SavedGames.Carried;

/** The disk that a scenario's last launch played on, which holds its saved games. It goes wherever the project goes. */
public final class PlayedDisk {
    private static final String TITLE = "Drop the Saved Game?";

    private final Path file;
    private List<String> agreedLosses = List.of();

    private PlayedDisk(IProject scenario, String name) {
        file = scenario.getWorkingLocation("org.sandtable.ui.emulator").toPath().resolve(name);
    }

    static PlayedDisk inTheView(IProject scenario) {
        return new PlayedDisk(scenario, "played.dsk");
    }

    public static PlayedDisk inAnExternalEmulator(IProject scenario) {
        return new PlayedDisk(scenario, "external.dsk");
    }

    public Path file() {
        return file;
    }

    /** A new disk, with those of the saved games that still fit it. */
    public Carried carriedTo(byte[] disk) throws IOException {
        return DiskExport.over(disk, file);
    }

    /** Asks the user, unless nothing would be lost that they have not agreed to lose. */
    public boolean mayGiveWayTo(Carried next, IWorkbenchWindow window) {
        if (agreedLosses.containsAll(next.warnings())) {
            return true;
        }
        String message = "A saved game from an earlier launch does not fit the scenario as it is now, and running "
                + "drops it. To keep it, cancel and undo your change.";
        int answer = window.getWorkbench()
                .getDisplay()
                .syncCall(() -> MessageDialog.open(
                        MessageDialog.WARNING,
                        window.getShell(),
                        TITLE,
                        message,
                        SWT.NONE,
                        "&Drop and Run",
                        IDialogConstants.CANCEL_LABEL));
        if (answer == Window.OK) {
            agreedLosses = next.warnings();
        }
        return answer == Window.OK;
    }

    void keep(byte[] image) throws IOException {
        AtomicFile.write(file, image);
    }
}
