package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.sandtable.model.Artwork;
import org.sandtable.model.Icon;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.ArtEdits;
import org.sandtable.scenario.edit.ArtUses;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.SlotEdits;
import org.sandtable.scenario.edit.TerrainEdits;

class ArtEditsTest {
    private static final String ICONS = "a.icons";
    private static final Bitmap GREY = Bitmap.of(14, 14, (x, y) -> 2);
    private static final Sample WARGAME = Sample.wargame();

    private interface Gesture {
        Edit make(Bench bench) throws EditRefused;
    }

    private record Bench(WargameScenario scenario) {
        SlotEdits slots() {
            return new SlotEdits(Path.of("unsaved"), scenario);
        }

        Artwork art(String name) {
            return scenario.artworks(Artwork.class)
                    .filter(art -> art.getName().equals(name))
                    .findFirst()
                    .orElseThrow();
        }

        Icon icon(String name) {
            return (Icon) art(name);
        }

        Edit duplicate(String name) throws EditRefused {
            return slots().duplicate(icon(name), slots().freeSlotLike(Slot.of(icon(name))));
        }

        Terrain terrain(String name) {
            return (Terrain) art(name);
        }
    }

    private static Bench bench(Sample sample) {
        return new Bench(sample.as(WargameScenario.class));
    }

    private static Sample apply(Sample sample, Gesture gesture) throws EditRefused {
        Edit edit = gesture.make(bench(sample));
        Sample changed = sample;
        for (String file : edit.files()) {
            changed = changed.with(file, edit.applyTo(file, sample.files().getOrDefault(file, "")));
        }
        changed.isSound();
        return changed;
    }

    /** The sample after an edit, which is also made with CRLF and a comment on every line, and must keep them. */
    private static Sample after(Sample sample, Gesture gesture) throws EditRefused {
        Sample noted = sample.changeAll(text -> text.replace("\n", " // note\r\n"));
        apply(noted, gesture).files().forEach((file, text) -> {
            assertThat(text.replace("\r\n", "")).doesNotContain("\n", "\r");
            assertThat(notesIn(text)).isEqualTo(notesIn(noted.files().getOrDefault(file, "")));
        });
        return apply(sample, gesture);
    }

    private static long notesIn(String text) {
        return Pattern.compile("// note\r\n").matcher(text).results().count();
    }

    private static Slot unit(int number) {
        return new Slot(Slot.Kind.UNIT, number);
    }

    private static Slot terrain(int number) {
        return new Slot(Slot.Kind.TERRAIN, number);
    }

    private static List<String> headings(Sample sample) {
        return sample.files()
                .get(ICONS)
                .lines()
                .filter(line -> line.matches("[a-z].*"))
                .toList();
    }

    private static Sample coloured(Sample sample, String heading, String row) {
        return sample.change(ICONS, Sample.art(heading, 14, 14), heading + "\n" + ("\t\"" + row + "\"\n").repeat(14));
    }

    @Test
    void aStrokeRewritesOnlyItsRowsEvenAmongSmallLetters() throws EditRefused {
        Sample small = coloured(WARGAME, "unit 1 blue_tank", "aaaaaaaaaaaaaa");
        Bitmap dot = Bitmap.of(14, 14, (x, y) -> x + y == 0 ? 15 : 10);
        assertThat(after(small, bench -> bench.slots().draw(unit(1), dot)))
                .isEqualTo(small.change(ICONS, "aaaaaaaaaaaaaa", "FAAAAAAAAAAAAA"));
    }

    @Test
    void drawingInAnEmptySlotAddsAnIconInOrderNamedForTheSlot() throws EditRefused {
        assertThat(headings(after(WARGAME, bench -> bench.slots().draw(unit(3), GREY))))
                .containsSequence("unit 1 blue_tank", "unit 3 blue_unit_3", "unit 11 blue_back");
        assertThat(headings(after(WARGAME, bench -> bench.slots().draw(terrain(33), GREY))))
                .contains("terrain 33 red_objective");
    }

