package org.sandtable.ui.editors.text;

import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.sandtable.scenario.assist.Explanation;

/** Explains the word under the pointer. */
public final class Hover implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
    /** One character, since each symbol of a map's row has its own meaning. */
    @Override
    public IRegion getHoverRegion(ITextViewer viewer, int offset) {
        return new Region(offset, Math.min(1, viewer.getDocument().getLength() - offset));
    }

    @Override
    public Explanation getHoverInfo2(ITextViewer viewer, IRegion region) {
        return Subject.assistantFor(viewer.getDocument())
                .flatMap(assistant -> assistant.explain(region.getOffset()))
                .orElse(null);
    }

    @Deprecated
    @Override
    public String getHoverInfo(ITextViewer viewer, IRegion region) {
        return null;
    }

    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return ExplanationControl.FOR_HOVER;
    }
}
