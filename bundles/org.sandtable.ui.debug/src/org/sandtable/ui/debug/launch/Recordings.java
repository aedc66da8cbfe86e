package org.sandtable.ui.debug.launch;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IEditorLauncher;
import org.sandtable.debug.recording.Recording;
import org.sandtable.debug.recording.RecordingException;
import org.sandtable.debug.recording.RecordingFile;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.disk.DiskException;
import org.sandtable.games.AtomicFile;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.editors.widgets.FileChooser;
import org.sandtable.ui.emulator.Emulation;
import org.sandtable.ui.emulator.launch.GameProcess;

/** Saves the game so far, and opens such a file in the debugger. */
public final class Recordings {
    private static final String KIND = "Sandtable recordings";

    private Recordings() {}

    /** Both return at once, and explain a failure in a dialog. */
    public static void save(Emulation game, Path file) {
        game.ask(game.session()::recording).thenAccept(recording -> Job.create(
                        "Saving the recording", (ICoreRunnable) monitor -> write(recording, file))
                .schedule());
    }

    private static void write(Recording recording, Path file) {
        try {
            RecordingFile.write(recording, file);
        } catch (IOException e) {
            Ui.refuse("Cannot Save the Recording", file + " could not be written: " + AtomicFile.reasonFor(e));
        }
    }

    public static void open(Path file) {
        ICoreRunnable work = monitor -> {
            try {
                DebugSession session = DebugSession.of(RecordingFile.read(file));
                SubMonitor.convert(monitor).checkCanceled();
                new DebugLauncher().launch(file.getFileName().toString(), session);
            } catch (RecordingException | DiskException e) {
                Ui.refuse("Cannot Open the Recording", e.getMessage());
            }
        };
        Job.create("Opening the recording", work).schedule();
    }

    private static FileChooser chooser(String title) {
        return new FileChooser(Ui.page().getWorkbenchWindow().getShell(), title);
    }

    /** Save Recording, for a game in either mode. */
    public static final class Save extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) {
            GameProcess.current().ifPresent(game -> chooser("Save Recording")
                    .toSave(KIND, "game", RecordingFile.EXTENSION)
                    .ifPresent(file -> save(game.emulation(), file)));
            return null;
        }
    }

    /** Open Recording. */
    public static final class Open extends AbstractHandler {
        @Override
        public Object execute(ExecutionEvent event) {
            chooser("Open Recording").toOpen(KIND, RecordingFile.EXTENSION).ifPresent(Recordings::open);
            return null;
        }
    }

    /** A double click on a recording in the Project Explorer. */
    public static final class Launcher implements IEditorLauncher {
        @Override
        public void open(IPath file) {
            Recordings.open(file.toPath());
        }
    }
}
