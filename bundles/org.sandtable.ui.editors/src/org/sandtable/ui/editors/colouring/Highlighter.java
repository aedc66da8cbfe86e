package org.sandtable.ui.editors.colouring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.xtext.parser.antlr.ITokenDefProvider;
import org.eclipse.xtext.parser.antlr.Lexer;

/**
 * Lexes the whole text after each change, since a quote can change the meaning of all that follows. Only the stretch
 * whose tokens differ from before is painted again.
 */
final class Highlighter implements IPresentationDamager, IPresentationRepairer {
    private record Span(int start, int end, Style style) {
        Span shifted(int distance) {
            return new Span(start + distance, end + distance, style);
        }
    }

    private final Lexer lexer;
    private final Map<Integer, Style> styles = new HashMap<>();
    private IDocument document;
    private String lexed = "";
    private List<Span> spans = List.of();

    Highlighter(Lexer lexer, ITokenDefProvider tokens) {
        this.lexer = lexer;
        tokens.getTokenDefMap()
                .forEach((type, name) -> Style.ofToken(name).ifPresent(style -> styles.put(type, style)));
    }

    @Override
    public void setDocument(IDocument shown) {
        document = shown;
        catchUp();
    }

    private void catchUp() {
        String text = document == null ? "" : document.get();
        if (!text.equals(lexed)) {
            lexed = text;
            spans = lex(text);
        }
    }

    @Override
    public IRegion getDamageRegion(ITypedRegion partition, DocumentEvent event, boolean partitioningChanged) {
        List<Span> before = spans;
        setDocument(event.getDocument());
        int inserted = event.getText() == null ? 0 : event.getText().length();
        int shift = inserted - event.getLength();
        int common = Math.min(before.size(), spans.size());
        int head = 0;
        while (head < common
                && spans.get(head).end() <= event.getOffset()
                && spans.get(head).equals(before.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < common
                && fromEnd(spans, tail).start() >= event.getOffset() + inserted
                && fromEnd(spans, tail).equals(fromEnd(before, tail).shifted(shift))) {
            tail++;
        }
        int start = head == 0 ? 0 : spans.get(head - 1).end();
        int end = tail == 0
                ? event.getDocument().getLength()
                : fromEnd(spans, tail - 1).start();
        return new Region(start, end - start);
    }

    @Override
    public void createPresentation(TextPresentation presentation, ITypedRegion damage) {
        // A viewer asks for no damage while it makes many changes at once, as in Replace All.
        catchUp();
        presentation.setDefaultStyleRange(new StyleRange(damage.getOffset(), damage.getLength(), null, null));
        for (Span span : spans) {
            int start = Math.max(span.start(), damage.getOffset());
            int end = Math.min(span.end(), damage.getOffset() + damage.getLength());
            if (start < end) {
                presentation.addStyleRange(span.style().over(start, end - start));
            }
        }
    }

    private List<Span> lex(String text) {
        List<Span> found = new ArrayList<>();
        lexer.setCharStream(new ANTLRStringStream(text));
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            Style style = styles.get(token.getType());
            if (style != null && token instanceof CommonToken placed) {
                found.add(new Span(placed.getStartIndex(), placed.getStopIndex() + 1, style));
            }
        }
        return found;
    }

    private static Span fromEnd(List<Span> spans, int index) {
        return spans.get(spans.size() - 1 - index);
    }
}
