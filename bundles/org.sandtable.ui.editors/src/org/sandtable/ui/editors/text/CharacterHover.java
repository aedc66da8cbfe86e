package org.sandtable.ui.editors.text;

import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;

/** A hover that is asked again for each character, since each symbol of a map's row has its own meaning. */
public abstract class CharacterHover implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
    /** What the {@linkplain #getHoverControlCreator control} is to show, if anything. */
    protected abstract Optional<?> at(IDocument document, int offset);

    @Override
    public final IRegion getHoverRegion(ITextViewer viewer, int offset) {
        return new Region(offset, Math.min(1, viewer.getDocument().getLength() - offset));
    }

    @Override
    public final Object getHoverInfo2(ITextViewer viewer, IRegion region) {
        return at(viewer.getDocument(), region.getOffset()).orElse(null);
    }

    @Deprecated
    @Override
    public final String getHoverInfo(ITextViewer viewer, IRegion region) {
        return null;
    }
}
