package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Sides;
import org.sandtable.model.Square;
import org.sandtable.scenario.edit.GameEdits;
import org.sandtable.scenario.edit.Results;
import org.sandtable.scenario.edit.Setting;
import org.sandtable.scenario.edit.StrategoEdits;
import org.sandtable.scenario.edit.WargameEdits;
import org.sandtable.scenario.edit.WargameEdits.Save;

class SettingsTest {
    private static final String GAME = "a.game";

    /** A setting, and a value other than its default. */
    private record Change<T>(Setting<T> setting, T value) {
        Desk makeOn(Desk desk) {
            Desk changed = desk.set(setting, value);
            assertThat(changed.get(setting)).as(setting.name()).isEqualTo(value);
            return changed;
        }

        Desk takeBackOn(Desk desk) {
            return setting.appliesTo(desk.scenario())
                    ? new Change<>(setting, setting.usualIn(desk.scenario())).makeOn(desk)
                    : desk;
        }
    }

    private static final List<Change<?>> STRATEGO = List.of(
            new Change<>(GameEdits.TITLE, "Ligny"),
            new Change<>(GameEdits.BRIEFING, "One.\nTwo."),
            new Change<>(GameEdits.OPPONENT, "random"),
            new Change<>(GameEdits.SPLASH, "dawn"),
            new Change<>(StrategoEdits.LAKES, Set.of(new Square(1, 5), new Square(2, 5), new Square(5, 6))),
            new Change<>(StrategoEdits.COLUMNS, 8),
            new Change<>(StrategoEdits.ROWS, 9),
            new Change<>(StrategoEdits.SETUP_ROWS, 3),
            new Change<>(StrategoEdits.commander(Side.BLUE), "Ney"),
            new Change<>(StrategoEdits.commander(Side.RED), "Picton"),
            new Change<>(StrategoEdits.SURVIVORS_FACE_UP, true),
            new Change<>(StrategoEdits.TWO_SQUARE_RULE, true),
            new Change<>(StrategoEdits.count(Rank.SCOUT), 2),
            new Change<>(StrategoEdits.name(Rank.SCOUT), "Hussar"),
            new Change<>(StrategoEdits.name(Rank.MINER), "Sapper"));

    private static final List<Change<?>> WARGAME = List.of(
            new Change<>(WargameEdits.FIRST_MOVER, Side.RED),
            new Change<>(WargameEdits.PLAYER, Side.RED),
            new Change<>(WargameEdits.OBJECTIVE_WINNERS, Sides.BOTH),
            new Change<>(WargameEdits.OBSTRUCTIONS_CLEARABLE, true),
            new Change<>(WargameEdits.HAS_LAST_TURN, true),
            new Change<>(WargameEdits.LAST_TURN, 12),
            new Change<>(WargameEdits.LAST_TURN_WINNER, Sides.RED),
            new Change<>(WargameEdits.REPLACEMENTS_CHANCE, 2),
            new Change<>(WargameEdits.REPLACEMENTS_FROM, 4),
            new Change<>(WargameEdits.REPLACEMENTS_GAIN, 1),
            new Change<>(WargameEdits.baseColumn(Side.BLUE), 2),
            new Change<>(WargameEdits.baseRow(Side.RED), 3),
            new Change<>(WargameEdits.OWN_PALETTE, true),
            new Change<>(Save.ONE_PLAYER.wanted(), true),
            new Change<>(Save.ONE_PLAYER.seed(), 7),
            new Change<>(Save.TWO_PLAYER.wanted(), true),
            new Change<>(Save.TWO_PLAYER.turn(), 5),
            new Change<>(WargameEdits.RESULTS, Results.usual().with(6, 8, new Results.Entry(9, 1))));

    private static Desk desk(String kind, String settings) {
        Sample sample = kind.equals("stratego") ? Sample.stratego() : Sample.wargame();
        return new Desk(sample.add(GAME, settings));
    }

    private static Desk makeAll(Desk desk, List<Change<?>> changes) {
        Desk changed = desk;
        for (Change<?> change : changes) {
            changed = change.makeOn(changed);
        }
        return changed;
    }

