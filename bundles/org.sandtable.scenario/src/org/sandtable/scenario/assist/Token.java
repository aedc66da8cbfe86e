package org.sandtable.scenario.assist;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.sandtable.scenario.edit.Lines;

/**
 * A word, a sign, a quotation or a comment.
 *
 * @param gap the width of the space before it on its line, which is the indentation if it starts the line
 */
public record Token(String text, int offset, boolean startsLine, int gap) {
    /** The width of a step of indentation, and of a tab. */
    public static final int INDENT = 4;

    private static final Pattern SPACE = Pattern.compile("[ \t\r\n\u00A0]+");

    public static List<Token> scan(Lexer lexer, String text) {
        var tokens = new ArrayList<Token>();
        lexer.setCharStream(new ANTLRStringStream(text));
        int end = 0;
        for (var next = lexer.nextToken(); next.getType() != org.antlr.runtime.Token.EOF; next = lexer.nextToken()) {
            String word = next.getText().stripTrailing();
            if (!word.isEmpty() && !SPACE.matcher(word).matches()) {
                int start = ((CommonToken) next).getStartIndex();
                int lineStart = Lines.startOf(text, start, end);
                String gap = text.substring(lineStart, start).replace("\t", " ".repeat(INDENT));
                tokens.add(new Token(word, start, end == 0 || lineStart > end, gap.length()));
                end = start + word.length();
            }
        }
        return tokens;
    }

    /** Whether a caret is in a comment or a quotation, where words mean nothing. */
    public static boolean isInProse(List<Token> tokens, String text, int caret) {
        return tokens.stream()
                .filter(token -> token.offset < caret)
                .anyMatch(token -> token.isComment()
                        ? caret <= Lines.endOf(text, token.offset)
                        : token.isQuotation() && (caret < token.end() || caret == token.end() && token.isUnclosed()));
    }

    public int end() {
        return offset + text.length();
    }

    public boolean is(String... texts) {
        return Arrays.asList(texts).contains(text);
    }

    public boolean isComment() {
        return text.startsWith("//");
    }

    public boolean isQuotation() {
        return text.startsWith("\"") || text.startsWith("'");
    }

    /** Of a quotation. */
    public boolean isUnclosed() {
        return text.length() == 1 || !text.endsWith(text.substring(0, 1));
    }

    public boolean opens() {
        return is("(", "[", "{");
    }

    public boolean closes() {
        return is(")", "]", "}");
    }

    /** 1 for an opening brace, -1 for a closing one, and otherwise 0. */
    public int braces() {
        return is("{") ? 1 : is("}") ? -1 : 0;
    }
}
