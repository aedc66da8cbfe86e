package org.sandtable.scenario.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.junit.jupiter.api.Test;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.scenario.ScenarioFolder;

class PhraseTest {
    private static final String GAME = "format 1\ngame wargame\n";
    private static final Phrase STRENGTH = new Phrase("strength", Literals.UNIT__STRENGTH);
    private static final Phrase ENTRY = new Phrase("enters turn", Literals.UNIT__ENTRY_TURN);
    private static final Phrase BASE = new Phrase("base blue", Literals.WARGAME__BLUE_BASE);
    private static final Phrase TITLE = new Phrase("title", Literals.GAME__TITLE);

    private static String edited(String file, String text, Function<EObject, List<Replacement>> change) {
        var files = file.endsWith(".game") ? Map.of(file, text) : Map.of(file, text, "a.game", GAME);
        var resource = ScenarioFolder.load(Path.of("unsaved"), files).resource(file);
        return new Edit("", change.apply(resource.orElseThrow().getContents().get(0))).applyTo(file, text);
    }

    private static String game(String settings, Function<EObject, List<Replacement>> change) {
        return edited("a.game", GAME + settings, change).substring(GAME.length());
    }

    private static String firstUnit(String units, Function<EObject, List<Replacement>> change) {
        String army = "army blue \"A\"\n";
        return edited(
                        "a.forces",
                        army + units,
                        root -> change.apply(root.eContents().get(0)))
                .substring(army.length());
    }

    @Test
    void aSettingIsChangedInPlace() {
        assertThat(game("TITLE  \"A\" // short\n", game -> TITLE.setBelow(game, "\"Long\"")))
                .isEqualTo("TITLE  \"Long\" // short\n");
    }

    @Test
    void aNewSettingGoesBelowTheLastAndItsComment() {
        assertThat(game("palette\n    0 1 // dark\n\n// end\n", game -> BASE.setBelow(game, "[1, 2]")))
                .isEqualTo("palette\n    0 1 // dark\nbase blue [1, 2]\n\n// end\n");
    }

    @Test
    void aRemovedSettingTakesItsLineButNotItsComments() {
        assertThat(game("base blue [1, 2]\ntitle \"A\"\n", BASE::remove)).isEqualTo("title \"A\"\n");
        assertThat(game("title \"A\"\nplayer red", TITLE::remove)).isEqualTo("player red");
        assertThat(game("base // home\nblue [1, 2] // south\n", BASE::remove)).isEqualTo("// home\n // south\n");
    }

    @Test
    void aValueThatIsTheSameOrAbsentChangesNothing() {
        game("title \"A\"", game -> {
            assertThat(TITLE.setBelow(game, "\"A\"")).isEmpty();
            assertThat(BASE.remove(game)).isEmpty();
            return List.of();
        });
    }

    @Test
    void aNewPhraseCanFollowAnotherFeature() {
        var winner = new Phrase("winner", Literals.WARGAME__LAST_TURN_WINNER);
        assertThat(game("last turn 9 player red", game -> winner.setAfter(game, Literals.WARGAME__LAST_TURN, "red")))
                .isEqualTo("last turn 9 winner red player red");
    }

    @Test
    void settingARepeatedAttributeLeavesOne() {
        assertThat(firstUnit("unit \"a\" GI strength 1 move 2 strength 3\n", unit -> STRENGTH.set(unit, "10")))
                .isEqualTo("unit \"a\" GI strength 10 move 2\n");
    }

    @Test
    void aShorterValueIsPaddedAndALongerOneWidensItsColumn() {
        String narrow = "unit \"a\" GI strength 9 move 2\nunit \"b\" GI strength 8 move 3\n";
        String wide = "unit \"a\" GI strength 10 move 2\nunit \"b\" GI strength 8  move 3\n";
        assertThat(firstUnit(narrow, unit -> STRENGTH.set(unit, "10"))).isEqualTo(wide);
        assertThat(firstUnit(wide, unit -> STRENGTH.set(unit, "7")))
                .isEqualTo("unit \"a\" GI strength 7  move 2\nunit \"b\" GI strength 8  move 3\n");
    }

    @Test
    void linesThatAgreeByChanceAreLeftAlone() {
        String others = "unit \"b\" GI strength 8 move 3\nunit \"long\" GI strength 8 move 3\n";
        assertThat(firstUnit("unit \"a\" GI strength 9 move 2\n" + others, unit -> STRENGTH.set(unit, "10")))
                .isEqualTo("unit \"a\" GI strength 10 move 2\n" + others);
    }

    @Test
    void anAddedPhraseJoinsItsColumnAndLeavesNoTraceWhenRemoved() {
        String others = "unit \"b\" GI move 10 enters turn 2\nunit \"c\" GI move 1  enters turn 3\n";
        String without = "unit \"a\" GI move 2 // late\n" + others;
        String with = "unit \"a\" GI move 2  enters turn 4 // late\n" + others;
        assertThat(firstUnit(without, unit -> ENTRY.set(unit, "4"))).isEqualTo(with);
        assertThat(firstUnit(with, ENTRY::remove)).isEqualTo(without);
    }
}
