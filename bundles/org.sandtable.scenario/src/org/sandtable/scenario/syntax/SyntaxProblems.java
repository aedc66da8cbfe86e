package org.sandtable.scenario.syntax;

import com.google.common.collect.Streams;
import com.google.inject.Inject;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.IParseResult;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.model.text.Suggestions;
import org.sandtable.scenario.FileKind;
import org.sandtable.scenario.Rule;

/**
 * Says in plain words why a file does not parse. Only the first fault of its structure is reported, since what a parser
 * makes of the rest is guesswork.
 */
public class SyntaxProblems {
    private static final int FORMAT = 1;
    private static final Pattern CLOSED_QUOTATION =
            Pattern.compile("\"{3}.*\"{3}|\"(?:[^\"\\\\]|\\\\.)*+\"", Pattern.DOTALL);

    @Inject
    private Expectations expectations;

    public List<Problem> find(FileKind kind, SourceText source, IParseResult result) {
        var file = new Tokens(source, result);
        return heading(kind, file)
                .or(() -> structure(file, result))
                .map(List::of)
                .orElseGet(() -> Streams.stream(result.getSyntaxErrors())
                        .map(node -> file.error(
                                node,
                                Rule.BAD_VALUE,
                                node.getSyntaxErrorMessage().getMessage()))
                        .toList());
    }

    /** The first words decide which of the grammar's documents a file is, so they must suit its extension. */
    private static Optional<Problem> heading(FileKind kind, Tokens file) {
        if (kind == FileKind.ICONS && file.tokens().isEmpty()) {
            return Optional.empty();
        }
        if (!kind.openers().contains(file.word(0))) {
            List<String> expected = kind.openers().stream().map(Wording::quote).toList();
            return misplaced(kind, file).or(() -> Optional.of(unexpected(file, 0, expected)));
        }
        return kind == FileKind.GAME ? gameHeading(file) : Optional.empty();
    }

    private static Optional<Problem> misplaced(FileKind kind, Tokens file) {
        // An army that lacks its first line starts with 'unit', as icons do.
        boolean headlessArmy = kind == FileKind.FORCES && file.word(0).equals("unit");
        return Arrays.stream(FileKind.values())
                .filter(other -> !headlessArmy && other.openers().contains(file.word(0)))
                .findFirst()
                .map(other -> "This belongs in a *" + other.extension() + " file")
                .map(message -> file.error(file.tokens().get(0), Rule.WRONG_KIND_OF_FILE, message));
    }

    private static Optional<Problem> gameHeading(Tokens file) {
        if (!file.word(1).matches("[1-9]\\d{0,8}")) {
            return Optional.of(unexpected(file, 1, List.of("the format's version, " + FORMAT)));
        }
        if (Integer.parseInt(file.word(1)) > FORMAT) {
            String message = "This scenario is in format " + file.word(1)
                    + ", which needs a newer Sandtable; this one reads format " + FORMAT;
            return Optional.of(file.error(file.tokens().get(1), Rule.NEWER_FORMAT, message));
        }
        if (!file.word(2).equals("game")) {
            return Optional.of(unexpected(file, 2, List.of("'game'")));
        }
        if (!file.word(3).matches("stratego|wargame")) {
            return Optional.of(unexpected(file, 3, List.of("'stratego'", "'wargame'")));
        }
        return Optional.empty();
    }

    /** An unclosed quote comes first if the parser got that far, since it swallows what should have followed. */
    private Optional<Problem> structure(Tokens file, IParseResult result) {
        Optional<Integer> stop = Streams.stream(result.getSyntaxErrors())
                .filter(node -> !SyntaxFaults.isBadValue(node))
                .map(SyntaxFaults::offsetOf)
                .min(Comparator.naturalOrder());
        return file.tokens().stream()
                .filter(token -> token.getText().startsWith("\"")
                        && !CLOSED_QUOTATION.matcher(token.getText()).matches())
                .findFirst()
                .filter(token -> token.getOffset() <= stop.orElse(Integer.MAX_VALUE))
                .map(token -> file.error(token, Rule.SYNTAX, "This text has no closing quote"))
                .or(() -> stop.map(file::indexAt).map(index -> unexpected(file, index, expectedAt(file, index))));
    }

    /** Inside a value of several tokens, what is expected is the value, so this looks back to its start. */
    private List<String> expectedAt(Tokens file, int index) {
        String before =
                file.source().text().substring(0, file.tokens().get(index - 1).getEndOffset());
        List<String> expected = expectations.after(before);
        return expected.isEmpty() && index > 1 ? expectedAt(file, index - 1) : expected;
    }

    private static Problem unexpected(Tokens file, int index, List<String> expected) {
        String wanted = "Expected " + Wording.list(expected, "or");
        if (index >= file.tokens().size()) {
            String message = wanted + ", but the file ends";
            return index == 0
                    ? file.source().error(0, 0, Rule.SYNTAX.code(), message)
                    : file.error(file.tokens().get(index - 1), Rule.SYNTAX, message);
        }
        INode token = file.tokens().get(index);
        String found = Wording.quote(token.getText());
        String message = Suggestions.likely(found, expected)
                .filter(keyword -> token.getLength() > 2)
                .map(keyword -> "Unexpected " + found + "; did you mean " + keyword + "?")
                .orElse(wanted + ", but found " + found);
        return file.error(token, Rule.SYNTAX, message);
    }

    /** A file's tokens, without spaces and comments. The lexer hides an unclosed triple quote, which is kept. */
    private record Tokens(SourceText source, List<ILeafNode> tokens) {
        Tokens(SourceText source, IParseResult result) {
            this(
                    source,
                    Streams.stream(result.getRootNode().getLeafNodes())
                            .filter(leaf -> !leaf.isHidden() || leaf.getText().startsWith("\""))
                            .filter(leaf -> leaf.getLength() > 0)
                            .toList());
        }

        /** In small letters; empty beyond the end. */
        String word(int index) {
            return index < tokens.size() ? tokens.get(index).getText().toLowerCase(Locale.ROOT) : "";
        }

        int indexAt(int offset) {
            return (int) tokens.stream()
                    .takeWhile(token -> token.getOffset() < offset)
                    .count();
        }

        Problem error(INode node, Rule rule, String message) {
            return source.error(node.getOffset(), node.getLength(), rule.code(), message);
        }
    }
}
