package org.sandtable.scenario.syntax;

import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;
import org.sandtable.scenario.Rule;

/** Notes on each syntax error what {@link SyntaxProblems} needs in order to explain it. */
public class SyntaxFaults extends SyntaxErrorMessageProvider {
    /** Xtext may hang an error on a node other than the token that stopped the parser, so its offset is kept. */
    @Override
    public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
        var cause = context.getRecognitionException();
        if (cause == null || !(cause.token instanceof CommonToken token)) {
            return new SyntaxErrorMessage(context.getDefaultMessage(), Rule.SYNTAX.code());
        }
        return stoppedAt(token.getType() == Token.EOF ? Integer.MAX_VALUE : token.getStartIndex(), context);
    }

    /** Any failure but a bad value means that the value was cut short, which at the end of a file only shows here. */
    @Override
    public SyntaxErrorMessage getSyntaxErrorMessage(IValueConverterErrorContext context) {
        return context.getValueConverterException().getCause() instanceof BadValue bad
                ? new SyntaxErrorMessage(bad.getMessage(), Rule.BAD_VALUE.code())
                : stoppedAt(Integer.MAX_VALUE, context);
    }

    private static SyntaxErrorMessage stoppedAt(int offset, IErrorContext context) {
        return new SyntaxErrorMessage(
                context.getDefaultMessage(), Rule.SYNTAX.code(), new String[] {Integer.toString(offset)});
    }

    static boolean isBadValue(INode error) {
        return Rule.BAD_VALUE.code().equals(error.getSyntaxErrorMessage().getIssueCode());
    }

    /** Where the parser stopped; beyond the text if it stopped at the end. */
    static int offsetOf(INode error) {
        String[] data = error.getSyntaxErrorMessage().getIssueData();
        return data == null ? error.getOffset() : Integer.parseInt(data[0]);
    }
}