    @Test
    void aDuplicateHasTheEffectsAndAvoidsReservedSlots() throws EditRefused {
        assertThat(headings(after(WARGAME, bench -> bench.duplicate("red_town"))))
                .contains("terrain 3 red_town_2 cost 3 modifier +3");
        assertThat(headings(after(WARGAME, bench -> bench.duplicate("red_tank"))))
                .contains("unit 14 red_tank_2");
    }

    @Test
    void aCopyForTheOtherSideWearsTheColoursThatItsArmyWears() throws EditRefused {
        Sample sample = WARGAME.add(ICONS, Sample.art("unit 2 blue_gun", 14, 14));
        sample = coloured(sample, "unit 1 blue_tank", "44444444411100");
        sample = coloured(sample, "unit 2 blue_gun", "4444444411C730");
        sample = coloured(sample, "unit 11 blue_back", "44444444444110");
        sample = coloured(sample, "unit 12 red_back", "77777777777EE0");
        sample = coloured(sample, "unit 13 red_tank", "777777777EEE00");
        Sample copied = after(sample, bench -> {
            Icon gun = bench.icon("blue_gun");
            return bench.slots().copyToOtherSide(gun, new Bitmap(gun));
        });
        Icon copy = bench(copied).icon("red_gun");
        assertThat(copy.getSlot()).isEqualTo(14);
        assertThat(copy.getRows()).containsOnly("77777777EEC430");
    }

    @Test
    void anObjectiveChangesItsRedForBlue() throws EditRefused {
        Sample copied = after(coloured(WARGAME, "terrain 32 red_town cost 3 modifier +3", "AAAA7777888811"), bench -> {
            Icon town = bench.icon("red_town");
            return bench.slots().copyToOtherSide(town, new Bitmap(town));
        });
        assertThat(bench(copied).icon("blue_town").getRows()).containsOnly("AAAA7777555511");
    }

    @Test
    void movingToAFullSlotExchangesTheTwo() throws EditRefused {
        assertThat(after(WARGAME, bench -> bench.slots().move(bench.icon("clear"), terrain(2))))
                .isEqualTo(WARGAME.change(ICONS, "1 clear", "2 clear").change(ICONS, "2 water", "1 water"));
    }

    @Test
    void aMoveThatWouldGiveAUnitTheEnemysIconIsRefused() {
        Bench bench = bench(WARGAME);
        assertThatThrownBy(() -> bench.slots().move(bench.icon("blue_tank"), unit(20)))
                .hasMessageContainingAll("'blue_tank' cannot move to slot 20", "blue.forces");
    }

    @Test
    void deletingUndoesAdding() throws EditRefused {
        Sample added = after(WARGAME, bench -> bench.slots().draw(unit(3), GREY));
        assertThat(after(added, bench -> bench.slots().delete(bench.art("blue_unit_3"))))
                .isEqualTo(WARGAME);
    }

    @Test
    void deletingTerrainThatNoSquareHasTakesItOutOfTheLegend() throws EditRefused {
        Sample spare = WARGAME.add(ICONS, Sample.art("terrain 5 mud", 14, 14).strip())
                .change("a.map", "legend\n", "legend\n\"m\" mud\n");
        assertThat(after(spare, bench -> bench.slots().delete(bench.art("mud"))))
                .isEqualTo(WARGAME);
    }

    @Test
    void deletingWhatIsInUseIsRefusedWithItsUses() {
        Bench bench = bench(WARGAME);
        assertThatThrownBy(() -> bench.slots().delete(bench.art("blue_tank")))
                .hasMessageContaining("1st Armoured (blue.forces, line 2)");
        assertThatThrownBy(() -> bench.slots().delete(bench.art("water")))
                .hasMessageContaining("21 squares of the map (a.map, line 3)");
    }

