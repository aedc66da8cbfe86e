package org.sandtable.ui.editors.text;

import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.statushandlers.StatusManager;
import org.sandtable.games.Assistants;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Mention;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.editors.TextPages;

/** What an editor's document shows: a file of a scenario, or a built-in module. */
sealed interface Subject {
    /** Empty for any other text. */
    static Optional<Subject> of(IDocument document) {
        Optional<ReadOnlyOrders> orders = ReadOnlyDocuments.originOf(document);
        if (orders.isPresent()) {
            // A debugger may show a scenario's own file as it once was, about which nothing is known.
            return orders.filter(shown -> orders.equals(ReadOnlyOrders.builtIn(shown.path())))
                    .map(shown -> new BuiltIn(shown.path()));
        }
        return Optional.ofNullable(FileBuffers.getTextFileBufferManager().getTextFileBuffer(document))
                .map(ITextFileBuffer::getLocation)
                .flatMap(location -> of(ResourcesPlugin.getWorkspace().getRoot().findMember(location)));
    }

    static Optional<Subject> of(IResource resource) {
        return resource instanceof IFile file && file.getParent().equals(file.getProject())
                ? ScenarioProjects.of(file).map(scenario -> new OwnFile(file))
                : Optional.empty();
    }

    static Optional<Assistant> assistantFor(IDocument document) {
        return of(document).flatMap(Subject::assistant);
    }

    /** Reads the texts as they now stand. Each caller gets its own, and so may be on any thread. */
    Optional<Assistant> assistant();

    /** Opens the editor of a place that this subject's assistant has named, and selects the name. */
    void reveal(IWorkbenchPage page, Mention mention);

    record OwnFile(IFile file) implements Subject {
        @Override
        public Optional<Assistant> assistant() {
            IProject scenario = file.getProject();
            return scenario.isAccessible()
                    ? Assistants.of(ScenarioProjects.folderOf(scenario), Buffers.unsavedTexts(scenario), file.getName())
                    : Optional.empty();
        }

        @Override
        public void reveal(IWorkbenchPage page, Mention mention) {
            if (mention.builtIn()) {
                new BuiltIn(mention.file()).reveal(page, mention);
            } else {
                TextPages.reveal(page, file.getProject().getFile(mention.file()), mention.offset(), mention.length());
            }
        }

        void apply(Edit edit) {
            Buffers.apply(file.getProject(), edit, file);
        }
    }

    record BuiltIn(String path) implements Subject {
        @Override
        public Optional<Assistant> assistant() {
            return Assistants.ofBuiltIn(path);
        }

        @Override
        public void reveal(IWorkbenchPage page, Mention mention) {
            try {
                ReadOnlyOrders.builtIn(mention.file())
                        .orElseThrow()
                        .open(page, mention.line())
                        .selectAndReveal(mention.offset(), mention.length());
            } catch (PartInitException e) {
                StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW | StatusManager.LOG);
            }
        }
    }
}
