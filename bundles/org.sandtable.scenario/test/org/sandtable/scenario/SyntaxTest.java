package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.model.Artwork;
import org.sandtable.model.Document;
import org.sandtable.model.Side;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;

class SyntaxTest {
    private static final List<String> DEBRIS =
            List.of("", "\"", "\"\"\"", "[", "0", "99999999999", "2147483647", "-", "row", "\\", "é😀", "\n", ".");

    static Stream<UnaryOperator<String>> habits() {
        return Stream.of(
                text -> "\uFEFF" + text.replace("\n", "\r\n"),
                text -> "\n\n" + text.replace("\n", " \t\n\n"),
                text -> text.replace("\n", " // a \"note\" [\n") + "// no line end",
                text -> outsideQuotes(text, part -> part.replace(' ', '\t').toUpperCase(Locale.ROOT)),
                text -> outsideQuotes(text, part -> part.toLowerCase(Locale.ROOT)));
    }

    private static String outsideQuotes(String text, UnaryOperator<String> change) {
        String[] parts = text.split("\"", -1);
        for (int i = 0; i < parts.length; i += 2) {
            parts[i] = change.apply(parts[i]);
        }
        return String.join("\"", parts);
    }

    /** The model, with the names of art in one case. */
    private static List<EObject> modelOf(Sample sample) {
        Scenario scenario = sample.as(Scenario.class);
        scenario.artworks(Artwork.class)
                .forEach(art -> art.setName(art.getName().toLowerCase(Locale.ROOT)));
        return scenario.documents(Document.class).map(EObject.class::cast).toList();
    }

    @ParameterizedTest
    @MethodSource("habits")
    void filesAsPeopleSaveThemGiveTheSameModel(UnaryOperator<String> habit) {
        for (Sample clean : List.of(Sample.stratego(), Sample.wargame())) {
            assertThat(new EcoreUtil.EqualityHelper().equals(modelOf(clean), modelOf(clean.changeAll(habit))))
                    .isTrue();
        }
    }

    @Test
    void everyKeywordCanBeAName() {
        var grammar = ScenarioLanguage.service(IGrammarAccess.class).getGrammar();
        List<String> words = GrammarUtil.getAllKeywords(grammar).stream()
                .filter(keyword -> Character.isLetter(keyword.charAt(0)))
                .toList();
        assertThat(words).contains("water", "two-square");
        var sample = Sample.wargame().add("a.game", "splash Picture");
        for (String word : words) {
            sample = sample.add("a.icons", Sample.art("picture " + word, 1, 1));
        }
        assertThat(sample.as(Scenario.class).game().getSplash().getName()).isEqualTo("picture");
    }

    @Test
    void aNameMayHaveAccentsAndHyphensAndIsFoundInAnyCase() {
        Sample.wargame()
                .change("a.icons", "blue_tank", "Char-léger")
                .change("blue.forces", "blue_tank", "char-LÉGER")
                .isSound();
    }

    @Test
    void attributesComeInAnyOrder() {
        var shuffled = Sample.wargame()
                .change(
                        "blue.forces",
                        "icon blue_tank strength 12 move 6 at [4, 9]",
                        "at[4,9] move 6\nstrength 12 icon blue_tank");
        assertThat(shuffled.as(WargameScenario.class).units(Side.BLUE))
                .isEqualTo(Sample.wargame().as(WargameScenario.class).units(Side.BLUE));
    }

    @Test
    void aBriefingIsJoinedIntoParagraphs() {
        var sample = Sample.wargame()
                .add("a.game", "briefing \"\"\"\r\n  Take \"the\r\n  town\".\r\n \r\n\r\n  // Now.\r\n\"\"\"");
        assertThat(sample.as(Scenario.class).briefing()).isEqualTo("Take \"the town\".\n// Now.");
    }

