package org.sandtable.games.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.model.Icon;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;

class LibraryTest {
    @TempDir
    Path folder;

    private Scenario template(String game) throws IOException {
        ShippedScenarios.copyTemplate(game, folder);
        return load();
    }

    private Scenario load() {
        ScenarioFolder loaded = ScenarioFolder.load(folder);
        assertThat(loaded.problems()).isEmpty();
        return loaded.scenario().orElseThrow();
    }

    private Scenario after(Loan loan) throws IOException, EditRefused {
        Edit edit = loan.edit();
        for (String file : edit.files()) {
            Files.writeString(folder.resolve(file), edit.applyTo(file, Files.readString(folder.resolve(file))));
        }
        return load();
    }

    private static List<Piece> shelf(Scenario scenario, String title) {
        return ArtLibrary.shelvesFor(scenario).stream()
                .filter(shelf -> shelf.title().equals(title))
                .findFirst()
                .orElseThrow()
                .pieces();
    }

    private static List<Piece> pieces(Scenario scenario, String... names) {
        List<Piece> all = ArtLibrary.shelvesFor(scenario).stream()
                .flatMap(shelf -> shelf.pieces().stream())
                .toList();
        return Stream.of(names)
                .map(name -> all.stream()
                        .filter(piece -> piece.name().equals(name))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    private static Map<String, Integer> slots(Scenario scenario) {
        return scenario.artworks(Icon.class).collect(Collectors.toMap(Icon::getName, Icon::getSlot));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego", "wargame"})
    void everyPieceIsOfItsGamesSizeAndLikeNoOtherOnItsShelf(String game) throws IOException {
        Scenario scenario = template(game);
        for (ArtLibrary.Shelf shelf : ArtLibrary.shelvesFor(scenario)) {
            assertThat(shelf.pieces()).extracting(Piece::name).isNotEmpty().doesNotHaveDuplicates();
            assertThat(shelf.pieces().stream().map(piece -> piece.pixelsFor(scenario)))
                    .doesNotHaveDuplicates()
                    .allMatch(art -> art.width() == scenario.iconSize() && art.height() == scenario.iconSize());
        }
    }

    @Test
    void bothSidesHaveTheManualsEighteenSymbols() throws IOException {
        List<String> symbols =
                List.of(("infantry artillery armour headquarters cavalry parachute self_propelled_artillery"
                                + " marines engineers anti_aircraft anti_tank mountain_artillery parachute_infantry"
                                + " bren_carrier combat_engineers truck air_base_support aircraft")
                        .split(" "));
        assertThat(shelf(template("wargame"), "Military symbols"))
                .extracting(Piece::name)
                .hasSize(36)
                .isEqualTo(Stream.of("blue_", "red_")
                        .flatMap(side -> symbols.stream().map(side::concat))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Roads", "Rivers and bridges"})
    void aWayMeetsTheSidesThatItsNameGivesAndNoOthers(String title) throws IOException {
        List<Piece> ways = shelf(template("wargame"), title).stream()
                .filter(piece -> !piece.name().contains("bridge"))
                .toList();
        assertThat(ways).hasSize(15);
        Bitmap straight = new Bitmap(ways.get(0).icon());
        List<Integer> mouth = edge(straight, 'w');
        List<Integer> ground = edge(straight, 'n');
        assertThat(mouth).isNotEqualTo(ground);
        for (Piece way : ways) {
            for (char side : "nsew".toCharArray()) {
                assertThat(edge(new Bitmap(way.icon()), side))
                        .as(way.name() + " " + side)
                        .isEqualTo(way.name().split("_")[1].indexOf(side) >= 0 ? mouth : ground);
            }
        }
    }

    /** Without the corners, one of which marks the grid. */
    private static List<Integer> edge(Bitmap art, char side) {
        return IntStream.range(1, 13)
                .mapToObj(i -> switch (side) {
                    case 'n' -> art.pixel(i, 0);
                    case 's' -> art.pixel(i, 13);
                    case 'w' -> art.pixel(0, i);
                    default -> art.pixel(13, i);
                })
                .toList();
    }

    @Test
    void piecesGoToFreeSlotsOfTheirSideAndNamesakesAreReplaced() throws Exception {
        Scenario scenario = template("wargame");
        List<Piece> wanted =
                pieces(scenario, "blue_guard", "red_guard", "blue_cannon", "blue_infantry", "farm", "road_ns");
        Scenario taken = after(Loan.of(scenario, wanted));
        assertThat(slots(taken))
                .hasSize(slots(scenario).size() + 4)
                .containsAllEntriesOf(
                        Map.of("blue_guard", 5, "blue_cannon", 6, "red_guard", 17, "farm", 4, "road_ns", 3));
        assertThat(taken.unitIcon(1)).contains(new Bitmap(wanted.get(3).icon()));
        assertThat(taken.terrain(4).orElseThrow().getModifier()).isEqualTo(3);
    }

    @Test
    void aBridgeOrObjectiveTakesTheFreeReservedSlotAndBringsItsPartner() throws Exception {
        Scenario scenario = template("wargame");
        assertThat(slots(after(Loan.of(scenario, pieces(scenario, "bridge_ns", "red_farm")))))
                .containsAllEntriesOf(Map.of(
                        "bridge_ns", 10, "blown_bridge_ns", 42, "red_farm", 33, "blue_farm", 35, "red_city", 32));
    }

    @Test
    void aPieceInAChosenSlotServesTheUnitsOfTheIconThatWasThere() throws Exception {
        Scenario scenario = template("wargame");
        after(Loan.into(
                scenario,
                new Slot(Slot.Kind.UNIT, 2),
                pieces(scenario, "blue_lancers").get(0)));
        assertThat(folder.resolve("blue.forces"))
                .content()
                .contains("blue_lancers")
                .doesNotContain("blue_tank");
    }

    @Test
    void morePiecesThanSlotsAreRefused() throws IOException {
        Scenario scenario = template("wargame");
        assertThatThrownBy(() -> Loan.of(scenario, shelf(scenario, "Napoleonic counters")))
                .hasMessage("There is no free slot left for 'blue_cannon'");
    }

    @Test
    void aPieceIsRecolouredToTheScenariosPalette() throws Exception {
        template("wargame");
        Path game = folder.resolve("battle.game");
        Files.writeString(game, Files.readString(game).replaceFirst("(?m)^palette(\\s|\\d|//.*)+", ""));
        Scenario usual = load();
        // The usual palette has black at 0, white at 1 and blue at 5.
        assertThat(pieces(usual, "blue_artillery")
                        .get(0)
                        .pixelsFor(usual)
                        .rows()
                        .get(6))
                .isEqualTo("51110000011150");
    }

    @Test
    void strategosPiecesGoToTheirRanks() throws Exception {
        Scenario scenario = template("stratego");
        List<Piece> all = shelf(scenario, "Pieces");
        Scenario taken = after(Loan.of(scenario, all));
        assertThat(all).hasSize(26).allMatch(piece -> piece.home()
                .icon(taken)
                .orElseThrow()
                .getRows()
                .equals(piece.icon().getRows()));
    }
}
