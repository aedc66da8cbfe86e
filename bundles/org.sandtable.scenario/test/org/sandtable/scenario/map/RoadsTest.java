package org.sandtable.scenario.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;

class RoadsTest {
    private static Field steppe() throws IOException {
        return Field.shipped("attack-on-moscow").cleared();
    }

    @Test
    void aRoadBendsWhereItsStrokeDoesAndDoesNotMergeWithOneBesideIt() throws IOException {
        Field field = steppe().draw("road_ns", 1, 2, 5, 2, 5, 3, 2, 3, 2, 5).draw("road_ew", 3, 4, 6, 4);
        assertThat(field.corner(7, 5)).isEqualTo("""
                .......
                ----7..
                .r--J..
                .+----.
                .|.....
                """);
    }

    @Test
    void roadsThatCrossOrMeetMakeJunctions() throws IOException {
        Field field = steppe().draw("road_ew", 2, 2, 8, 2).draw("road_ew", 3, 1, 3, 3);
        field.draw("road_ew", 5, 2, 5, 3).draw("road_ew", 7, 4, 7, 3).draw("road_ew", 8, 2, 8, 1);
        assertThat(field.corner(9, 4)).isEqualTo("""
                ..|....|.
                .-+-T-TJ.
                ..|.|.|..
                ......|..
                """);
    }

    @Test
    void squaresPlacedOneByOneCarryOnTheLooseEnd() throws IOException {
        Field field = steppe().draw("road_ew", 1, 4, 6, 4).draw("road_ew", 2, 2);
        field.draw("road_ew", 3, 2).draw("road_ew", 3, 3).draw("road_ew", 6, 3);
        assertThat(field.corner(7, 4)).isEqualTo("""
                .......
                .-7....
                ..|..|.
                -----J.
                """);
    }

    @Test
    void aRectangleIsARingRoad() throws IOException {
        Field field = steppe();
        field.apply(
                field.brush("road_ew").round(new Square(4, 3), new Square(2, 2)).edit());
        assertThat(field.corner(5, 3)).isEqualTo(".....\n.r-7.\n.L-J.\n");
    }

    @Test
    void clearingABranchClosesItsJunction() throws IOException {
        Field field = steppe().draw("road_ew", 1, 2, 5, 2).draw("road_ew", 3, 2, 3, 4);
        assertThat(field.draw("open_ground", 3, 3).corner(5, 4)).isEqualTo(".....\n-----\n.....\n..|..\n");
    }

    @Test
    void aBridgeAppearsWhicheverIsDrawnFirst() throws IOException {
        Field field = steppe().draw("river_ew", 1, 3, 4, 3).draw("road_ew", 2, 2, 2, 4);
        field.draw("road_ew", 5, 2, 7, 2).draw("river_ew", 4, 3, 6, 3, 6, 1);
        assertThat(field.along(1, 3, 6, 3, 6, 1))
                .containsExactly(
                        "river_ew",
                        "bridge_ns",
                        "river_ew",
                        "river_ew",
                        "river_ew",
                        "river_nw",
                        "bridge_ew",
                        "river_ns");
    }

    @Test
    void aRoadAlongARiverLeavesItAlone() throws IOException {
        Field field = steppe().draw("river_ew", 1, 3, 6, 3).draw("road_ew", 2, 3, 5, 3);
        assertThat(field.along(1, 3, 6, 3)).containsOnly("river_ew");
    }

    @ParameterizedTest
    @CsvSource({"invasion-north, 5, 3, 5, 11", "invasion-north, 5, 3, 17, 3", "attack-on-moscow, 10, 5, 16, 5"})
    void drawingOverAShippedRoadWithItsTownsAndBridgesChangesNothing(String name, int x1, int y1, int x2, int y2)
            throws IOException {
        assertThat(Field.shipped(name)
                        .brush("road_ew")
                        .along(Field.route(x1, y1, x2, y2))
                        .changes())
                .isEmpty();
    }

    @Test
    void aMissingBendIsMadeFromTheStraightsWithTheirEffects() throws IOException {
        Field field = Field.template().cleared().draw("road_ew", 2, 1, 2, 3, 4, 3);
        Terrain bend = field.scenario().terrainAt(new Square(2, 3));
        assertThat(field.text(Field.TERRAIN)).contains("terrain 4 road_ne cost 1 bombable");
        assertThat(bend.getRows().subList(4, 10))
                .containsExactly(
                        "22222477422222",
                        "22222477444444",
                        "22222477777777",
                        "22222477777777",
                        "22222444444444",
                        "22222222222222");
    }

    @Test
    void withNoSlotFreeACrossroadsStandsInForAJunction() throws IOException {
        Field field = Field.shipped("invasion-north").draw("road_ew", 7, 9, 7, 11);
        assertThat(field.at(7, 9)).isEqualTo("road_nsew");
    }

    @Test
    void oneStraightPieceOfTheUsersOwnIsEnough() throws IOException {
        Field field = Field.template()
                .rewrite(
                        Field.TERRAIN,
                        text -> text + "terrain 40 Chaussée-WE cost 4\n"
                                + "\"22222222222222\"\n".repeat(6) + "\"00000000000000\"\n".repeat(2)
                                + "\"22222222222222\"\n".repeat(6));
        field.cleared().draw("Chaussée-WE", 2, 2, 3, 2, 3, 3);
        assertThat(field.along(2, 2, 3, 2, 3, 3)).containsExactly("Chaussée-WE", "chaussée_sw", "chaussée_ns");
        assertThat(field.terrain("chaussée_ns").getRows()).containsOnly("22222200222222");
        assertThat(field.terrain("chaussée_sw").getCost()).isEqualTo(4);
    }

    @Test
    void withoutJoiningAPieceIsLaidAsItIs() throws IOException {
        Field field = steppe();
        field.apply(new Brush(field.survey(), field.terrain("road_ne"), false)
                .along(Field.route(1, 1, 3, 1))
                .edit());
        assertThat(field.corner(4, 1)).isEqualTo("LLL.\n");
    }

    @Property(seed = "1815", tries = 12)
    void everyStepOfAnyStrokeIsOpenBothWays(@ForAll @Size(8) List<@IntRange(min = 1, max = 11) Integer> corners)
            throws IOException {
        Field field = Field.template().cleared();
        List<Square> route =
                Field.route(corners.stream().mapToInt(Integer::intValue).toArray());
        field.apply(field.brush("road_ew").along(route).edit());
        Function<Square, Set<Edge>> open = square ->
                Piece.of(field.scenario().terrainAt(square)).orElseThrow().edges();
        for (int i = 1; i < route.size(); i++) {
            Square from = route.get(i - 1);
            Square to = route.get(i);
            assertThat(open.apply(from)).anyMatch(edge -> edge.beyond(from).equals(to));
            assertThat(open.apply(to)).anyMatch(edge -> edge.beyond(to).equals(from));
        }
    }
}
