package org.sandtable.scenario.assist;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Lines;
import org.sandtable.scenario.edit.Replacement;

/** The help that must keep up with the keys, and so needs no more than a language's lexer. */
public final class Typing {
    private static final String STEP = " ".repeat(Token.INDENT);

    /** A line that is not blank: its indentation, and the slashes that comment it out. Three slashes document. */
    private static final Pattern LINE = Pattern.compile("(?m)^(\\h*+)(?=\\S)(//(?!/) ?)?");

    private final Supplier<Lexer> lexer;
    private final Predicate<String> isHeading;

    /** What a key does instead: it replaces a stretch, and leaves the caret so far into the new text. */
    public record Keystroke(int offset, int length, String text, int caret) {}

    /** @param isHeading whether the lines below a line are indented though it opens no bracket */
    public Typing(Supplier<Lexer> lexer, Predicate<String> isHeading) {
        this.lexer = lexer;
        this.isHeading = isHeading;
    }

    public List<Token> tokens(String text) {
        return Token.scan(lexer.get(), text);
    }

    /** The tokens without the comments. */
    public List<Token> code(String text) {
        return tokens(text).stream().filter(token -> !token.isComment()).toList();
    }

    /** The text with spaces for all but the brackets that count. */
    public String brackets(String text) {
        var brackets = new StringBuilder(" ".repeat(text.length()));
        tokens(text).stream()
                .filter(token -> token.opens() || token.closes())
                .forEach(
                        token -> brackets.setCharAt(token.offset(), token.text().charAt(0)));
        return brackets.toString();
    }

    /** Starts a line at the right depth, and closes a block that has just been opened. */
    public Keystroke enter(String text, int caret) {
        int lineStart = Lines.startOf(text, caret);
        String before = text.substring(lineStart, caret);
        String lineEnd = Lines.endUsedBy(text);
        if (before.isBlank()) {
            return new Keystroke(lineStart, caret - lineStart, lineEnd + before, lineEnd.length() + before.length());
        }
        String after = text.substring(caret, Lines.endOf(text, caret));
        List<Token> code = code(text);
        Optional<Token> opener = Streams.findLast(
                        code.stream().filter(token -> token.offset() >= lineStart && token.offset() < caret))
                .filter(Token::opens);
        boolean opensBlock = opener.filter(token -> token.is("{")).isPresent();
        String outer = lineEnd + (opensBlock ? indentOutside(code, caret) : Lines.indentOf(text, caret));
        String inner = opener.isPresent() || isHeading.test(before) ? outer + STEP : outer;
        String closing = "";
        if (opensBlock && after.strip().startsWith("}")) {
            closing = outer;
        } else if (opensBlock && after.isBlank() && depth(code, text.length()) > 0) {
            closing = outer + "}";
        }
        return new Keystroke(caret, after.length() - after.stripLeading().length(), inner + closing, inner.length());
    }

    /** At the start of a line, a closing brace goes back to the depth of its block. */
    public Keystroke closingBrace(String text, int caret) {
        int lineStart = Lines.startOf(text, caret);
        List<Token> tokens = tokens(text);
        if (!text.substring(lineStart, caret).isBlank() || Token.isInProse(tokens, text, caret)) {
            return new Keystroke(caret, 0, "}", 1);
        }
        String line = indentOutside(tokens, caret) + "}";
        return new Keystroke(lineStart, caret - lineStart, line, line.length());
    }

    private static String indentOutside(List<Token> tokens, int offset) {
        return STEP.repeat(Math.max(0, depth(tokens, offset) - 1));
    }

    /** How many braces are open at an offset. */
    public static int depth(List<Token> tokens, int offset) {
        return tokens.stream()
                .filter(token -> token.offset() < offset)
                .mapToInt(Token::braces)
                .sum();
    }

    /** Comments out the lines that a selection touches, or brings them back if all are commented out. */
    public static Edit toggleComment(String file, String text, int offset, int length) {
        int end = offset + length;
        boolean stopsShortOfALine = length > 0 && Lines.startOf(text, end) == end;
        List<MatchResult> lines = LINE.matcher(text)
                .region(Lines.startOf(text, offset), stopsShortOfALine ? end : Lines.endOf(text, end))
                .results()
                .toList();
        boolean restore = lines.stream().allMatch(line -> line.group(2) != null);
        int margin =
                lines.stream().mapToInt(line -> line.group(1).length()).min().orElse(0);
        return new Edit(
                "Toggle Comment",
                lines.stream()
                        .map(line -> restore
                                ? new Replacement(
                                        file, line.start(2), line.group(2).length(), "")
                                : new Replacement(file, line.start() + margin, 0, "// "))
                        .toList());
    }
}