    @Test
    void strategosSettingsAreWrittenAsTheManualHasThem() {
        assertThat(makeAll(new Desk(Sample.stratego()), STRATEGO).text(GAME)).isEqualTo("""
                format 1
                game stratego
                title "Ligny"
                briefing \"""
                    One.

                    Two.
                    \"""
                opponent random
                splash dawn
                lakes [1, 5] to [2, 5], [5, 6]
                board 8 by 9
                setup rows 3
                commander blue "Ney"
                commander red "Picton"
                survivors face up
                two-square rule on
                rank scout count 2 name "Hussar"
                rank miner name "Sapper"
                """);
    }

    @Test
    void theWargamesSettingsAreWrittenAsTheManualHasThem() {
        assertThat(makeAll(new Desk(Sample.wargame()), WARGAME).text(GAME)).isEqualTo("""
                format 1
                game wargame
                title "Test"
                first move red
                player red
                objectives win for both
                obstructions clearable
                last turn 12 winner red
                replacements chance 1 in 2 from turn 4 gain 1
                base blue [2, 11]
                base red [11, 3]
                palette 0 63 7 56 8 11 29 32 36 2 20 49 34 62 54 52
                saved one-player seed 7 turn 3
                saved two-player seed 3 turn 5
                combat results
                    row 0-5 0-4 0-4 0-3 0-3 1-2 1-2 2-1 2-1
                    row 0-4 0-4 0-3 0-3 1-2 1-2 2-1 2-1 3-0
                    row 0-4 0-3 0-3 1-2 1-2 2-1 2-1 3-0 3-0
                    row 0-3 0-3 1-2 1-2 2-1 2-1 3-0 3-0 4-0
                    row 0-3 1-2 1-2 2-1 2-1 3-0 3-0 4-0 4-0
                    row 1-2 1-2 2-1 2-1 3-0 3-0 4-0 4-0 9-1
                """);
    }

    @Test
    void everySettingOfTheModelCanBeSet() {
        for (Desk desk :
                List.of(makeAll(new Desk(Sample.stratego()), STRATEGO), makeAll(new Desk(Sample.wargame()), WARGAME))) {
            var game = makeAll(desk, STRATEGO.subList(0, 4)).scenario().game();
            assertThat(game.eClass().getEAllStructuralFeatures()).allMatch(game::eIsSet);
        }
    }

    @Property(seed = "4", tries = 12)
    void commentsAndLineEndsSurviveTakingSettingsBackInAnyOrder(@ForAll boolean wargame, @ForAll long order) {
        var changes = new ArrayList<>(wargame ? WARGAME : STRATEGO);
        Desk full = makeAll(new Desk(wargame ? Sample.wargame() : Sample.stratego()), changes);
        String noted = full.text(GAME)
                .replaceAll("(?m)(?<!\"\"\"|\\.|^)$", " // note")
                .replace(" turn ", " // inside\nturn ")
                .replace("\n", "\r\n");
        Desk desk = new Desk(full.sample().with(GAME, noted));
        changes.removeIf(change -> change.setting() == StrategoEdits.LAKES);
        Collections.shuffle(changes, new Random(order));

        for (Change<?> change : changes) {
            desk = change.takeBackOn(desk);
        }

        assertThat(desk.text(GAME).split("//", -1)).hasSameSizeAs(noted.split("//", -1));
        assertThat(desk.text(GAME).replace("\r\n", "")).doesNotContain("\n", "\r");
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.strings().withChars("aé\"\"\\/ \n$").ofMaxLength(500).filter(text -> !text.isBlank());
    }

    @Property(seed = "4", tries = 60)
    void typedTextStaysData(@ForAll("awkward") String text) {
        Desk desk = desk("stratego", "setup rows 4").set(GameEdits.TITLE, text).set(GameEdits.BRIEFING, text);

        assertThat(desk.get(GameEdits.TITLE)).isEqualTo(text.replaceAll("\n+", " "));
        assertThat(desk.get(GameEdits.BRIEFING).replace(" ", ""))
                .isEqualTo(text.replace(" ", "").strip().replaceAll("\n+", "\n"));
        assertThat(desk.folder().hasErrors()).isFalse();
    }

    @Test
    void aLongBriefingIsWrappedAndReadsBackTheSame() {
        String text = "Blücher said \"vorwärts\" // twice. ".repeat(15) + "x".repeat(130) + " end.\nGo \"now\"";
        Desk desk = desk("stratego", "").set(GameEdits.BRIEFING, text);

        assertThat(desk.get(GameEdits.BRIEFING)).isEqualTo(text);
        assertThat(desk.text(GAME).lines().filter(line -> line.length() > 120)).hasSize(1);
    }