    @Test
    void quotesAndBackslashesAreEscaped() {
        assertThat(Sample.wargame()
                        .change("a.game", "Test", "\\\"A\\\" \\\\ B")
                        .as(Scenario.class)
                        .title())
                .isEqualTo("\"A\" \\ B");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Square | [4, 9]
            Cost | water
            Cost | impassable
            Cost | 3
            Signed | +3
            Signed | -2
            Rank | 10
            Rank | B
            UnitType | AR
            Chance | 1 in 3
            OnOrOff | off
            STRING | "a \\"b\\" \\\\"
            Prose | "One paragraph."
            """)
    void aValueIsWrittenAsItIsRead(String rule, String text) {
        var values = ScenarioLanguage.service(IValueConverterService.class);
        assertThat(values.toString(values.toValue(text, rule, null), rule)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            blue.forces | strength    | strenght   | strenght | Unexpected 'strenght'; did you mean 'strength'?
            blue.forces | strength 12 | strength x | x        | Expected a number, but found 'x'
            blue.forces | move 6      | move -6    | -        | Expected a number, but found '-'
            blue.forces | AR          | ``         | icon     | Expected a unit type, but found 'icon'
            blue.forces | [4, 9]      | [4 9]      | 9        | Expected a square such as [4, 9], but found '9'
            blue.forces | [4, 9]      | [4, 9      | 9        | Expected a square such as [4, 9], but the file ends
            blue.forces | [4, 9]      | ``         | at       | Expected a square such as [4, 9], but the file ends
            blue.forces | [4, 9]      | 4, 9       | 4        | Expected a square such as [4, 9], but found '4'
            blue.forces | "Allies"    | Allies     | Allies   | Expected text in quotes, but found 'Allies'
            blue.forces | "Allies"    | "Allies    | "Allies  | This text has no closing quote
            blue.forces | army blue   | army green | green    | Expected 'blue' or 'red', but found 'green'
            blue.forces | army blue "Allies" | ``  | unit     | Expected 'army', but found 'unit'
            a.game      | wargame     | chess      | chess    | Expected 'stratego' or 'wargame', but found 'chess'
            a.game      | format 1    | format 0   | 0        | Expected the format's version, 1, but found '0'
            a.game      | title       | titel      | titel    | Unexpected 'titel'; did you mean 'title'?
            a.icons     | unit 11     | unti 11    | unti     | Unexpected 'unti'; did you mean 'unit'?
            a.icons     | blue_tank   | 7          | 7        | Expected a name, but found '7'
            a.icons     | cost 2      | cost x     | x   | Expected a number, 'impassable' or 'water', but found 'x'
            a.map       | rows        | row        | row      | Unexpected 'row'; did you mean 'rows'?
            """)
    void aSyntaxErrorSpeaksPlainly(String file, String old, String slip, String underlined, String message) {
        assertThat(Sample.wargame()
                        .change(file, old, slip)
                        .hasError(Rule.SYNTAX, underlined)
                        .message())
                .isEqualTo(message);
    }

    @Test
    void anUnclosedBriefingIsNamed() {
        assertThat(Sample.wargame()
                        .add("a.game", "briefing \"\"\"Go")
                        .hasError(Rule.SYNTAX, "\"\"\"Go\n")
                        .message())
                .isEqualTo("This text has no closing quote");
    }

    @Test
    void onlyAnIconsFileMayBeEmpty() {
        Sample.wargame().with("b.icons", "").with("c.icons", "// none yet").isSound();
        assertThat(Sample.wargame().with("a.map", "").hasError(Rule.SYNTAX, "").message())
                .isEqualTo("Expected 'legend', but the file ends");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            blue.forces | AR          | TK                   | TK
            blue.forces | strength 12 | strength 99999999999 | 99999999999
            blue.forces | [4, 9]      | [4, 99999999999]     | [4, 99999999999]
            a.icons     | cost 2      | cost 8               | 8
            a.game      | title       | replacements chance 2 in 3 title | 2 in 3
            """)
    void aBadValueIsUnderlined(String file, String old, String slip, String underlined) {
        Sample.wargame().change(file, old, slip).hasError(Rule.BAD_VALUE, underlined);
    }

    @Test
    void anUnknownRankSuggestsTheNearest() {
        assertThat(Sample.stratego()
                        .change("a.setups", "10", "marshall")
                        .hasError(Rule.BAD_VALUE, "marshall")
                        .message())
                .endsWith("did you mean 'marshal'?");
        Sample.stratego().change("a.setups", "10", "11").hasError(Rule.BAD_VALUE, "11");
    }

    @Property(seed = "7", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void aSpoiltFileGivesProblemsWithinItsTextAndNeverAnException(
            @ForAll boolean wargame,
            @ForAll @IntRange(max = 4) int fileIndex,
            @ForAll @IntRange(max = 400) int place,
            @ForAll @IntRange(max = 12) int cut,
            @ForAll @IntRange(max = 12) int debris) {
        Sample sample = wargame
                ? Sample.wargame().add("a.game", "last turn 9 winner red base red [1, 1] replacements chance 1 in 2")
                : Sample.stratego().add("a.game", "board 10 by 10 lakes [3, 5] to [4, 6] setup rows 4 rank 2 count 8");
        List<String> names = sample.files().keySet().stream().sorted().toList();
        String name = names.get(fileIndex % names.size());
        String text = sample.files().get(name);
        int start = place % text.length();
        Sample spoilt = sample.with(
                name,
                text.substring(0, start) + DEBRIS.get(debris) + text.substring(Math.min(start + cut, text.length())));
        assertThat(spoilt.load().problems()).allSatisfy(problem -> {
            assertThat(problem.message())
                    .doesNotContainPattern("Exception|RULE_|mismatched|viable|EOF|null|is missing|Expected ,|\n");
            assertThat(problem.offset() + problem.length())
                    .isBetween(
                            0,
                            spoilt.files()
                                    .get(problem.file().getFileName().toString())
                                    .length());
        });
    }
}
