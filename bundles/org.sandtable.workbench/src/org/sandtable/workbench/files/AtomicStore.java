package org.sandtable.workbench.files;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileInfo;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.filesystem.IFileSystem;
import org.eclipse.core.filesystem.provider.FileStore;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.sandtable.games.AtomicFile;

/** A local file whose content is replaced in one step. All else is left to the platform's store. */
final class AtomicStore extends FileStore {
    private final IFileStore local;

    AtomicStore(IFileStore local) {
        this.local = local;
    }

    private static IFileStore localOf(IFileStore store) {
        return store instanceof AtomicStore ours ? ours.local : store;
    }

    /** The file stays as it was until the stream is closed. */
    @Override
    public OutputStream openOutputStream(int options, IProgressMonitor monitor) throws CoreException {
        if ((options & EFS.APPEND) != 0) {
            return local.openOutputStream(options, monitor);
        }
        Path file = local.toLocalFile(EFS.NONE, null).toPath();
        return new ByteArrayOutputStream() {
            private boolean closed;

            @Override
            public void close() throws IOException {
                if (!closed) {
                    closed = true;
                    AtomicFile.stream(file, this::writeTo);
                }
            }
        };
    }

    @Override
    public InputStream openInputStream(int options, IProgressMonitor monitor) throws CoreException {
        return local.openInputStream(options, monitor);
    }

    @Override
    public String[] childNames(int options, IProgressMonitor monitor) throws CoreException {
        return local.childNames(options, monitor);
    }

    @Override
    public IFileInfo fetchInfo(int options, IProgressMonitor monitor) throws CoreException {
        return local.fetchInfo(options, monitor);
    }

    @Override
    public void putInfo(IFileInfo info, int options, IProgressMonitor monitor) throws CoreException {
        local.putInfo(info, options, monitor);
    }

    @Override
    public void delete(int options, IProgressMonitor monitor) throws CoreException {
        local.delete(options, monitor);
    }

    @Override
    public IFileStore mkdir(int options, IProgressMonitor monitor) throws CoreException {
        local.mkdir(options, monitor);
        return this;
    }

    @Override
    public void move(IFileStore destination, int options, IProgressMonitor monitor) throws CoreException {
        local.move(localOf(destination), options, monitor);
    }

    @Override
    public IFileStore getChild(String name) {
        return new AtomicStore(local.getChild(name));
    }

    @Override
    public IFileStore getFileStore(IPath path) {
        return new AtomicStore(local.getFileStore(path));
    }

    @Override
    public IFileStore getParent() {
        IFileStore parent = local.getParent();
        return parent == null ? null : new AtomicStore(parent);
    }

    @Override
    public boolean isParentOf(IFileStore other) {
        return local.isParentOf(localOf(other));
    }

    @Override
    public IFileSystem getFileSystem() {
        return EFS.getLocalFileSystem();
    }

    @Override
    public String getName() {
        return local.getName();
    }

    @Override
    public File toLocalFile(int options, IProgressMonitor monitor) throws CoreException {
        return local.toLocalFile(options, monitor);
    }

    @Override
    public URI toURI() {
        return local.toURI();
    }

    @Override
    public int compareTo(IFileStore other) {
        return local.compareTo(localOf(other));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AtomicStore ours && local.equals(ours.local);
    }

    @Override
    public int hashCode() {
        return local.hashCode();
    }

    @Override
    public String toString() {
        return local.toString();
    }
}
