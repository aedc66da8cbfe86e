package org.sandtable.scenario.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sandtable.model.Square;

class CoastTest {
    @Test
    void theTemplatesRiverIsRedrawnByTwoStrokes() throws IOException {
        Field field = Field.template();
        List<String> river = field.map().getRows().subList(4, 8).stream()
                .map(row -> row.replaceAll("[(W)]", "."))
                .toList();
        field.cleared().draw("open_water", 1, 6, 15, 6, 15, 7, 22, 7).draw("road_ew", 11, 1, 11, 11);
        assertThat(field.map().getRows().subList(4, 8)).isEqualTo(river);
    }

    @Test
    void waterDrawnAcrossARoadGivesTheSameBridgeAndRamps() throws IOException {
        Field field = Field.template().cleared().draw("road_ew", 3, 1, 3, 5).draw("open_water", 1, 3, 22, 3);
        assertThat(field.corner(5, 5)).isEqualTo("..|..\nnnNnn\n~~H~~\nssSss\n..|..\n");
    }

    @Test
    void invasionNorthsShoresAreThoseThatItsWaterCallsFor() throws IOException {
        Field field = Field.shipped("invasion-north");
        List<String> before = List.copyOf(field.map().getRows());
        List<Square> water = new Square(6, 5)
                .through(new Square(16, 8))
                .filter(square -> field.at(square.column(), square.row()).equals("open_water"))
                .toList();
        field.apply(field.brush("open_ground").over(water).edit());
        assertThat(field.at(9, 8)).isEqualTo("open_ground");
        field.apply(field.brush("open_water").over(water).edit());
        assertThat(field.map().getRows()).isEqualTo(before);
    }

    @Test
    void aRiverThatRunsSouthGetsTurnedShoresAndATurnedBridge() throws IOException {
        Field field = Field.template().cleared().draw("open_water", 3, 1, 3, 11).draw("road_ew", 1, 5, 5, 5);
        assertThat(field.along(2, 2, 4, 2)).containsExactly("west_shore", "open_water", "east_shore");
        assertThat(field.terrain("west_shore").getRows()).allMatch(row -> row.matches("2.*8"));
        assertThat(field.along(2, 5, 4, 5)).containsExactly("west_ramp", "stone_bridge_ew", "east_ramp");
        assertThat(field.text(Field.TERRAIN))
                .contains(
                        "terrain 10 stone_bridge_ew cost 1 modifier -2", "terrain 42 blown_stone_bridge_ew cost water");
    }

    @Test
    void waterThatNoBridgeFitsIsNotPavedOver() throws IOException {
        Field field = Field.shipped("invasion-north").draw("road_ew", 7, 6, 8, 6);
        assertThat(field.along(7, 6, 8, 6)).containsOnly("open_water");
    }

    @Test
    void aShoreNeverTakesAnObjective() throws IOException {
        Field field = Field.template().draw("open_water", 9, 11, 13, 11);
        assertThat(field.at(11, 10)).isEqualTo("blue_city");
    }
}
