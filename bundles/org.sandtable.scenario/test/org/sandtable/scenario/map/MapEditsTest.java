package org.sandtable.scenario.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sandtable.model.Square;
import org.sandtable.scenario.edit.MapEdits;

class MapEditsTest {
    private static final String FILE = "\uFEFF// Notes\r\nlegend\r\n\t\".\" open_ground // grass\r\n\t\"W\" woods\r\n"
            + "\t\"^\" hilltop // not used yet\r\n\t\"~\" open_water\r\nrows\r\n"
            + "\t\"W.....................\" // north\r\n" + "\t\"......................\"\r\n".repeat(10);

    private Field field;

    @BeforeEach
    void open() throws IOException {
        field = Field.template().rewrite(Field.MAP, old -> FILE);
    }

    @Test
    void aStrokeChangesItsSquaresAndTheLegendAndNothingElse() {
        assertThat(field.draw("road_ew", 2, 1, 3, 1).text(Field.MAP))
                .isEqualTo(FILE.replace("W...", "W--.").replace("rows", "\t\"-\" road_ew\r\nrows"));
    }

    @Test
    void aStrokeThatChangesNothingIsNoEdit() {
        assertThat(field.brush("woods").along(Field.route(1, 1)).edit().replacements())
                .isEmpty();
    }

    @Test
    void aMadePieceKeepsTheLineEndsAndCommentsOfItsFile() {
        String before =
                field.rewrite(Field.TERRAIN, text -> text.replace("\n", "\r\n")).text(Field.TERRAIN);
        String after = field.draw("road_ew", 2, 2, 3, 2, 3, 3).text(Field.TERRAIN);
        assertThat(after).contains("road_sw");
        assertThat(after.replaceFirst("\r\nterrain 4 road_sw.*\r\n( +\"\\w+\"\r\n){14}", ""))
                .isEqualTo(before);
    }

    @Test
    void tidyingTheLegendLeavesItsComments() {
        assertThat(field.apply(MapEdits.tidyLegend(field.map())).text(Field.MAP))
                .isEqualTo(FILE.replace("\"^\" hilltop ", " ").replace("\t\"~\" open_water\r\n", ""));
    }

    @Test
    void aStampIsLaidSideBySideAndCutOffAtTheEdge() {
        field.draw("hilltop", 2, 2);
        var stamp = Stamp.pickUp(field.survey(), new Square(2, 2), new Square(1, 1));
        field.apply(stamp.along(field.survey(), Field.route(22, 1, 19, 1)).edit());
        assertThat(field.corner(22, 2)).isEqualTo("W................W.W.W\n.^................^.^.\n");
    }

    @Test
    void aStampOutlivesTerrainThatHasGone() {
        var stamp = Stamp.pickUp(field.survey(), new Square(1, 1), new Square(1, 1));
        field.rewrite(Field.MAP, text -> text.replace("woods", "hilltop"))
                .rewrite(Field.TERRAIN, text -> text.replace(" woods ", " forest "));
        assertThat(stamp.along(field.survey(), Field.route(5, 5)).changes()).isEmpty();
    }
}