    @Test
    void deletingWhatTheGameNeedsIsRefused() {
        Bench bench = bench(WARGAME);
        assertThatThrownBy(() -> bench.slots().delete(bench.art("explosion"))).hasMessageContaining("terrain 43");
        assertThatThrownBy(() -> bench.slots().delete(bench.art("blown"))).hasMessageContaining("41");
    }

    @Test
    void theFirstPictureBecomesTheSplashUntilItIsDeleted() throws EditRefused {
        Sample one = after(WARGAME, bench -> ArtEdits.addPicture(bench.scenario(), "dawn", GREY.rows()));
        Sample two = after(one, bench -> ArtEdits.addPicture(bench.scenario(), "dusk", GREY.rows()));
        assertThat(ArtUses.of(bench(two).art("dawn")))
                .extracting(ArtUses.Use::words)
                .containsExactly("The opening screen");
        assertThat(ArtUses.of(bench(two).art("dusk"))).isEmpty();
        assertThat(bench(after(two, bench -> bench.slots().delete(bench.art("dawn"))))
                        .scenario()
                        .splash())
                .isEmpty();
    }

    @Test
    void effectsAreSetInPlaceOrAddedInTheUsualOrder() throws EditRefused {
        assertThat(after(WARGAME, bench -> TerrainEdits.setCost(bench.terrain("water"), Costs.IMPASSABLE)))
                .isEqualTo(WARGAME.change(ICONS, "cost water", "cost impassable"));
        assertThat(after(WARGAME, bench -> TerrainEdits.setCost(bench.terrain("bridge"), 3)))
                .isEqualTo(WARGAME.change(ICONS, "bridge modifier", "bridge cost 3 modifier"));
        assertThat(after(WARGAME, bench -> TerrainEdits.setModifier(bench.terrain("clear"), 2)))
                .isEqualTo(WARGAME.change(ICONS, "cost 2 bombable", "cost 2 modifier +2 bombable"));
        assertThat(after(WARGAME, bench -> TerrainEdits.setBombable(bench.terrain("bridge"), true)))
                .isEqualTo(WARGAME.change(ICONS, "modifier -2", "modifier -2 bombable"));
    }

    @Test
    void noEffectIsNotWrittenDown() throws EditRefused {
        assertThat(after(WARGAME, bench -> TerrainEdits.setModifier(bench.terrain("bridge"), 0)))
                .isEqualTo(WARGAME.change(ICONS, " modifier -2", ""));
        assertThat(after(WARGAME, bench -> TerrainEdits.setBombable(bench.terrain("clear"), false)))
                .isEqualTo(WARGAME.change(ICONS, " bombable", ""));
    }

    @Test
    void aReplacedTerrainIsStillOnTheMapUnderItsNewName() throws EditRefused {
        Sample split = WARGAME.change(ICONS, "clear cost 2 bombable", "clear cost 2\nbombable");
        Sample replaced = after(
                split,
                bench -> ArtEdits.replace(bench.icon("clear"), terrain(1).copyOf(bench.icon("bridge"), "heath", GREY)));
        assertThat(headings(replaced)).contains("terrain 1 heath modifier -2").doesNotContain("bombable");
        assertThat(replaced.files().get("a.map")).contains("\".\" heath");
        assertThat(bench(replaced).scenario().terrainIcon(1)).contains(GREY);
    }

    @Test
    void aColourIsChangedInAPaletteThatIsWrittenOutIfNeedBe() throws EditRefused {
        Sample own = after(WARGAME, bench -> ArtEdits.setColour(bench.scenario(), 2, 9));
        assertThat(own).isEqualTo(WARGAME.add("a.game", "palette 0 63 9 56 8 11 29 32 36 2 20 49 34 62 54 52"));
        assertThat(after(own, bench -> ArtEdits.setColour(bench.scenario(), 15, 1)))
                .isEqualTo(own.change("a.game", " 52", " 1"));
    }
}
