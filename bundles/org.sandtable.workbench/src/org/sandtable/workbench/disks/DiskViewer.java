package org.sandtable.workbench.disks;

import java.io.File;
import java.nio.file.Path;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.sandtable.exchange.DiskListing;
import org.sandtable.model.text.SourceException;
import org.sandtable.workbench.wizards.ImportWizard;

/** Lists a disk image, in the workspace or outside it. It never writes, and follows what emulators and exports do. */
public final class DiskViewer extends EditorPart {
    public static final String ID = "org.sandtable.workbench.disk";

    private record Version(long modified, long size) {}

    private File file;
    private Version shown;
    private DiskPanel panel;

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        IURIEditorInput located = Adapters.adapt(input, IURIEditorInput.class);
        file = located == null || located.getURI() == null ? null : URIUtil.toFile(located.getURI());
        if (file == null) {
            throw new PartInitException(input.getName() + " is not a file on this computer");
        }
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public void createPartControl(Composite parent) {
        panel = new DiskPanel(parent, play -> ImportWizard.open(getSite().getWorkbenchWindow(), path(), play));
        Shell window = getSite().getShell();
        Listener onReturn = event -> refresh();
        window.addListener(SWT.Activate, onReturn);
        parent.addDisposeListener(event -> window.removeListener(SWT.Activate, onReturn));
        refresh();
    }

    private Path path() {
        return file.toPath();
    }

    private void refresh() {
        var version = new Version(file.lastModified(), file.length());
        if (!version.equals(shown)) {
            shown = version;
            try {
                panel.show(DiskListing.read(path()));
            } catch (SourceException e) {
                panel.showRefusal(file.getName(), e.problem().message());
            }
        }
    }

    @Override
    public void setFocus() {
        refresh();
        panel.setFocus();
    }

    @Override
    public boolean isDirty() {
        return false;
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        // It is never dirty.
    }

    @Override
    public void doSaveAs() {
        // It is not allowed.
    }
}
