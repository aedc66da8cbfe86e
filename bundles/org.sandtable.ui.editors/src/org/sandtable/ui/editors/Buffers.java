package org.sandtable.ui.editors;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IEditorActionBarContributor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.statushandlers.StatusManager;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.edit.Edit;

/** A scenario as its editors have it, saved or not. */
public final class Buffers {
    private static final int ACTIVATE_NONE = -1;

    private Buffers() {}

    /** The texts that differ from their files, by file name. */
    public static Map<String, String> unsavedTexts(IProject scenario) {
        Map<String, String> texts = new HashMap<>();
        for (IFileBuffer buffer : FileBuffers.getTextFileBufferManager().getFileBuffers()) {
            if (buffer instanceof ITextFileBuffer text
                    && text.isDirty()
                    && text.getLocation() != null
                    && text.getLocation().removeLastSegments(1).equals(scenario.getFullPath())) {
                texts.put(text.getLocation().lastSegment(), text.getDocument().get());
            }
        }
        return texts;
    }

    /** The model that an {@link Edit} for {@link #apply} must be made from. */
    public static ScenarioFolder read(IProject scenario) {
        return ScenarioFolder.load(ScenarioProjects.folderOf(scenario), unsavedTexts(scenario));
    }

    /**
     * Makes an edit as one named undo step, which the editor of any of its files can undo. Nothing is saved: a file
     * that no editor has is opened behind the others. An edit that changes nothing is dropped. Call on the UI thread.
     *
     * @param alsoUndoneFrom files whose editors can undo the step even if it leaves them as they are
     */
    public static void apply(IProject scenario, Edit edit, IFile... alsoUndoneFrom) {
        try {
            new EditOperation(scenario, edit, List.of(alsoUndoneFrom)).perform();
        } catch (CoreException | ExecutionException e) {
            StatusManager.getManager()
                    .handle(Status.error("Cannot change " + scenario.getName(), e), StatusManager.SHOW);
        }
    }

    /** The file's one document, which an editor then holds. A missing file is made, empty. */
    static IDocument open(IFile file) throws CoreException {
        if (bufferOf(file) == null) {
            if (!file.exists()) {
                file.create(new byte[0], IResource.NONE, null);
            }
            IWorkbenchPage page =
                    PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
            giveUndoBack(tabFor(file, page).getEditor(true), page.getActiveEditor());
        }
        ITextFileBuffer buffer = bufferOf(file);
        if (buffer == null || file.isReadOnly()) {
            throw new CoreException(Status.error(file.getName() + " is read-only, or does not open as text"));
        }
        return buffer.getDocument();
    }

    /** A tab that is left from the last start has no editor, and so no document, until one is asked for. */
    private static IEditorReference tabFor(IFile file, IWorkbenchPage page) throws CoreException {
        IEditorInput[] input = {new FileEditorInput(file)};
        IEditorReference[] tabs = page.findEditors(input[0], null, IWorkbenchPage.MATCH_INPUT);
        if (tabs.length == 0) {
            String[] editor = {IDE.getEditorDescriptor(file, true, false).getId()};
            tabs = page.openEditors(input, editor, null, IWorkbenchPage.MATCH_INPUT, ACTIVATE_NONE);
        }
        return tabs[0];
    }

    /** Editors of one kind share their menus, and a new one takes Undo for itself even if it is not in front. */
    private static void giveUndoBack(IEditorPart opened, IEditorPart front) {
        if (opened != null
                && front != null
                && opened.getSite().getId().equals(front.getSite().getId())) {
            IEditorActionBarContributor menus = front.getEditorSite().getActionBarContributor();
            menus.setActiveEditor(opened);
            menus.setActiveEditor(front);
        }
    }

    private static ITextFileBuffer bufferOf(IFile file) {
        return FileBuffers.getTextFileBufferManager().getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
    }
}
