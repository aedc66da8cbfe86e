package org.sandtable.ui.editors.text;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.eclipse.core.resources.IEncodedStorage;
import org.eclipse.core.resources.IStorage;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IStorageEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.games.BuiltIns;
import org.sandtable.model.text.SourceText;

/**
 * Orders that are no file of the workspace, as an editor's input: a built-in module, or the source that a running game
 * was compiled from. Equal texts of one path share an editor.
 *
 * @param path such as {@code stratego/view.orders}, with forward slashes
 */
public record ReadOnlyOrders(String path, String text) implements IStorageEditorInput {
    public static final String EDITOR_ID = "org.sandtable.ui.editors.ordersText";

    /** A marker on the workspace's root shows in the editor if this attribute of it is the {@link #path}. */
    public static final String MARKER_PATH = "org.sandtable.ordersPath";

    public static ReadOnlyOrders of(SourceText source) {
        return new ReadOnlyOrders(IPath.fromPath(source.file()).toString(), source.text());
    }

    /** The built-in module at a path, if there is one. */
    public static Optional<ReadOnlyOrders> builtIn(String path) {
        return BuiltIns.at(path).map(ReadOnlyOrders::of);
    }

    /** @param line counted from 1; beyond the end it means the last */
    public ITextEditor open(IWorkbenchPage page, int line) throws PartInitException {
        var editor = Adapters.adapt(page.openEditor(this, EDITOR_ID), ITextEditor.class);
        IDocument document = editor.getDocumentProvider().getDocument(this);
        try {
            editor.selectAndReveal(document.getLineOffset(Math.min(line, document.getNumberOfLines()) - 1), 0);
        } catch (BadLocationException e) {
            throw new IllegalArgumentException("There is no line " + line, e);
        }
        return editor;
    }

    /** A scenario's own text must not look like its file, which may be open beside it. */
    @Override
    public String getName() {
        IPath file = IPath.fromOSString(path);
        return (file.isAbsolute() ? "as built: " : "") + file.lastSegment();
    }

    @Override
    public String getToolTipText() {
        return path + " (read-only)";
    }

    @Override
    public boolean exists() {
        return true;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return null;
    }

    @Override
    public IPersistableElement getPersistable() {
        return null;
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        return null;
    }

    @Override
    public IStorage getStorage() {
        return new Storage(this);
    }

    private record Storage(ReadOnlyOrders orders) implements IEncodedStorage {
        @Override
        public InputStream getContents() {
            return new ByteArrayInputStream(orders.text.getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public String getCharset() {
            return StandardCharsets.UTF_8.name();
        }

        @Override
        public IPath getFullPath() {
            return IPath.forPosix(orders.path);
        }

        @Override
        public String getName() {
            return orders.getName();
        }

        @Override
        public boolean isReadOnly() {
            return true;
        }

        @Override
        public <T> T getAdapter(Class<T> type) {
            return null;
        }
    }
}
