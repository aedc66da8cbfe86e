package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.Combatant;

class CsvTest extends AtAWargame {
    private static final String HEADER = "name,type,icon,strength,move,column,row\n";
    private static final String GUARDS = "Guards,GI,blue_infantry,9,4,3,10\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + GUARDS,
                HEADER + "Guards,GI,1,9E+00,4.00E+00,3,1.00E+01",
                "\uFEFFName;Type;Icon;Strength;Move;At\r\n\r\n;;;;;\r\nGuards;gi;BLUE_INFANTRY;9,0;4;[3, 10]\r\n",
                "Order of battle\n\n\tROW\tCol\tUnit\tType\tIcon\tStrength\tMovement\t\n"
                        + "\t10\t3\t Guards \tGI\t1\t9\t4\t",
                "sep=,\rside,name,type,icon,strength,move,at\rBlue, \"Guards\",GI,blue infantry,9,4,\"3,10\",,\r"
            })
    void forcesAreTheSameHoweverASpreadsheetSavesThem(String csv) throws Exception {
        String red = desk.texts().get("red.forces");
        desk.imports(desk.file("army.CSV", csv), "");
        assertThat(desk.texts().get("blue.forces").lines().filter(line -> line.startsWith("unit")))
                .containsExactly("unit \"Guards\" GI icon blue_infantry strength 9 move 4 at [3, 10]");
        assertThat(desk.texts().get("red.forces")).isEqualTo(red);
    }

    @Test
    void everyAttributeArrivesAndNamesStayData() throws Exception {
        var report = desk.imports(desk.file("both.csv", """
                name,type,icon,strength,move,at,range,enters turn,aggression,holds,waits,notes
                "1re ""Légère"" \\
                // x",AR,red_tank,12,6,"[2, 1]",3,2,0,5 2,9,brave
                Guards,GI,blue_infantry,9,4,3 10,,,,,,
                """), "");
        assertThat(desk.wargame().units(Side.RED))
                .containsExactly(new Combatant(
                        Side.RED,
                        "1re \"Légère\" \\ // x",
                        UnitType.AR,
                        14,
                        12,
                        6,
                        3,
                        new Square(2, 1),
                        2,
                        0,
                        Optional.of(new Square(5, 2)),
                        9));
        assertThat(report.changes()).containsExactly("Blue's army now has 1 unit", "Red's army now has 1 unit");
        assertThat(Desk.warningsOf(report)).contains("both.csv:1:1: warning: The column 'notes'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Scouts,GI,blue_infantry,9,4,3        | This row has 6 cells, and line 1 has 7
            Scouts,GI,blue_infantry,9,4,4,10,7   | This row has 8 cells
            Scouts,XX,blue_infantry,9,4,4,10     | Under 'type' belongs GI
            Scouts,GI,blue_tnak,9,4,4,10         | There is no unit icon 'blue_tnak'; did you mean 'blue_tank'?
            Scouts,GI,blue_tank,9.5,4,4,10       | Under 'strength' belongs a whole number
            Scouts,GI,blue_tank,1.25E+01,4,4,10  | Under 'strength' belongs a whole number
            Scouts,GI,blue_tank,1.000,4,4,10     | Under 'strength' belongs a whole number
            Scouts,GI,blue_tank,,4,4,10          | This unit has nothing under 'strength'
            "Scouts,GI,blue_tank,9,4,4,10        | A quoted cell
            Scouts,AR,blue_tank,9,4,1,6          | A ground unit cannot be on 'open_water'
            """)
    void aBadRowIsRefusedAtItsLine(String row, String message) throws Exception {
        desk.refuses(desk.file("army.csv", HEADER + GUARDS + "\n" + row + "\n"), "", "army.csv:4:1: " + message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total,,,9,4,,", ",,Blue totals:,9", ",,,9,4.5,,", "Summe,,,=SUM(D2:D2),,,"})
    void aRowOfTotalsIsLeftOutWithAWarning(String totals) throws Exception {
        var report = desk.imports(desk.file("army.csv", HEADER + GUARDS + totals), "");
        assertThat(report.changes()).containsExactly("Blue's army now has 1 unit");
        assertThat(Desk.warningsOf(report)).contains("army.csv:3:1: warning: This row was taken for totals");
    }

    @Test
    void aUnitIsNeverTakenForTotals() throws Exception {
        desk.refuses(desk.file("army.csv", HEADER + GUARDS + "Scouts,,,9,4,,"), "", "nothing under 'type'");
        desk.refuses(desk.file("army.csv", HEADER + "Total,,,0,0,,"), "", "no units");
        desk.imports(desk.file("army.csv", HEADER + "Total,GI,1,9,4,3,10"), "");
        assertThat(desk.wargame().units(Side.BLUE)).extracting(Combatant::name).containsExactly("Total");
    }

    @Test
    void aFlippedTileOfTiledsExportIsItsTerrain() throws Exception {
        Path map = desk.file("layer.csv", "0,0,0\n-2147483627,1073741845,536870933\n");
        assertThat(Desk.warningsOf(desk.imports(map, "--slot 1"))).contains("layer.csv:2:1:", "flipped");
        assertThat(desk.texts().get("battlefield.map")).contains("\"WWW");
    }

    @Test
    void aMapTakesSymbolsAndNamesBelowATitle() throws Exception {
        String rows = "C;Woods;explosion" + ";.".repeat(19) + "\n" + (".;".repeat(21) + "W\n").repeat(10);
        desk.imports(desk.file("map.csv", "The heath" + ";".repeat(21) + "\n\n" + rows), "");
        assertThat(desk.texts().get("battlefield.map"))
                .contains("\"S\" south_ramp\n    \"c\" explosion\n")
                .contains("\"CWc...................\" // 1\n    \".....................W\" // 2\n");
    }

    @Test
    void aLargeMapIsCroppedOnlyOnRequest() throws Exception {
        Path map = desk.file("map.csv", (".,".repeat(23) + ".\n").repeat(11) + ".,".repeat(23) + "W\n");
        desk.refuses(map, "", "24 by 12", "--crop, from 1,1 to 3,2");
        desk.refuses(map, "--crop 4,1", "--crop, from 1,1 to 3,2");
        desk.imports(map, "--crop 3,2");
        assertThat(desk.wargame().terrainAt(new Square(22, 11)).getName()).isEqualTo("woods");
    }

    @Test
    void numbersNeedToBeToldWhereTheyStart() throws Exception {
        Path map = desk.file("layer.csv", "21,-1,1\n0,0,0\n");
        desk.refuses(map, "", "--slot 0", "--slot 1");
        assertThat(Desk.warningsOf(desk.imports(map, "--slot 1"))).contains("nothing for 237 squares");
        assertThat(desk.texts().get("battlefield.map")).contains("\"W.-.......|");
    }

    @Test
    void aBadMapIsRefused() throws Exception {
        desk.refuses(desk.file("map.csv", ".,.,.\n.,.\n"), "", "map.csv:2:1: This row has 2 cells");
        desk.refuses(desk.file("map.csv", ".,.,.\n.,,.\n"), "", "map.csv:2:1: Cell 2");
        desk.refuses(desk.file("map.csv", ".,.,.\n.,wods,.\n"), "", "map.csv:2:1:", "did you mean 'woods'");
        desk.refuses(
                desk.file("map.csv", ("~,".repeat(21) + "~\n").repeat(11)),
                "",
                "Nothing was imported",
                "blue.forces:5:");
        new Desk(root, "stratego").refuses(desk.file("map.csv", ".,.\n"), "", "Only a wargame");
    }
}
