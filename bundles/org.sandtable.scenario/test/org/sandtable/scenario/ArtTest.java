package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;

class ArtTest {
    private static final String TI_ROW = "1111111111111111";
    private static final String COCO_ROW = "11111111111111";

    @Test
    void aPixelIsAHexDigitInEitherCase() {
        Scenario scenario =
                Sample.wargame().change("a.icons", COCO_ROW, "0aF11111111119").as(Scenario.class);
        Bitmap icon = scenario.unitIcon(1).orElseThrow();
        assertThat(new int[] {icon.pixel(0, 0), icon.pixel(1, 0), icon.pixel(2, 0), icon.pixel(13, 0), icon.pixel(0, 1)
                })
                .containsExactly(0, 10, 15, 9, 1);
        assertThat(scenario.unitIcon(2)).isEmpty();
        assertThat(scenario.terrainIcon(2)).isPresent();
    }

    @Test
    void aBadPixelIsUnderlinedAlone() {
        Sample.wargame().change("a.icons", COCO_ROW, "11111G11111111").hasError(Rule.BAD_PIXEL, "G");
    }

    @Test
    void anIconHasItsGamesSize() {
        Sample.wargame().change("a.icons", COCO_ROW, "111").hasError(Rule.WRONG_SIZE, "\"111\"");
        Sample.wargame().add("a.icons", Sample.art("unit 2 tall", 14, 15)).hasError(Rule.WRONG_SIZE, "tall");
        Sample.stratego().add("a.icons", Sample.art("terrain 8 bush", 16, 14)).hasError(Rule.WRONG_SIZE, "bush");
    }

    @Test
    void eachHalfOfATiRowHasTwoColoursOfItsOwn() {
        Sample.stratego().change("a.icons", TI_ROW, "12121212aAaA4444").isSound();
        Sample.stratego().change("a.icons", TI_ROW, "1111111112311111").hasError(Rule.TOO_MANY_COLOURS, "12311111");
    }

    @Test
    void aStrategoPictureFillsTheScreenUnderTheSameLimit() {
        var sample =
                Sample.stratego().add("a.game", "splash dawn").with("b.icons", Sample.art("picture dawn", 256, 192));
        assertThat(sample.as(Scenario.class).splash().orElseThrow())
                .extracting(Bitmap::width, Bitmap::height)
                .containsExactly(256, 192);
        sample.change("b.icons", "111\"", "234\"").hasError(Rule.TOO_MANY_COLOURS, "11111234");
        sample.with("b.icons", Sample.art("picture dawn", 256, 191)).hasError(Rule.WRONG_SIZE, "dawn");
    }

    @ParameterizedTest
    @CsvSource({"321, 160", "320, 161", "0, 1"})
    void aWargamePictureIsAtMost320By160(int width, int height) {
        Sample.wargame().with("b.icons", Sample.art("picture dawn", 320, 160)).isSound();
        Sample.wargame()
                .with("b.icons", Sample.art("picture dawn", width, height))
                .hasError(Rule.WRONG_SIZE, "dawn");
    }

    @ParameterizedTest
    @CsvSource({"unit, 0, 14", "unit, 23, 14", "terrain, 45, 14", "unit, 27, 16", "terrain, 16, 16"})
    void aSlotExists(String kind, String slot, int size) {
        (size == 14 ? Sample.wargame() : Sample.stratego())
                .with("b.icons", Sample.art(kind + " " + slot + " extra", size, size))
                .hasError(Rule.OUT_OF_RANGE, slot);
    }

    @Test
    void slotsAndNamesAreDistinctWithinAKindAcrossFiles() {
        Sample.wargame().with("b.icons", Sample.art("unit 2 clear", 14, 14)).isSound();
        Sample.wargame().with("b.icons", Sample.art("unit 11 other", 14, 14)).hasError(Rule.REPEATED, "11");
        Sample.wargame().with("b.icons", Sample.art("terrain 3 CLEAR", 14, 14)).hasError(Rule.REPEATED, "CLEAR");
    }

    @Test
    void aGameHasTheIconsThatItAlwaysDraws() {
        var noFlag = Sample.stratego().change("a.icons", Sample.art("unit 26 piece26", 16, 16), "");
        assertThat(noFlag.hasError(Rule.MISSING_ICON, "format").message()).endsWith("unit 26 (Red's flag)");
        var noBack = Sample.wargame().change("a.icons", "unit 11", "unit 10");
        assertThat(noBack.hasError(Rule.MISSING_ICON, "format").message()).endsWith("unit 11 (Blue's flip side)");
        Sample.wargame().change("a.icons", "terrain 43", "terrain 3").hasError(Rule.MISSING_ICON, "format");
    }

    @Test
    void lakeIconsAreNeededOnlyWithLakes() {
        var dry = Sample.stratego().change("a.icons", "terrain 7", "terrain 8");
        dry.hasError(Rule.MISSING_ICON, "format");
        dry.add("a.game", "lakes none").isSound();
    }

    @ParameterizedTest
    @CsvSource({"41, bridge", "34, red_town", "44, clear"})
    void groundNeedsTheIconThatItCanBecome(int slot, String ground) {
        Sample.wargame().change("a.icons", "terrain " + slot, "terrain 20").hasError(Rule.MISSING_ICON, ground);
    }

    @ParameterizedTest
    @CsvSource({"-3", "+8"})
    void aModifierIsFromMinusTwoToSeven(String modifier) {
        Sample.wargame().change("a.icons", "-2", modifier).hasError(Rule.OUT_OF_RANGE, modifier);
    }

    @ParameterizedTest
    @CsvSource({"32 red_town", "34 blue_town", "41 blown"})
    void anObjectiveOrABlownBridgeCannotBeBombable(String terrain) {
        Sample.wargame().change("a.icons", terrain, terrain + " bombable").hasError(Rule.NOT_BOMBABLE, "bombable");
    }

    @Test
    void terrainEffectsMeanNothingInStratego() {
        Sample.stratego().change("a.icons", "ground1", "ground1 cost 3").hasWarning(Rule.NO_EFFECT, "3");
    }
}
