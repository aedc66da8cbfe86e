package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.sandtable.model.Rank;
import org.sandtable.model.Setup;
import org.sandtable.model.SetupBook;
import org.sandtable.model.Square;
import org.sandtable.scenario.edit.SetupEdits;
import org.sandtable.scenario.edit.StrategoEdits;
import org.sandtable.scenario.setups.Formation;
import org.sandtable.scenario.setups.Hint;
import org.sandtable.scenario.setups.Hints;

class SetupEditsTest {
    private static final String BOOK = "a.setups";

    /** Blue sets up on rows 5 and 6. */
    private static final String SKIRMISH = """
            board 4 by 6 setup rows 2 lakes [2, 3], [3, 4]
            rank 9 count 0 rank 8 count 0 rank 7 count 0 rank 6 count 0 rank 5 count 0 rank 4 count 0 rank 3 count 0
            rank scout count 1 rank bomb count 2""";

    private static Desk desk(String setups) {
        return new Desk(Sample.stratego().add("a.game", SKIRMISH).with(BOOK, setups));
    }

    private static Setup first(Desk desk) {
        return desk.board().setups().get(0);
    }

    private static Formation formation(Desk desk) {
        return Formation.of(desk.board(), first(desk));
    }

    private static Desk arrange(Desk desk, UnaryOperator<Formation> change) {
        return desk.apply(each -> SetupEdits.arrange("Test", first(each), change.apply(formation(each))));
    }

    private static List<Hint> hints(String rows) {
        return Hints.on(formation(desk("setup \"A\" " + rows)));
    }

    @Test
    void aSwapKeepsColumnsCommentsAndLineEnds() {
        Desk desk = desk("setup \"A\" // mine\r\n  row 10 2  1  . // front\r\n  row B  F  B  .\r\n");

        assertThat(arrange(desk, old -> old.swapped(new Square(1, 5), new Square(4, 6)))
                        .text(BOOK))
                .isEqualTo("setup \"A\" // mine\r\n  row .  2  1  . // front\r\n  row B  F  B  10\r\n");
    }

    @Test
    void mirroringKeepsTheAuthorsSpelling() {
        assertThat(arrange(desk("setup \"A\"\nrow Scout . . 1\nrow B flag B 10"), Formation::mirrored)
                        .text(BOOK))
                .isEqualTo("setup \"A\"\nrow 1     . . Scout\nrow 10 B    flag B");
    }

    @Property(seed = "4", tries = 20)
    void fillingCompletesEvenRowsWrittenWithoutSpacesAndMovesNothing(@ForAll long seed) {
        Desk filled = arrange(desk("setup \"A\" row.2..row....// end"), old -> old.filled(new Random(seed)));

        assertThat(filled.problems()).isEmpty();
        assertThat(formation(filled).at(new Square(2, 5))).contains(Rank.SCOUT);
        assertThat(Hints.on(formation(filled)))
                .extracting(Hint::kind)
                .doesNotContain(Hint.Kind.OPEN_FLAG, Hint.Kind.WALLED_IN);
        assertThat(filled.text(BOOK)).endsWith("// end");
    }

    @Test
    void fittingKeepsWhatItCanAndBringsInWhatFellOff() {
        Desk desk = desk("setup \"A\"\n    row 2 2 9 . 10 // front\n    row B F . . .\n    row 1 . B . . // back\n")
                .apply(each -> SetupEdits.fit(each.board(), each.board().setups(), new Random(1)));

        assertThat(desk.text(BOOK))
                .isEqualTo("setup \"A\"\n    row 2  1  .  10 // front\n    row B  F  B  .\n     // back\n");
        assertThat(desk.problems()).isEmpty();
    }

