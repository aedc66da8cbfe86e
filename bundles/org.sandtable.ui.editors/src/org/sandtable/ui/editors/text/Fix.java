package org.sandtable.ui.editors.text;

import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.IMarkerResolution2;
import org.sandtable.games.Project;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;

/** A quick fix, as the Problems view and the editor's list each want it. */
record Fix(Subject.OwnFile subject, Edit edit) implements IMarkerResolution2, ICompletionProposal {
    /** A marker may lag behind the typing, so the problem is looked for afresh, and has no fixes if it has gone. */
    static List<Fix> of(IMarker marker) {
        if (!(Subject.of(marker.getResource()).orElse(null) instanceof Subject.OwnFile subject)) {
            return List.of();
        }
        IProject scenario = subject.file().getProject();
        return Project.load(ScenarioProjects.folderOf(scenario), Buffers.unsavedTexts(scenario)).problems().stream()
                .filter(problem -> problem.file().endsWith(subject.file().getName())
                        && problem.offset() == marker.getAttribute(IMarker.CHAR_START, -1)
                        && problem.message().equals(marker.getAttribute(IMarker.MESSAGE, "")))
                .flatMap(
                        problem -> subject.assistant().stream().flatMap(assistant -> assistant.fixes(problem).stream()))
                .map(edit -> new Fix(subject, edit))
                .toList();
    }

    @Override
    public void run(IMarker marker) {
        subject.apply(edit);
    }

    @Override
    public void apply(IDocument document) {
        subject.apply(edit);
    }

    @Override
    public String getLabel() {
        return edit.label();
    }

    @Override
    public String getDisplayString() {
        return edit.label();
    }

    @Override
    public Image getImage() {
        return Glyphs.fix();
    }

    @Override
    public String getDescription() {
        return null;
    }

    @Override
    public String getAdditionalProposalInfo() {
        return null;
    }

    @Override
    public Point getSelection(IDocument document) {
        return null;
    }

    @Override
    public IContextInformation getContextInformation() {
        return null;
    }
}
