package org.sandtable.ui.debug;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Suspension;
import org.sandtable.games.Build;
import org.sandtable.ui.debug.source.Sources;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.editors.text.ReadOnlyOrders;
import org.sandtable.ui.emulator.Emulation;

/** A game under the debugger: its session, the thread that drives it, and its source. For any thread. */
public final class Debuggee {
    private final DebugSession session;
    private final Emulation emulation;
    private final Map<Path, IFile> standIns = new ConcurrentHashMap<>();

    public Debuggee(DebugSession session, Emulation emulation) {
        this.session = session;
        this.emulation = emulation;
    }

    /** For what it offers to any thread. Its commands go through {@link #run}. */
    public DebugSession session() {
        return session;
    }

    public Emulation emulation() {
        return emulation;
    }

    /** Empty while it runs. */
    public Optional<Suspension> suspension() {
        return isTerminated() ? Optional.empty() : session.suspension();
    }

    /** Returns at once. */
    public void run(Consumer<DebugSession> command) {
        emulation.execute(() -> command.accept(session));
    }

    /** The answer comes on the session's thread. It is cancelled if the game terminates first. */
    public <T> CompletableFuture<T> ask(Function<DebugSession, T> question) {
        return emulation.ask(() -> question.apply(session));
    }

    public boolean isTerminated() {
        return emulation.state() == Emulation.State.TERMINATED;
    }

    public void whenTerminated(Runnable last) {
        emulation.addListener(() -> {
            if (isTerminated()) {
                last.run();
            }
        });
    }

    /** The scenario that it was built from. A recording has none. */
    public Optional<IProject> scenario() {
        Path folder = session.build().files().get(0).file().getParent();
        return ScenarioProjects.all().stream()
                .filter(project -> ScenarioProjects.folderOf(project).equals(folder))
                .findFirst();
    }

    /** Until the game is built again, a copy of a built-in module is shown, and takes breakpoints, in its place. */
    public void standIn(IFile copy, Path builtIn) {
        standIns.put(builtIn, copy);
    }

    /** The workspace's file for each that the game was built from, if it has one. It may have been deleted since. */
    public Map<Path, IFile> editableFiles() {
        Build build = session.build();
        var files = new HashMap<>(standIns);
        files.keySet().removeIf(builtIn -> build.source(builtIn).isEmpty());
        scenario().ifPresent(project -> build.files()
                .forEach(own -> files.put(
                        own.file(), project.getFile(own.file().getFileName().toString()))));
        return files;
    }

    /** A workspace file, as the game's positions name it. */
    public Path pathOf(IFile file) {
        return editableFiles().entrySet().stream()
                .filter(each -> each.getValue().equals(file))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(file.getFullPath().toPath());
    }

    /** The text that a position fits: the user's file, or else, if that has changed or is none, the text as built. */
    public Optional<IEditorInput> sourceOf(Path file) {
        return Optional.ofNullable(editableFiles().get(file))
                .filter(own -> own.exists() && !session.staleFiles().contains(file))
                .<IEditorInput>map(FileEditorInput::new)
                .or(() -> session.build().source(file).map(ReadOnlyOrders::of));
    }

    /** Selects the line in an editor, and leaves the focus where it is. Call on the UI thread. */
    public void show(Position position) {
        sourceOf(position.file()).ifPresent(source -> {
            try {
                var editor = Adapters.adapt(
                        Ui.page().openEditor(source, ReadOnlyOrders.EDITOR_ID, false), ITextEditor.class);
                IRegion line = Sources.regionOf(editor, position.line());
                editor.selectAndReveal(line.getOffset(), line.getLength());
            } catch (PartInitException e) {
                Ui.report(e);
            }
        });
    }
}