    @Property(seed = "4", tries = 15)
    void aSetupFitsAnyBoardThatHoldsTheArmy(
            @ForAll @IntRange(min = 3, max = 10) int columns, @ForAll @IntRange(min = 2, max = 4) int depth) {
        Desk desk = desk("setup \"A\"\n row 10 2 1 .\n row B F B .\nsetup \"B\" row 2")
                .set(StrategoEdits.LAKES, Set.of())
                .set(StrategoEdits.ROWS, 10)
                .set(StrategoEdits.COLUMNS, columns)
                .set(StrategoEdits.SETUP_ROWS, depth)
                .apply(each -> SetupEdits.fit(each.board(), each.board().setups(), new Random(1)));

        assertThat(desk.problems()).isEmpty();
    }

    @Test
    void newAndCopiedSetupsGetFreeNames() {
        Desk desk = desk("setup \"new SET-UP\" row 10 2 1 . row B F B .")
                .apply(each ->
                        SetupEdits.add(each.board(), (SetupBook) first(each).eContainer()))
                .apply(each -> SetupEdits.duplicate(each.board(), first(each)));

        assertThat(desk.text(BOOK)).endsWith("""

                setup "New set-up 2"
                    row .  .  .  .
                    row .  .  .  .

                setup "new SET-UP 3"
                    row 10 2  1  .
                    row B  F  B  .
                """);
    }

    @Test
    void aNameStaysData() {
        String name = "Blücher's \"own\" \\ // " + "x".repeat(500);
        Desk desk = desk("setup \"A\" row 2").apply(each -> SetupEdits.rename(first(each), name + "\r\nrow"));

        assertThat(first(desk).getName()).isEqualTo(name + " row");
    }

    @Test
    void deletingLeavesTheCommentsAndNeverTheFileEmpty() {
        Desk desk = desk("// above\nsetup \"A\"\n    row 2 // within\n    row F\nsetup \"B\" row 2\n");
        assertThat(SetupEdits.canDelete(first(desk))).isTrue();
        desk = desk.apply(each -> SetupEdits.delete(first(each)));

        assertThat(desk.text(BOOK)).contains("// above", "// within").doesNotContain("\"A\"");
        assertThat(SetupEdits.canDelete(first(desk))).isFalse();
    }

    @Test
    void aSoundSetupGetsNoHint() {
        assertThat(hints("row 10 2 . . row 1 B F B")).isEmpty();
    }

    @Test
    void aFlagAtTheEndOfAnOpenFileIsOpenToAScout() {
        assertThat(hints("row . 2 10 . row F B 1 B"))
                .extracting(Hint::message, Hint::squares)
                .containsExactly(tuple(
                        "An enemy Scout can take the Flag on its first move",
                        List.of(new Square(1, 3), new Square(1, 4), new Square(1, 5), new Square(1, 6))));
    }

    @Test
    void aLakeMayShelterOnlyOneSide() {
        Desk desk = desk("setup \"A\" row F 2 10 . row B . 1 B");

        assertThat(Hints.on(formation(desk.set(StrategoEdits.LAKES, Set.of(new Square(1, 3))))))
                .extracting(Hint::message)
                .contains("An enemy Scout can take the Flag on its first move, when Red uses this set-up");
    }

    @Test
    void unitsBehindBombsAreWalledIn() {
        assertThat(hints("row B B . 10 row 2 1 F ."))
                .extracting(Hint::kind, Hint::squares)
                .containsExactly(
                        tuple(Hint.Kind.WALLED_IN, List.of(new Square(1, 6), new Square(2, 6))),
                        tuple(Hint.Kind.BARE_FLAG, List.of(new Square(3, 6))));
    }

    @Test
    void wrongCountsAreToldAndPointedAt() {
        assertThat(hints("row 1 2 2 . row . . . ."))
                .extracting(Hint::message, hint -> hint.squares().size())
                .containsExactly(
                        tuple("4 pieces still to place", 0),
                        tuple("Scout: 1 too many", 2),
                        tuple("An enemy Scout can take the Spy on its first move", 3));
    }
}
