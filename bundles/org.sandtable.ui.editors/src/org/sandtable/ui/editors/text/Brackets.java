package org.sandtable.ui.editors.text;

import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension3;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;
import org.sandtable.orders.ide.OrdersAssistant;

/** Pairs brackets, but not those in comments and quotes. Orders' lexer serves for scenario files too. */
public final class Brackets extends DefaultCharacterPairMatcher {
    private String text = "";
    private IDocument brackets = new Document();

    public Brackets() {
        super("()[]{}".toCharArray(), IDocumentExtension3.DEFAULT_PARTITIONING, true);
    }

    @Override
    public IRegion match(IDocument document, int offset) {
        return super.match(bracketsOf(document), offset);
    }

    @Override
    public IRegion match(IDocument document, int offset, int length) {
        return super.match(bracketsOf(document), offset, length);
    }

    @Override
    public IRegion findEnclosingPeerCharacters(IDocument document, int offset, int length) {
        return super.findEnclosingPeerCharacters(bracketsOf(document), offset, length);
    }

    private IDocument bracketsOf(IDocument document) {
        if (document != null && document != brackets && !document.get().equals(text)) {
            text = document.get();
            brackets = new Document(OrdersAssistant.TYPING.brackets(text));
        }
        return brackets;
    }
}
