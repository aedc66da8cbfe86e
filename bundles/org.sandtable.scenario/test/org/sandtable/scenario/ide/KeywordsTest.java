package org.sandtable.scenario.ide;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.TerminalRule;
import org.junit.jupiter.api.Test;
import org.sandtable.scenario.ScenarioLanguage;

class KeywordsTest {
    @Test
    void everyKeywordOfTheGrammarIsExplained() {
        var grammar = ScenarioLanguage.service(IGrammarAccess.class).getGrammar();
        assertThat(EcoreUtil2.getAllContentsOfType(grammar, Keyword.class).stream()
                        .filter(keyword -> !(GrammarUtil.containingRule(keyword) instanceof TerminalRule))
                        .filter(Keywords::isWord))
                .isNotEmpty()
                .filteredOn(keyword -> Keywords.entry(keyword).isEmpty())
                .extracting(Keyword::getValue)
                .isEmpty();
    }
}
