package org.sandtable.ui.editors.text;

import java.util.ArrayList;
import org.eclipse.core.resources.IFile;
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
import org.sandtable.scenario.edit.Lines;

/**
 * Offers fixes for a marker, which the platform shows in the Problems view, in a hover, and for Ctrl+1 within the
 * underlining. As a quick assist it adds those for the rest of the caret's line.
 */
public final class QuickFixes implements IMarkerResolutionGenerator2, IQuickAssistProcessor {
    /** This is asked while painting, and so only says that there may be some. */
    @Override
    public boolean hasResolutions(IMarker marker) {
        return marker.getResource() instanceof IFile;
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
        return annotation instanceof MarkerAnnotation;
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
