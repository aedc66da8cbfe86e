package org.sandtable.orders.ide;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.ModuleSet;
import org.sandtable.scenario.assist.Token;
import org.sandtable.scenario.assist.Typing;

/**
 * Makes a text parse by blanking out what does not, so that names and types still work while a line is half typed.
 * Xtext's own recovery leaves holes in the tree, and often loses the rest of the file. Every offset stays as it was.
 */
final class Mending {
    private static final int MOST_MISTAKES = 12;
    private static final int NO_ERROR = Integer.MAX_VALUE;

    private record Attempt(String text, int error) {
        Attempt(String text) {
            this(text, source(Path.of(""), text).map(Attempt::errorIn).orElse(0));
        }

        private static int errorIn(SourceText source) {
            return ModuleSet.syntaxProblem(source).map(Problem::offset).orElse(NO_ERROR);
        }
    }

    private Mending() {}

    /** Empty for a text beyond the limits of any file. */
    static Optional<SourceText> source(Path file, String text) {
        try {
            return Optional.of(SourceText.of(file, text));
        } catch (SourceException tooLargeOrDeep) {
            return Optional.empty();
        }
    }

    static boolean parses(String text) {
        return new Attempt(text).error == NO_ERROR;
    }

    /** Empty if the text is past mending. */
    static Optional<String> mend(String text) {
        var attempt = new Attempt(text);
        for (int round = 0; round < MOST_MISTAKES && attempt.error > 0 && attempt.error != NO_ERROR; round++) {
            attempt = best(remedies(attempt));
        }
        return Optional.of(attempt).filter(last -> last.error == NO_ERROR).map(Attempt::text);
    }

    /** The first of those that let the parser get farthest. */
    private static Attempt best(List<String> texts) {
        var best = new Attempt(texts.get(0));
        for (int i = 1; i < texts.size() && best.error != NO_ERROR; i++) {
            var next = new Attempt(texts.get(i));
            best = next.error > best.error ? next : best;
        }
        return best;
    }

    /** The mildest first. A line that is cut short only stops the parser on the next, so both are suspects. */
    private static List<String> remedies(Attempt attempt) {
        String text = attempt.text;
        List<Token> code = OrdersAssistant.TYPING.code(text);
        int guilty = (int) code.stream()
                        .filter(token -> token.offset() <= attempt.error)
                        .count()
                - 1;
        Token token = code.get(guilty);
        int open = Typing.depth(code, text.length());
        var remedies = new ArrayList<String>();
        if (open > 0 && guilty == code.size() - 1) {
            remedies.add(text + "\n" + "}".repeat(open));
        }
        if (guilty > 0 && token.startsLine()) {
            int end = code.get(guilty - 1).end();
            if (open > 0 && token.gap() == 0) {
                remedies.add(text.substring(0, end) + "}" + text.substring(end + 1));
            }
            remedies.add(withoutLine(text, code, guilty - 1));
        }
        remedies.add(withoutLine(text, code, guilty));
        remedies.add(blank(text, token.offset(), token.end()));
        remedies.removeIf(text::equals);
        return remedies;
    }

    /** Blanks a token's line with any block that it opens, but spares the braces that close earlier blocks. */
    private static String withoutLine(String text, List<Token> code, int index) {
        int first = index;
        while (!code.get(first).startsLine() && !code.get(first - 1).is("}")) {
            first--;
        }
        int depth = 0;
        int end = first;
        while (end < code.size()
                && depth + code.get(end).braces() >= 0
                && (end == first || depth > 0 || !code.get(end).startsLine())) {
            depth += code.get(end++).braces();
        }
        return end == first
                ? text
                : blank(text, code.get(first).offset(), code.get(end - 1).end());
    }

    private static String blank(String text, int start, int end) {
        return text.substring(0, start) + " ".repeat(end - start) + text.substring(end);
    }
}
