package org.sandtable.ui.editors.graphical;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.TextWatcher;

/** Reads a scenario once after each change, however many editors show it. It watches for as long as any is open. */
final class Readings {
    static final Readings SHARED = new Readings();

    private final List<Consumer<IProject>> followers = new CopyOnWriteArrayList<>();
    private final TextWatcher texts = new TextWatcher(this::changed);
    private final IResourceChangeListener files = this::filesChanged;

    /** An entry is made before its files are read, so a change during the reading takes it out again. */
    private final Map<IProject, Supplier<ScenarioFolder>> latest = new ConcurrentHashMap<>();

    private Readings() {}

    /** @param follower hears, on any thread, of each scenario that has changed */
    void follow(Consumer<IProject> follower) {
        if (followers.isEmpty()) {
            texts.start();
            ResourcesPlugin.getWorkspace().addResourceChangeListener(files, IResourceChangeEvent.POST_CHANGE);
        }
        followers.add(follower);
    }

    void leave(Consumer<IProject> follower) {
        if (followers.remove(follower) && followers.isEmpty()) {
            texts.stop();
            ResourcesPlugin.getWorkspace().removeResourceChangeListener(files);
            latest.clear();
        }
    }

    /** For a follower, on the UI thread. */
    ScenarioFolder of(IProject scenario) {
        return latest.computeIfAbsent(scenario, unread -> Suppliers.memoize(() -> Buffers.read(unread)))
                .get();
    }

    private void filesChanged(IResourceChangeEvent event) {
        for (IResourceDelta project : event.getDelta().getAffectedChildren()) {
            if (Stream.of(project.getAffectedChildren()).anyMatch(file -> file.getFlags() != IResourceDelta.MARKERS)) {
                changed(project.getResource().getProject());
            }
        }
    }

    private void changed(IProject scenario) {
        latest.remove(scenario);
        followers.forEach(follower -> follower.accept(scenario));
    }
}
