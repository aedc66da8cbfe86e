package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.Proposal;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.assist.Thumbnail;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.Mention;
import org.sandtable.scenario.ide.ScenarioAssistant;

/** A bar in a text marks the caret. */
class AssistantTest {
    private static final String UNIT = "unit \"Rifles\" GI icon blue_tank strength 9 move 4 at [5, 9]";

    private static final ScenarioAssistant.Opponents OPPONENTS = new ScenarioAssistant.Opponents() {
        @Override
        public Set<String> names() {
            return Set.of("classic");
        }

        @Override
        public Optional<Symbol> find(String name, Mention mention) {
            return Optional.empty();
        }
    };

    private record Caret(Assistant assistant, int offset) {
        List<String> proposals() {
            return assistant.proposals(offset).stream().map(Proposal::label).toList();
        }

        Explanation hover() {
            return assistant.explain(offset).orElseThrow();
        }
    }

    static Assistant assistant(Sample sample, String file) {
        return ScenarioAssistant.of(sample.load(), file, OPPONENTS).orElseThrow();
    }

    private static Caret caret(Sample sample, String file) {
        return new Caret(
                assistant(sample.change(file, "|", ""), file),
                sample.files().get(file).indexOf('|'));
    }

    private static Caret adding(String file, String line) {
        return caret(Sample.wargame().add(file, line), file);
    }

    @Test
    void aUnitIsOfferedWhatItLacksInWholePhrases() {
        assertThat(adding("blue.forces", UNIT + " |").proposals())
                .containsExactlyInAnyOrder("range", "enters turn", "aggression", "holds", "waits until turn", "unit");
        assertThat(adding("blue.forces", UNIT + " AG|").proposals()).containsExactly("aggression");
    }

    @Test
    void namesAreOfferedByKindAndSide() {
        assertThat(adding("blue.forces", "unit \"A\" GI icon |").proposals()).containsExactly("blue_tank");
        assertThat(adding("red.forces", "unit \"A\" GI icon ta|").proposals()).containsExactly("red_tank");
        assertThat(caret(Sample.wargame().change("a.map", "red_town", "town|"), "a.map")
                        .proposals())
                .containsExactly("red_town", "blue_town");
        assertThat(adding("a.game", "opponent |").proposals()).containsExactly("classic");
        assertThat(adding("blue.forces", "unit \"A\" A|").proposals()).containsExactlyInAnyOrder("AI", "AR", "AC");
    }

    @Test
    void aGameIsOfferedOnlyItsOwnSettingsAndTheirValues() {
        assertThat(adding("a.game", "|").proposals())
                .contains("last turn", "palette")
                .doesNotContain("title", "board");
        assertThat(adding("a.game", "obstructions |").proposals()).containsExactlyInAnyOrder("clearable", "permanent");
        assertThat(adding("a.game", "player |").proposals()).containsExactlyInAnyOrder("blue", "red");
        assertThat(caret(Sample.stratego().add("a.game", "rank spy count 1\nra|"), "a.game")
                        .proposals())
                .containsExactly("rank");
        assertThat(caret(Sample.stratego().add("a.setups", "row ma|"), "a.setups")
                        .proposals())
                .containsExactly("marshal", "major");
        assertThat(caret(Sample.wargame().with("b.forces", "|"), "b.forces").proposals())
                .containsExactly("army");
    }

    @Test
    void nothingIsOfferedInCommentsOrQuotes() {
        assertThat(adding("a.game", "// pal|").proposals()).isEmpty();
        assertThat(adding("a.game", "briefing \"a pal|").proposals()).isEmpty();
    }

    @Test
    void anIconsNameShowsItsPictureInThePalettesColours() {
        Explanation hover =
                adding("blue.forces", UNIT.replace("blue_", "blue|_")).hover();
        assertThat(hover.heading()).isEqualTo("unit 1 blue_tank");
        Thumbnail picture = hover.picture().orElseThrow();
        assertThat(picture.pixels().width()).isEqualTo(14);
        assertThat(picture.colours().get(picture.pixels().pixel(0, 0))).isEqualTo(0xFFFFFF);
    }

    @Test
    void aSquareTellsOfItsTerrain() {
        assertThat(caret(Sample.wargame().change("a.map", "~=~", "~|=~"), "a.map")
                        .hover()
                        .heading())
                .isEqualTo("[5, 6] bridge");
        assertThat(adding("blue.forces", UNIT.replace("9]", "|6]").replace("[5", "[1"))
                        .hover()
                        .text())
                .contains("boats only");
    }

    @Test
    void aKeywordIsExplainedByItsPhrase() {
        assertThat(adding("a.game", "first mo|ve red").hover().text()).isEqualTo("The side that moves first.");
        assertThat(adding("blue.forces", UNIT.replace("move", "mo|ve")).hover().text())
                .contains("movement points");
    }

    @Test
    void aUseLeadsToItsDefinitionInAnotherFile() {
        Caret caret = adding("blue.forces", UNIT.replace("blue_tank", "blue_tank|"));
        Symbol icon = caret.assistant().symbolAt(caret.offset()).orElseThrow();
        assertThat(icon.definition())
                .extracting(Mention::file, Mention::lineText)
                .containsExactly("a.icons", "unit 1 blue_tank");
        assertThat(icon.uses()).hasSize(2);
    }

    @Test
    void theOutlineListsWhatAFileHolds() {
        assertThat(outline("blue.forces")).containsExactly("1st Armoured AR 12 at [4, 9]");
        assertThat(outline("a.map")).containsExactly("clear .", "water ~", "bridge =", "red_town T");
        assertThat(outline("a.game")).containsExactly("format 1", "game wargame", "title \"Test\"");
        assertThat(outline("a.icons")).startsWith("blue_tank unit 1").hasSize(12);
    }

    private static Stream<String> outline(String file) {
        return assistant(Sample.wargame(), file).outline().stream().map(entry -> entry.label() + " " + entry.detail());
    }

    private static String formatted(String file, String text) throws EditRefused {
        return assistant(Sample.wargame().with(file, text), file).format().applyTo(file, text);
    }

    @Test
    void unitsAreSetInColumnsAndKeepTheirCommentsAndLineEnds() throws EditRefused {
        String before = """

                 army   blue "A"\t


                unit "Guards" GI icon a strength 12 at [ 4,9 ]   // the best
                  unit "I" AR icon tank strength 9 at [1, 1]
                \trange 1""";
        String after = """
                army blue "A"

                unit "Guards" GI icon a    strength 12 at [4, 9]   // the best
                unit "I"      AR icon tank strength 9  at [1, 1]
                    range 1
                """;
        assertThat(formatted("b.forces", before)).isEqualTo(after);
        assertThat(formatted("b.forces", before.replace("\n", "\r\n"))).isEqualTo(after.replace("\n", "\r\n"));
    }

    @Test
    void rowsAreIndentedAndASetUpLooksLikeTheBoard() throws EditRefused {
        assertThat(formatted("b.setups", "setup \"A\"\nrow 10 . B\nrow F 2 .\n"))
                .isEqualTo("setup \"A\"\n    row 10 .  B\n    row F  2  .\n");
        assertThat(formatted("b.icons", "terrain 1  a modifier + 1\n\"0\"\n"))
                .isEqualTo("terrain 1 a modifier +1\n    \"0\"\n");
    }

    @Test
    void aBrokenFileIsNotFormatted() {
        assertThatThrownBy(() -> formatted("b.forces", "army blue [")).isInstanceOf(EditRefused.class);
    }
}
