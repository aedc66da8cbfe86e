package org.sandtable.orders;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.Token;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;

/** Turns the parser's complaints into advice. A message's data is the offset and length of the guilty token. */
public class SyntaxMessages extends SyntaxErrorMessageProvider {
    private static final int LONGEST_QUOTED = 30;
    private static final Set<String> RESERVED = Set.of(("import private var const given let ref enum fun asm if then "
                    + "else when while for in downto return break continue seat emit consider believe or and not true "
                    + "false addressOf length bool byte word int string")
            .split(" "));

    /** What people write out of habit from other languages. */
    private static final Map<String, String> HABITS = Map.of(
            ";", "Orders needs no semicolons",
            "!", "Write 'not' rather than '!'",
            "&", "Write 'and' rather than '&&'",
            "|", "Write 'or' rather than '||'",
            "'", "Single quotes hold one character, as in 'A'; text takes double quotes",
            "?", "Write a choice as 'if … then … else …'");

    @Override
    public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
        var cause = context.getRecognitionException();
        if (cause == null || !(cause.token instanceof CommonToken token)) {
            return new SyntaxErrorMessage("This is not Orders", Mistake.SYNTAX.code());
        }
        Optional<String> expected = cause instanceof MismatchedTokenException mismatch && mismatch.expecting >= 0
                ? Optional.of(describe(context.getTokenNames()[mismatch.expecting]))
                : Optional.empty();
        if (token.getType() == Token.EOF) {
            return new SyntaxErrorMessage(
                    "The file ends too soon"
                            + expected.map(what -> "; expected " + what).orElse(""),
                    Mistake.SYNTAX.code(),
                    new String[] {Integer.toString(Integer.MAX_VALUE), "0"});
        }
        String[] place = {
            Integer.toString(token.getStartIndex()),
            Integer.toString(token.getText().length())
        };
        return new SyntaxErrorMessage(explain(token, expected), Mistake.SYNTAX.code(), place);
    }

    @Override
    public SyntaxErrorMessage getSyntaxErrorMessage(IValueConverterErrorContext context) {
        return new SyntaxErrorMessage("In text, write a backslash as \\\\ and a quote as \\\"", Mistake.SYNTAX.code());
    }

    private static String explain(CommonToken token, Optional<String> expected) {
        String text = token.getText();
        if (text.startsWith("\"") && (text.length() == 1 || !text.endsWith("\""))) {
            return "This text has no closing quote";
        }
        if (HABITS.containsKey(text)) {
            return HABITS.get(text);
        }
        if (text.equals("=") && expected.filter("'{'"::equals).isPresent()) {
            return "Compare with '==', not '='";
        }
        String found = "'" + text.substring(0, Math.min(text.length(), LONGEST_QUOTED)) + "'";
        String complaint = expected.map(what -> "Expected " + what + ", but found " + found)
                .orElse("Did not expect " + found + " here");
        return complaint + (RESERVED.contains(text) ? " (a word of the language, which cannot be a name)" : "");
    }

    private static String describe(String tokenName) {
        return tokenName.equals("RULE_ID") ? "a name" : tokenName;
    }
}
