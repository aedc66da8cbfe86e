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
        int offset = token.getType() == Token.EOF ? Integer.MAX_VALUE : token.getStartIndex();
        return new SyntaxErrorMessage(
                context.getDefaultMessage(), Rule.SYNTAX.code(), new String[] {Integer.toString(offset)});
    }

    @Override
    public SyntaxErrorMessage getSyntaxErrorMessage(IValueConverterErrorContext context) {
        return new SyntaxErrorMessage(context.getDefaultMessage(), Rule.BAD_VALUE.code());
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
