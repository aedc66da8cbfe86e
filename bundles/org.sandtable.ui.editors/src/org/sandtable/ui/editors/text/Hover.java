package org.sandtable.ui.editors.text;

import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.sandtable.scenario.assist.Explanation;

/** Explains the word under the pointer. */
public final class Hover extends CharacterHover {

    @Override
    protected Optional<Explanation> at(IDocument document, int offset) {
        return Subject.assistantFor(document).flatMap(assistant -> assistant.explain(offset));
    }

    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return ExplanationControl.FOR_HOVER;
    }
}
