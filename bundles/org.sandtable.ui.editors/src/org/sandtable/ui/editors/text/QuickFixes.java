package org.sandtable.ui.editors.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.texteditor.MarkerAnnotation;
import org.sandtable.games.Assistants;
import org.sandtable.model.text.Problem;
import org.sandtable.scenario.edit.Lines;

/**
 * Offers fixes for a marker, which the platform shows in the Problems view, in a hover, and for Ctrl+1 within the
 * underlining. As a quick assist it adds those for the rest of the caret's line.
 */
public final class QuickFixes implements IMarkerResolutionGenerator2, IQuickAssistProcessor {
    /** A marker's attribute, found out in advance because {@link #hasResolutions} is asked while painting. */
    public static final String FIXABLE = "org.sandtable.fixable";

    private static final int PROBLEMS_TRIED = 20;

    /** Looking for fixes takes a parse or two each, so only the first problems are tried. The rest may have some. */
    public static Set<Problem> fixable(Path folder, Map<String, String> unsaved, List<Problem> problems) {
        var fixable = new HashSet<>(problems.stream().skip(PROBLEMS_TRIED).toList());
        problems.stream()
                .limit(PROBLEMS_TRIED)
                .filter(problem -> folder.equals(problem.file().getParent()))
                .collect(Collectors.groupingBy(
                        problem -> problem.file().getFileName().toString()))
                .forEach((file, own) -> Assistants.of(folder, unsaved, file).ifPresent(assistant -> own.stream()
                        .filter(problem -> !assistant.fixes(problem).isEmpty())
                        .forEach(fixable::add)));
        return fixable;
    }

    @Override
    public boolean hasResolutions(IMarker marker) {
        return marker.getAttribute(FIXABLE, false);
    }

    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        return Fix.of(marker).toArray(IMarkerResolution[]::new);
    }

    @Override
    public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
        IAnnotationModel annotations = context.getSourceViewer().getAnnotationModel();
        String text = context.getSourceViewer().getDocument().get();
        int start = context.getOffset();
        int end = start + Math.max(0, context.getLength());
        var fixes = new ArrayList<Fix>();
        annotations.getAnnotationIterator().forEachRemaining(annotation -> {
            Position place = annotations.getPosition(annotation);
            if (annotation instanceof MarkerAnnotation problem
                    && place.offset >= Lines.startOf(text, start)
                    && place.offset <= Lines.endOf(text, start)
                    && (start < place.offset || end > place.offset + place.length)) {
                fixes.addAll(Fix.of(problem.getMarker()));
            }
        });
        return fixes.toArray(ICompletionProposal[]::new);
    }

    @Override
    public boolean canFix(Annotation annotation) {
        return annotation instanceof MarkerAnnotation problem && hasResolutions(problem.getMarker());
    }

    @Override
    public boolean canAssist(IQuickAssistInvocationContext context) {
        return false;
    }

    @Override
    public String getErrorMessage() {
        return null;
    }
}
