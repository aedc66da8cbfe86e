package org.sandtable.scenario.syntax;

import com.google.inject.Inject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.ide.editor.contentassist.antlr.FollowElementComputer;
import org.eclipse.xtext.ide.editor.contentassist.antlr.IContentAssistParser;

/** Asks the completion parser what may follow a text, so that messages cannot drift away from the grammar. */
class Expectations {
    @Inject
    private IContentAssistParser parser;

    @Inject
    private FollowElementComputer follow;

    /** Keywords in quotes, and descriptions such as "a number". */
    List<String> after(String text) {
        var expected = new LinkedHashSet<String>();
        follow.computeFollowElements(parser.getFollowElements(text + "\n", true), element -> describe(element)
                .ifPresent(expected::add));
        return List.copyOf(expected);
    }

    private static Optional<String> describe(AbstractElement element) {
        Optional<String> asPartOfValue =
                describeRule(GrammarUtil.containingRule(element).getName());
        if (asPartOfValue.isPresent()) {
            return asPartOfValue;
        }
        if (element instanceof Keyword keyword) {
            return Optional.of(Wording.quote(keyword.getValue()));
        }
        return element instanceof RuleCall call ? describeRule(call.getRule().getName()) : Optional.empty();
    }

    private static Optional<String> describeRule(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "INT", "Signed" -> "a number";
                    case "STRING", "Prose" -> "text in quotes";
                    case "Name" -> "a name";
                    case "Rank" -> "a rank";
                    case "UnitType" -> "a unit type";
                    default -> null;
                });
    }
}
