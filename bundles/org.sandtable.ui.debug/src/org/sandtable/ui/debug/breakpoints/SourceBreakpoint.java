package org.sandtable.ui.debug.breakpoints;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.LineBreakpoint;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.sandtable.model.text.SourceText;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.source.Sources;
import org.sandtable.ui.editors.text.ReadOnlyOrders;

/** A breakpoint in a file of the workspace or, with its marker on the workspace's root, in {@link ReadOnlyOrders}. */
public abstract class SourceBreakpoint extends LineBreakpoint implements SessionBreakpoint {
    /** @param line 0 for none */
    final void register(String markerType, IEditorInput source, int line, Map<String, Object> details)
            throws CoreException {
        var attributes = new HashMap<>(details);
        attributes.putAll(Map.of(ID, getModelIdentifier(), ENABLED, true));
        if (line > 0) {
            attributes.put(IMarker.LINE_NUMBER, line);
        }
        if (source instanceof ReadOnlyOrders orders) {
            attributes.put(ReadOnlyOrders.MARKER_PATH, orders.path());
        }
        IResource resource = Sources.resourceOf(source);
        run(getMarkerRule(resource), monitor -> {
            setMarker(resource.createMarker(markerType, attributes));
            getMarker().setAttribute(IMarker.MESSAGE, label());
            DebugPlugin.getDefault().getBreakpointManager().addBreakpoint(this);
        });
    }

    static List<SourceBreakpoint> allIn(IEditorInput source) {
        String path = source instanceof ReadOnlyOrders orders ? orders.path() : "";
        return Stream.of(DebugPlugin.getDefault().getBreakpointManager().getBreakpoints(Debugger.MODEL))
                .filter(SourceBreakpoint.class::isInstance)
                .map(SourceBreakpoint.class::cast)
                .filter(each -> each.getMarker().getResource().equals(Sources.resourceOf(source)))
                .filter(each -> each.readOnlyPath().equals(path))
                .toList();
    }

    /** Gives a copy the breakpoints of the text that it was made from. */
    public static void moveAll(ReadOnlyOrders original, IFile copy) throws CoreException {
        for (SourceBreakpoint old : allIn(original)) {
            Map<String, Object> attributes = old.getMarker().getAttributes();
            attributes.remove(ReadOnlyOrders.MARKER_PATH);
            IMarker marker = copy.createMarker(old.getMarker().getType(), attributes);
            old.delete();
            SourceBreakpoint moved = old instanceof Watchpoint ? new Watchpoint() : new StatementBreakpoint();
            moved.setMarker(marker);
            DebugPlugin.getDefault().getBreakpointManager().addBreakpoint(moved);
        }
    }

    private String readOnlyPath() {
        return getMarker().getAttribute(ReadOnlyOrders.MARKER_PATH, "");
    }

    /** As of the file's last save. */
    final int line() {
        return getMarker().getAttribute(IMarker.LINE_NUMBER, 0);
    }

    final String fileName() {
        return getMarker().getResource() instanceof IFile file
                ? file.getName()
                : IPath.forPosix(readOnlyPath()).lastSegment();
    }

    /** Empty if the game was not built from its file. */
    final Optional<Path> fileIn(Debuggee game) {
        Path path = getMarker().getResource() instanceof IFile file ? game.pathOf(file) : Path.of(readOnlyPath());
        return game.session().build().source(path).map(SourceText::file);
    }

    /** Empty for a recording's own text, once that recording has ended. */
    public final Optional<IEditorInput> source() {
        if (getMarker().getResource() instanceof IFile file) {
            return Optional.of(new FileEditorInput(file));
        }
        return Debugger.current()
                .flatMap(game -> game.session().build().source(Path.of(readOnlyPath())))
                .<IEditorInput>map(ReadOnlyOrders::of)
                .or(() -> ReadOnlyOrders.builtIn(readOnlyPath()));
    }
}
