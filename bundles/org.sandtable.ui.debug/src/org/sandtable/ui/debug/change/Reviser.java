package org.sandtable.ui.debug.change;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.sandtable.debug.change.Revision;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.ReplayRefused;
import org.sandtable.disk.DiskException;
import org.sandtable.games.Build;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.OrdersLanguage;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.editors.TextWatcher;
import org.sandtable.ui.editors.text.ReadOnlyOrders;

/**
 * Follows a game's scenario as it is edited. Typing makes the session stale; saving Orders while it is suspended
 * compiles them and plays the computer's turn again.
 */
public final class Reviser {
    /** Milliseconds, in which Save All has written its other files. */
    private static final long SETTLING = 50;

    /** Milliseconds, after which the game and its views have appeared. */
    private static final long GAME_STARTED = 1500;

    private static final Map<Debuggee, Reviser> SERVING = new ConcurrentHashMap<>();

    private final Debuggee game;
    private final IProject scenario;
    private final Notices notices;
    private final AtomicBoolean asked = new AtomicBoolean();
    private final Job revising = Job.create("Compiling the changed opponent", (ICoreRunnable) monitor -> revise());
    private final Job rehearsing = Job.createSystem("Preparing for a change", (ICoreRunnable) monitor -> rehearse());

    private Reviser(Debuggee game, IProject scenario, Notices notices) {
        this.game = game;
        this.scenario = scenario;
        this.notices = notices;
    }

    /** Until the game terminates. */
    public static void serve(Debuggee game) {
        var notices = new Notices(game);
        game.scenario().ifPresent(scenario -> new Reviser(game, scenario, notices).start());
    }

    /** With the scenario as it is saved, whether or not that has changed. */
    static void playAgain(Debuggee game) {
        Reviser reviser = SERVING.get(game);
        if (reviser == null) {
            Ui.refuse("Play the Turn Again", "A recording has no scenario that could be changed.");
        } else {
            reviser.asked.set(true);
            reviser.revising.schedule();
        }
    }

    private void start() {
        var typing = new TextWatcher(project -> noteSources());
        IResourceChangeListener saving = this::resourcesChanged;
        SERVING.put(game, this);
        typing.start();
        scenario.getWorkspace().addResourceChangeListener(saving, IResourceChangeEvent.POST_CHANGE);
        game.whenTerminated(() -> {
            SERVING.remove(game);
            typing.stop();
            scenario.getWorkspace().removeResourceChangeListener(saving);
            revising.cancel();
            rehearsing.cancel();
        });
        rehearsing.schedule(GAME_STARTED);
        noteSources();
    }

    private void resourcesChanged(IResourceChangeEvent event) {
        IResourceDelta folder = event.getDelta().findMember(scenario.getFullPath());
        if (folder != null && Stream.of(folder.getAffectedChildren()).anyMatch(Reviser::changesOrders)) {
            noteSources();
            revising.schedule(SETTLING);
        }
    }

    private static boolean changesOrders(IResourceDelta delta) {
        return OrdersLanguage.isSource(delta.getResource().getName())
                && (delta.getKind() != IResourceDelta.CHANGED || (delta.getFlags() & IResourceDelta.CONTENT) != 0);
    }

    private void noteSources() {
        Map<String, String> unsaved = Buffers.unsavedTexts(scenario);
        game.editableFiles().forEach((path, file) -> {
            if (OrdersLanguage.isSource(file.getName())) {
                String text = unsaved.containsKey(file.getName()) ? unsaved.get(file.getName()) : savedText(file);
                game.run(session -> session.noteSource(path, text));
            }
        });
    }

    /** Empty if it has gone, or is no longer text. */
    private static String savedText(IFile file) {
        try {
            return file.exists() ? SourceText.read(file.getLocation().toPath()).text() : "";
        } catch (SourceException e) {
            return "";
        }
    }

    private boolean savedSourceRuns() {
        Build build = game.session().build();
        return game.editableFiles().entrySet().stream()
                .filter(each -> OrdersLanguage.isSource(each.getValue().getName()))
                .allMatch(each -> build.source(each.getKey())
                        .map(SourceText::text)
                        .equals(Optional.of(savedText(each.getValue()))));
    }

    private void rehearse() {
        if (scenario.isAccessible()) {
            Revision.rehearse(ScenarioProjects.load(scenario), game.session().players());
        }
    }

    private void revise() {
        boolean wanted = asked.getAndSet(false);
        if (!scenario.isAccessible() || game.isTerminated() || !wanted && savedSourceRuns()) {
            notices.setTrouble("");
            return;
        }
        try {
            long seed = game.ask(session -> session.game().seed().orElse(0)).join();
            var revision = new Revision(
                    ScenarioProjects.load(scenario),
                    game.session().players(),
                    seed,
                    game.ask(DebugSession::past).join());
            game.run(session -> takeOver(session, revision, wanted));
        } catch (BuildException e) {
            Problem first = e.problems().get(0);
            notices.setTrouble("Stale: the old code still runs, because of an error in %s:%d: %s"
                    .formatted(first.file().getFileName(), first.line(), first.message()));
        } catch (CancellationException terminated) {
            SERVING.remove(game);
        }
    }

    /** A game that is being played is not put back to an earlier turn unasked. */
    private void takeOver(DebugSession session, Revision revision, boolean wanted) {
        if (!wanted && session.suspension().isEmpty()) {
            notices.setTrouble("Stale: to use your change, choose Run > Play the Turn Again.");
            return;
        }
        try {
            List<ReadOnlyOrders> outdated = session.staleFiles().stream()
                    .flatMap(file -> session.build().source(file).stream())
                    .map(ReadOnlyOrders::of)
                    .toList();
            session.playAgain(revision);
            Ui.later(() -> outdated.stream()
                    .map(Ui.page()::findEditor)
                    .filter(Objects::nonNull)
                    .forEach(editor -> Ui.page().closeEditor(editor, false)));
            noteSources();
        } catch (ReplayRefused | DiskException e) {
            notices.setTrouble("The turn cannot be played again. " + e.getMessage());
        }
    }
}
