package org.sandtable.workbench.files;

import java.io.File;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.Map;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.filesystem.IFileSystem;
import org.eclipse.core.filesystem.provider.FileSystem;
import org.eclipse.core.runtime.IPath;

/**
 * The local file system, but for its writes. The platform's own empties a file and then fills it, and editors, project
 * files and launch configurations are all saved through it.
 */
public final class AtomicFileSystem extends FileSystem {
    private static final String SCHEMES = "org.eclipse.core.internal.filesystem.InternalFileSystemCore";

    private final IFileSystem local = EFS.getLocalFileSystem();

    private AtomicFileSystem() {
        initialize(EFS.SCHEME_FILE);
    }

    /**
     * Of two extensions for one scheme the platform takes that of the bundle which happened to be installed last, so
     * this goes straight into its table.
     */
    public static void install() {
        try {
            Class<?> schemes = EFS.class.getClassLoader().loadClass(SCHEMES);
            Method table = schemes.getDeclaredMethod("getFileSystemRegistry");
            table.setAccessible(true);
            @SuppressWarnings("unchecked")
            var byScheme = (Map<String, Object>)
                    table.invoke(schemes.getMethod("getInstance").invoke(null));
            byScheme.put(EFS.SCHEME_FILE, new AtomicFileSystem());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This version of the platform keeps its file systems elsewhere", e);
        }
    }

    @Override
    public IFileStore getStore(URI uri) {
        return new AtomicStore(local.getStore(uri));
    }

    @Override
    public IFileStore getStore(IPath path) {
        return new AtomicStore(local.getStore(path));
    }

    @Override
    public IFileStore fromLocalFile(File file) {
        return new AtomicStore(local.fromLocalFile(file));
    }

    @Override
    public int attributes() {
        return local.attributes();
    }

    @Override
    public boolean canDelete() {
        return local.canDelete();
    }

    @Override
    public boolean canWrite() {
        return local.canWrite();
    }

    @Override
    public boolean isCaseSensitive() {
        return local.isCaseSensitive();
    }
}
