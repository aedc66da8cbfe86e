package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.art.Clipping;
import org.sandtable.scenario.art.ColourLimit;
import org.sandtable.scenario.art.Colours;
import org.sandtable.scenario.art.Patch;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.art.Transform;

class PixelsTest {
    private static final Scenario STRATEGO = Sample.stratego().as(Scenario.class);
    private static final Scenario WARGAME = Sample.wargame().as(Scenario.class);

    private static Bitmap art(String rows) {
        return new Bitmap(List.of(rows.split(" ")));
    }

    @Provide
    Arbitrary<Bitmap> icons() {
        return Arbitraries.strings()
                .withChars("0125AF")
                .ofLength(16)
                .list()
                .ofSize(16)
                .map(Bitmap::new);
    }

    @ParameterizedTest
    @CsvSource({
        "FLIP_LEFT_RIGHT, 321 654 987",
        "FLIP_TOP_BOTTOM, 789 456 123",
        "ROTATE_LEFT, 369 258 147",
        "ROTATE_RIGHT, 741 852 963",
        "SHIFT_LEFT, 231 564 897",
        "SHIFT_RIGHT, 312 645 978",
        "SHIFT_UP, 456 789 123",
        "SHIFT_DOWN, 789 123 456"
    })
    void aTransformMovesPixelsAsItsNameSays(Transform transform, String expected) {
        Bitmap nine = art("123 456 789");
        assertThat(transform.apply(nine, Patch.allOf(nine))).isEqualTo(art(expected));
    }

    @Test
    void aTransformLeavesWhatIsOutsideItsPatch() {
        assertThat(Transform.FLIP_LEFT_RIGHT.apply(art("123 456 789"), new Patch(1, 1, 2, 1)))
                .isEqualTo(art("123 465 789"));
    }

    @Test
    void onlyASquareRotates() {
        var oblong = new Patch(0, 0, 3, 2);
        assertThat(Stream.of(Transform.values()).filter(transform -> !transform.suits(oblong)))
                .containsExactly(Transform.ROTATE_LEFT, Transform.ROTATE_RIGHT);
    }

    @Test
    void whatIsPastedOverTheEdgeIsLost() {
        assertThat(new Patch(2, -1, 2, 2).cover(art("000 000"), art("12 34"))).isEqualTo(art("003 000"));
    }

    @Test
    void erasingLeavesTheCommonestColour() {
        assertThat(new Patch(0, 0, 2, 1).erase(art("125 555"))).isEqualTo(art("555 555"));
    }

    @Test
    void aCountersFaceLeavesOutItsShadowIfItHasOne() {
        assertThat(Patch.faceOf(art("9990 9F90 9990 0000"))).isEqualTo(new Patch(0, 0, 3, 3));
        assertThat(Patch.faceOf(art("9999 9F99 9999 9999"))).isEqualTo(new Patch(0, 0, 4, 4));
    }

    @Property(seed = "3", tries = 20)
    void whatIsCopiedIsPastedUnchanged(@ForAll("icons") Bitmap icon) {
        Colours ti = Colours.of(STRATEGO);
        assertThat(Clipping.read(Clipping.write(icon, ti), ti)).contains(icon);
    }

    @Test
    void pixelsPastedAmongOtherColoursKeepTheirLook() {
        // Black, white and light grey.
        String copied = Clipping.write(art("013"), Colours.of(WARGAME));
        assertThat(Clipping.read(copied, Colours.of(STRATEGO))).contains(art("1FE"));
    }

    @Test
    void rowsCopiedFromTheTextArePixelsAndOtherTextIsNot() {
        Colours colours = Colours.of(WARGAME);
        assertThat(Clipping.read("unit 1 a\r\n\t\"12\" // top\r\n\t\"3F\"", colours))
                .contains(art("12 3F"));
        assertThat(Clipping.read("\"12\" \"345\"", colours)).isEmpty();
        assertThat(Clipping.read("a cafe", colours)).isEmpty();
    }

    @Property(seed = "1", tries = 100)
    void noTransformLosesAPixel(@ForAll("icons") Bitmap icon, @ForAll Transform transform) {
        assertThat(transform
                        .apply(icon, new Patch(3, 2, 9, 9))
                        .pixels()
                        .sorted()
                        .toArray())
                .isEqualTo(icon.pixels().sorted().toArray());
    }

    @Test
    void aThirdColourCrowdsItsEightPixelsOnTheTiAlone() {
        Bitmap icon = art("1111FFFF44446666 11111111444466F6");
        assertThat(new ColourLimit(STRATEGO).crowded(icon)).containsExactly(new Patch(8, 1, 8, 1));
        assertThat(new ColourLimit(WARGAME).crowded(icon)).isEmpty();
    }

    @Test
    void mendingGivesUpTheColourThatIsLeastMissed() {
        assertThat(new ColourLimit(STRATEGO).mend(art("1111FFEF"))).isEqualTo(art("1111FFFF"));
    }

    @Property(seed = "2", tries = 50)
    void mendedArtKeepsTheLimit(@ForAll("icons") Bitmap icon) {
        for (String row : new ColourLimit(STRATEGO).mend(icon).rows()) {
            assertThat(row.substring(0, 8).chars().distinct()).hasSizeLessThan(3);
            assertThat(row.substring(8).chars().distinct()).hasSizeLessThan(3);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "wargame, UNIT, 1, 13,",
        "wargame, UNIT, 22, 10,",
        "wargame, UNIT, 11, 12, Blue's flip side",
        "wargame, UNIT, 12, 11, Red's flip side",
        "wargame, TERRAIN, 1,,",
        "wargame, TERRAIN, 10,, Bridge",
        "wargame, TERRAIN, 33, 35, Red's objective",
        "wargame, TERRAIN, 34, 32, Blue's objective",
        "wargame, TERRAIN, 41,, Blown bridge",
        "wargame, TERRAIN, 43,, Explosion",
        "wargame, TERRAIN, 44,, Obstruction",
        "stratego, UNIT, 1, 15, Blue's Marshal",
        "stratego, UNIT, 26, 12, Red's Flag",
        "stratego, UNIT, 14, 13, Red's back",
        "stratego, TERRAIN, 3,, Pond",
        "stratego, TERRAIN, 9,,"
    })
    void aSlotHasTheManualsMeaning(String game, Slot.Kind kind, int number, Integer opposite, String meaning) {
        Scenario scenario = game.equals("wargame") ? WARGAME : STRATEGO;
        var slot = new Slot(kind, number);
        assertThat(slot.meaning(scenario).orElse(null)).isEqualTo(meaning);
        assertThat(slot.opposite(scenario).map(Slot::number).orElse(null)).isEqualTo(opposite);
    }
}
