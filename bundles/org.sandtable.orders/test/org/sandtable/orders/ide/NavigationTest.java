package org.sandtable.orders.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;
import org.sandtable.orders.OrdersLanguage;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.OutlineEntry;
import org.sandtable.scenario.edit.Mention;

class NavigationTest {
    @Test
    void aHoverGivesTheHeadingAndTheDocumentation() {
        var answer = new Desk("opponent o\nimport toy.view\nfun cho¦ose(ref s: byte): bool { return true }");
        assertThat(answer.hover())
                .isEqualTo(new Explanation("fun choose(ref s: byte): bool", "Picks a square, or resigns.\n\nIn o"));
        assertThat(new Desk("module m\nimport toy.v¦iew").hover().text()).isEqualTo("What a seat knows.");
        assertThat(new Desk("module m\nimport toy.board\nvar a: byte[¦SQUARES]")
                        .hover()
                        .heading())
                .endsWith("= 10 * 10  // 100");
        assertThat(Desk.inFunction("for ¦unit in army { }").hover().heading()).isEqualTo("unit: Unit");
        assertThat(Desk.inFunction("¦while true { }").hover().text()).startsWith("Repeats");
    }

    @Test
    void everyKeywordOfTheGrammarIsExplained() {
        assertThat(GrammarUtil.getAllKeywords(
                        OrdersLanguage.service(IGrammarAccess.class).getGrammar()))
                .filteredOn(word -> word.matches("[a-zA-Z]+"))
                .isNotEmpty()
                .allMatch(word -> Descriptions.keyword(word).isPresent());
    }

    @Test
    void aDefinitionIsFoundInABuiltInModulePastASyntaxError() {
        assertThat(Desk.inFunction("let a = * 2\narmy[0].¦at = 1").symbol().definition())
                .extracting(Mention::file, Mention::builtIn, Mention::line)
                .containsExactly("toy.view", true, 5);
    }

    @Test
    void theUsesOfABuiltInNameIncludeTheGamesOwn() {
        assertThat(Desk.inFunction("¦army[0].at = 1").symbol().uses())
                .extracting(use -> use.file() + ":" + use.line())
                .containsExactly("1.orders:4", "toy.view:12");
    }

    @Test
    void theOutlineSurvivesAMissingBrace() {
        var desk = new Desk(
                "module m\nrecord R { a: int }\nfun f() {\n    if true {\n}\n\n/// Next.\nfun g(): int { return 1 }");
        List<OutlineEntry> outline = desk.assistant().outline();
        assertThat(outline).extracting(entry -> entry.label() + entry.detail()).containsExactly("R", "f()", "g(): int");
        assertThat(outline.get(0).children()).extracting(OutlineEntry::label).containsExactly("a");
    }
}
