package org.sandtable.ui.editors.map;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.ui.statushandlers.StatusManager;
import org.sandtable.model.view.WargameScenario;

/**
 * How a picture lies over a map. It is kept in the workspace's metadata and never in the scenario, whose files may
 * come from a stranger and so must name no file.
 */
final class Tracing {
    /** Places and sizes are in hundredths of a square, from the map's top left. */
    enum Measure {
        OPACITY("Opacity", 50, 0, 100),
        LEFT("Left", 0, -Tracing.FURTHEST, Tracing.FURTHEST),
        TOP("Top", 0, -Tracing.FURTHEST, Tracing.FURTHEST),
        WIDTH("Width", WargameScenario.COLUMNS * Tracing.SQUARE, Tracing.SQUARE, Tracing.FURTHEST),
        HEIGHT("Height", WargameScenario.ROWS * Tracing.SQUARE, Tracing.SQUARE, Tracing.FURTHEST);

        final String label;
        final int usual;
        final int least;
        final int most;

        Measure(String label, int usual, int least, int most) {
            this.label = label;
            this.usual = usual;
            this.least = least;
            this.most = most;
        }
    }

    static final int SQUARE = 100;
    private static final int FURTHEST = 99 * SQUARE;
    private static final String PICTURE = "picture";
    private static final String SHOWN = "shown";

    private final Supplier<IFile> map;

    /** @param map asked each time, since the file may be renamed, and then its properties go with it */
    Tracing(Supplier<IFile> map) {
        this.map = map;
    }

    String picture() {
        return read(PICTURE).orElse("");
    }

    void setPicture(String path) {
        write(PICTURE, path);
    }

    boolean isShown() {
        return read(SHOWN).map(Boolean::valueOf).orElse(false);
    }

    void setShown(boolean shown) {
        write(SHOWN, shown);
    }

    int get(Measure measure) {
        return read(measure.name()).map(Integer::valueOf).orElse(measure.usual);
    }

    void set(Measure measure, int value) {
        write(measure.name(), value);
    }

    private Optional<String> read(String key) {
        try {
            return Optional.ofNullable(map.get().getPersistentProperty(nameOf(key)));
        } catch (CoreException e) {
            StatusManager.getManager().handle(e.getStatus());
            return Optional.empty();
        }
    }

    private void write(String key, Object value) {
        try {
            map.get().setPersistentProperty(nameOf(key), value.toString());
        } catch (CoreException e) {
            StatusManager.getManager().handle(e.getStatus());
        }
    }

    private static QualifiedName nameOf(String key) {
        return new QualifiedName("org.sandtable.tracing", key);
    }
}
