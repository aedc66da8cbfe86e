package org.sandtable.scenario.syntax;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.ide.editor.contentassist.antlr.FollowElementComputer;
import org.eclipse.xtext.ide.editor.contentassist.antlr.IContentAssistParser;

/** Asks the completion parser what may follow a text, so that messages cannot drift away from the grammar. */
public class Expectations {
    @Inject
    private IContentAssistParser parser;

    @Inject
    private FollowElementComputer follow;

    /** Keywords in quotes, and descriptions such as "a number". Empty in the middle of a value such as a square. */
    List<String> after(String text) {
        return elementsAfter(text + "\n").stream()
                .filter(element -> !GrammarUtil.isDatatypeRule(GrammarUtil.containingRule(element)))
                .flatMap(element -> describe(element).stream())
                .distinct()
                .toList();
    }

    /** The parts of the grammar that could come next. */
    public List<AbstractElement> elementsAfter(String text) {
        var elements = new ArrayList<AbstractElement>();
        follow.computeFollowElements(parser.getFollowElements(text, true), elements::add);
        return elements;
    }

    private static List<String> describe(AbstractElement element) {
        if (element instanceof Keyword keyword) {
            return List.of(Wording.quote(keyword.getValue()));
        }
        return element instanceof RuleCall call ? describe(call.getRule()) : List.of();
    }

    private static List<String> describe(AbstractRule rule) {
        return switch (rule.getName()) {
            case "INT", "Signed" -> List.of("a number");
            case "STRING", "Prose" -> List.of("text in quotes");
            case "Name" -> List.of("a name");
            case "Rank" -> List.of("a rank");
            case "UnitType" -> List.of("a unit type");
            case "Square" -> List.of("a square such as [4, 9]");
            case "Chance" -> List.of("a chance such as 1 in 3");
            default ->
                GrammarUtil.isDatatypeRule(rule)
                        ? GrammarUtil.containedAbstractElements(rule).stream()
                                .flatMap(choice -> describe(choice).stream())
                                .toList()
                        : List.of();
        };
    }
}