    @Test
    void threeQuotesArePartedOnlyAmongSeveralParagraphs() {
        String quotes = "a \"\"\" title \"b\"";
        assertThat(desk("stratego", "").set(GameEdits.BRIEFING, quotes).get(GameEdits.BRIEFING))
                .isEqualTo(quotes);
        assertThat(desk("stratego", "").set(GameEdits.BRIEFING, quotes + "\nc").get(GameEdits.BRIEFING))
                .isEqualTo("a \"\" \" title \"b\"\nc");
    }

    @Property(seed = "4", tries = 30)
    void anyLakesReadBackAsDrawn(@ForAll long seed) {
        var random = new Random(seed);
        Set<Square> lakes = new Square(1, 3)
                .through(new Square(10, 8))
                .filter(square -> random.nextBoolean())
                .collect(Collectors.toSet());
        new Change<>(StrategoEdits.LAKES, lakes).makeOn(desk("stratego", "setup rows 2"));
    }

    @Test
    void rewritingTheLakesDriesThoseThatNoLongerFit() {
        Desk desk = desk("stratego", "lakes [9, 4] to [12, 5]");
        Desk mended = desk.apply(each -> StrategoEdits.LAKES.rewrite(each.scenario(), each.get(StrategoEdits.LAKES)));

        assertThat(mended.text(GAME)).endsWith("lakes [9, 5] to [10, 5]\n");
        assertThat(mended.problems()).isEmpty();
    }

    @Test
    void aValueThatIsAlreadySoChangesNothing() {
        assertThat(StrategoEdits.COLUMNS
                        .change(desk("stratego", "").scenario(), 10)
                        .replacements())
                .isEmpty();
    }

    @Test
    void turningOffTakesTheWholeLine() {
        Desk desk = desk("wargame", "last turn 9 winner red\nsaved one-player seed 1 turn 2\nreplacements none")
                .set(WargameEdits.HAS_LAST_TURN, false)
                .set(Save.ONE_PLAYER.wanted(), false)
                .set(WargameEdits.HAS_REPLACEMENTS, true);

        assertThat(desk.text(GAME)).isEqualTo(Sample.wargame().files().get(GAME));
        assertThat(desk.set(WargameEdits.HAS_REPLACEMENTS, false).text(GAME)).endsWith("\nreplacements none\n");
    }

    @Test
    void aRepeatedLineOfTwoNumbersStillParsesAfterAChange() {
        new Change<>(StrategoEdits.COLUMNS, 7).makeOn(desk("stratego", "board 9 by 9\nboard 8 by 8"));
        new Change<>(WargameEdits.LAST_TURN, 7).makeOn(desk("wargame", "last turn 9\nlast turn 8 winner red"));
    }

    @Test
    void anEntryChangesInPlaceAndAMisshapenTableIsCompleted() {
        var entry = new Results.Entry(7, 7);
        Desk desk = desk("wargame", "combat results // mine\n    row 9-9 8-8");
        desk = desk.set(WargameEdits.RESULTS, desk.get(WargameEdits.RESULTS).with(2, 0, entry));
        String whole = desk.text(GAME);

        assertThat(desk.problems()).isEmpty();
        assertThat(whole).contains("// mine", "row 9-9 8-8 0-4 0-3", "row 7-7 0-4");
        assertThat(desk.set(WargameEdits.RESULTS, desk.get(WargameEdits.RESULTS).with(1, 1, entry))
                        .text(GAME))
                .isEqualTo(whole.replace("8-8", "7-7"));
    }

    @Test
    void aProblemBelongsToTheSettingThatItUnderlines() {
        Desk desk = desk("stratego", "board 10 by 12\nrank spy count 1\nrank flag count 2");
        List<Setting<?>> settings = List.of(
                StrategoEdits.COLUMNS,
                StrategoEdits.ROWS,
                StrategoEdits.count(Rank.SPY),
                StrategoEdits.count(Rank.BOMB),
                StrategoEdits.count(Rank.FLAG));

        assertThat(desk.problems().stream().map(problem -> settings.stream()
                        .filter(setting -> setting.has(desk.scenario(), problem))
                        .map(Setting::name)
                        .toList()))
                .containsExactly(List.of("the board's height"), List.of("the Flag's count"));
    }
}
