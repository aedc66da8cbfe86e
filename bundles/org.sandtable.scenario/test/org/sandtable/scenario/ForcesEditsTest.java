package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.model.Army;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.ForcesEdits;
import org.sandtable.scenario.forces.Choice;
import org.sandtable.scenario.forces.Deployment;
import org.sandtable.scenario.forces.UnitField;
import org.sandtable.scenario.scoping.Folders;

class ForcesEditsTest {
    private static final String FILE = "blue.forces";
    private static final String ARMY = """
        // The Allies
        army blue "Allies" // in the south

        unit "Hussars" AR icon blue_tank strength 12 move 6 at [4, 9]  aggression 7 // the van
        // The main body
        unit "Rifles"  GI icon blue_tank strength 9  move 4 at [12, 9] holds [5, 6]
        """;

    @FunctionalInterface
    private interface Gesture {
        Edit on(Deployment deployment) throws EditRefused;
    }

    private static Sample sample(String army) {
        return Sample.wargame().add("a.icons", Sample.art("unit 2 gun", 14, 14)).with(FILE, army);
    }

    static Deployment deployment(ScenarioFolder folder) {
        var resource = folder.resource(FILE).orElseThrow();
        return new Deployment((WargameScenario) Folders.scenario(resource.getResourceSet()), (Army)
                resource.getContents().get(0));
    }

    private static String after(String army, Gesture gesture) throws EditRefused {
        return gesture.on(deployment(sample(army).load())).applyTo(FILE, army);
    }

    private static Unit unit(Deployment deployment, int index) {
        return deployment.army().getUnits().get(index);
    }

    private static Gesture enter(int index, UnitField field, String typed) {
        return deployment -> ForcesEdits.enter(unit(deployment, index), field, typed);
    }

    @ParameterizedTest
    @CsvSource({
        "TYPE, ar, AR",
        "TYPE, Infantry, GI",
        "TYPE, heli, AI",
        "ICON, TANK, blue_tank",
        "ICON, n, gun",
        "AGGRESSION, 7, 7",
        "AGGRESSION, west, 3",
        "AGGRESSION, '', ''",
        "NAME, gun crew, gun crew"
    })
    void aChoiceIsKnownByItsValueOrAnyPartOfItsWords(UnitField field, String typed, String value) throws EditRefused {
        assertThat(Choice.meant(deployment(sample(ARMY).load()), field, typed)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({"TYPE, ''", "TYPE, GI move 9", "ICON, red_tank", "AGGRESSION, 8"})
    void whatIsNoneOfTheChoicesIsRefused(UnitField field, String typed) {
        assertThatThrownBy(() -> Choice.meant(deployment(sample(ARMY).load()), field, typed))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining("matches '" + typed + "'");
    }

    private static Object[] action(String name, Gesture gesture, String... oldAndNew) {
        String expected = ARMY;
        for (int i = 0; i < oldAndNew.length; i += 2) {
            assertThat(expected).containsOnlyOnce(oldAndNew[i]);
            expected = expected.replace(oldAndNew[i], oldAndNew[i + 1]);
        }
        return new Object[] {name, gesture, expected};
    }

    static Stream<Object[]> actions() {
        String hussars = ARMY.lines().toList().get(3);
        String rifles = ARMY.lines().toList().get(5);
        return Stream.of(
                action("army's name", d -> ForcesEdits.rename(d.army(), "Union"), "\"Allies\"", "\"Union\""),
                action("side", d -> ForcesEdits.changeSide(d.army(), Side.RED), "army blue", "army red"),
                action(
                        "army's wait",
                        d -> ForcesEdits.waitUntil(d.army(), " 3"),
                        "s\" //",
                        "s\" waits until turn 3 //"),
                action("short name", enter(0, UnitField.NAME, "HQ"), "\"Hussars\"", "\"HQ\"     "),
                action("long name", enter(1, UnitField.NAME, "Riflemen"), "Rifles\" ", "Riflemen\"", " AR", "  AR"),
                action("type", enter(0, UnitField.TYPE, "GN"), "AR", "GN"),
                action("icon", enter(0, UnitField.ICON, "gun"), "AR icon blue_tank", "AR icon gun      "),
                action("strength", enter(1, UnitField.STRENGTH, "20"), "9  move", "20 move"),
                action("move", enter(1, UnitField.MOVE, "10"), "move 4", "move 10", "move 6", "move 6 "),
                action("range", enter(0, UnitField.RANGE, "4"), "7 //", "7 range 4 //"),
                action("square", enter(0, UnitField.SQUARE, "10 8"), "[4, 9] ", "[10, 8]"),
                action("entry", enter(1, UnitField.ENTRY_TURN, "3"), "6]\n", "6] enters turn 3\n"),
                action("aggression", enter(0, UnitField.AGGRESSION, "0"), "aggression 7", "aggression 0"),
                action("default", enter(0, UnitField.AGGRESSION, ""), "  aggression 7", ""),
                action("holds", enter(1, UnitField.HOLDS, "[1,2]"), "[5, 6]", "[1, 2]"),
                action("wait", enter(0, UnitField.WAITS_UNTIL, "2"), "7 //", "7 waits until turn 2 //"),
                action("drag", d -> ForcesEdits.place(d, unit(d, 1), new Square(2, 2)), "[12, 9]", "[2, 2] "),
                action(
                        "drag onto a friend",
                        d -> ForcesEdits.place(d, unit(d, 1), new Square(4, 9)),
                        "[4, 9]  a",
                        "[12, 9] a",
                        "[12, 9] h",
                        "[4, 9]  h"),
                action("hold", d -> ForcesEdits.hold(unit(d, 0), new Square(5, 1)), "7 //", "7 holds [5, 1] //"),
                action("hold nothing", d -> ForcesEdits.holdNothing(unit(d, 1)), " holds [5, 6]", ""),
                action(
                        "add",
                        ForcesEdits::add,
                        "6]\n",
                        "6]\nunit \"Unit 3\"  GI icon blue_tank strength 10 move 5 at [12, 8]\n"),
                action(
                        "add on water",
                        d -> ForcesEdits.add(d, new Square(1, 6)),
                        "6]\n",
                        "6]\nunit \"Unit 3\"  BT icon blue_tank strength 10 move 5 at [1, 6]\n"),
                action(
                        "duplicate",
                        d -> ForcesEdits.duplicate(d, unit(d, 0)),
                        " AR",
                        "   AR",
                        " GI",
                        "   GI",
                        "van\n",
                        "van\nunit \"Hussars 2\" AR icon blue_tank strength 12 move 6 at [4, 8]  aggression 7\n"),
                action("delete", d -> ForcesEdits.delete(unit(d, 1)), rifles + "\n", ""),
                action("delete by a comment", d -> ForcesEdits.delete(unit(d, 0)), hussars, " // the van"),
                action(
                        "reorder",
                        d -> ForcesEdits.reorder(unit(d, 0), unit(d, 1)),
                        "body\n" + rifles,
                        "body\n" + hussars,
                        "\n\n" + hussars,
                        "\n\n" + rifles));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("actions")
    void anActionKeepsCommentsLineEndsAndColumns(String name, Gesture gesture, String expected) throws EditRefused {
        assertThat(after(ARMY, gesture)).as(name).isEqualTo(expected);
        assertThat(after("\uFEFF" + ARMY.replace("\n", "\r\n"), gesture))
                .isEqualTo("\uFEFF" + expected.replace("\n", "\r\n"));
    }

    @Test
    void enteringWhatACellAlreadyShowsChangesNothing() throws EditRefused {
        Deployment deployment = deployment(sample(ARMY).load());
        Unit hussars = unit(deployment, 0);
        for (UnitField field : UnitField.values()) {
            assertThat(ForcesEdits.enter(hussars, field, field.value(hussars)).replacements())
                    .as(field.heading())
                    .isEmpty();
        }
        assertThat(ForcesEdits.waitUntil(deployment.army(), "1").replacements()).isEmpty();
        assertThat(ForcesEdits.place(deployment, hussars, hussars.getSquare()).replacements())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        STRENGTH | 100          | Strength is from 0 to 99, not 100
        STRENGTH | ''           | Strength is a number from 0 to 99
        MOVE     | 3 range 9    | Movement is a number from 0 to 99
        RANGE    | 99999999999  | Range is a number from 1 to 9
        SQUARE   | 23, 1        | A square is a column and a row, from [1, 1] to [22, 11]
        HOLDS    | the ridge    | A square is a column and a row, from [1, 1] to [22, 11]
        """)
    void whatACellCannotHoldIsRefused(UnitField field, String typed, String reason) {
        assertThatThrownBy(() -> after(ARMY, enter(0, field, typed))).hasMessage(reason);
    }

    @Test
    void aCounterCannotBeDroppedOnAnEnemyOfTheSameTurn() throws EditRefused {
        Gesture drop = d -> ForcesEdits.place(d, unit(d, 1), new Square(5, 1));
        assertThatThrownBy(() -> after(ARMY, drop)).hasMessage("An enemy starts at [5, 1] on the same turn");
        sample(after(ARMY + "    enters turn 2", drop)).isSound();
    }

    @Test
    void aFullArmyTakesNoMore() {
        String full = IntStream.range(0, 30)
                .mapToObj(i -> "unit \"a\" GI icon gun strength 1 move 1 at [1, 1] enters turn " + (i + 1) + "\n")
                .collect(Collectors.joining("", "army blue \"Allies\"\n", ""));
        assertThatThrownBy(() -> after(full, ForcesEdits::add)).hasMessage("An army has at most 30 units");
    }

    @Test
    void anEmptyArmyATankOnWaterAndABareUnitCanBeMended() throws EditRefused {
        sample(after("army blue \"Allies\" // to do", ForcesEdits::add)).isSound();
        sample(after(ARMY.replace("[4, 9]", "[4, 6]"), d -> ForcesEdits.place(d, unit(d, 0), new Square(4, 7))))
                .isSound();

        String army = "army blue \"Allies\"\nUNIT \"Bare\" gi icon nonesuch";
        for (Gesture gesture : List.<Gesture>of(
                d -> ForcesEdits.duplicate(d, unit(d, 0)),
                d -> ForcesEdits.delete(unit(d, 1)),
                enter(0, UnitField.ICON, "gun"),
                enter(0, UnitField.STRENGTH, "5"),
                enter(0, UnitField.MOVE, "5"),
                d -> ForcesEdits.place(d, unit(d, 0), new Square(4, 7)))) {
            army = after(army, gesture);
        }
        sample(army).isSound();
    }

    @Property(seed = "4", tries = 40)
    void anyNameStaysData(
            @ForAll @StringLength(max = 500) @CharRange(from = ' ', to = 'ž') @Chars({'"', '\\', '/', '\n', '€'})
                    String name)
            throws EditRefused {
        String army = after(after(ARMY, enter(0, UnitField.NAME, name)), d -> ForcesEdits.duplicate(d, unit(d, 0)));
        ScenarioFolder folder = sample(army).load();
        assertThat(folder.problems()).noneMatch(Problem::isError);
        assertThat(deployment(folder).army().getUnits()).hasSize(3);
        assertThat(unit(deployment(folder), 0).getName()).isEqualTo(name.replaceAll("[\n\u0085]", " "));
    }

    @Property(seed = "4", tries = 10)
    void columnsStayLinedUpThroughAnyEdits(@ForAll @Size(8) List<@IntRange(max = 9999) Integer> choices)
            throws EditRefused {
        String army = ARMY;
        for (int choice : choices) {
            int index = choice / 6 % 2;
            army = after(
                    army,
                    switch (choice % 6) {
                        case 0 -> enter(index, UnitField.NAME, "n".repeat(choice % 17));
                        case 1 -> enter(index, UnitField.STRENGTH, Integer.toString(choice % 19));
                        case 2 -> enter(index, UnitField.MOVE, Integer.toString(choice % 19));
                        case 3 -> enter(index, UnitField.ICON, choice % 5 < 3 ? "gun" : "blue_tank");
                        case 4 -> ForcesEdits::add;
                        default -> d -> ForcesEdits.duplicate(d, unit(d, index));
                    });
        }
        List<String> lines =
                army.lines().filter(line -> line.startsWith("unit")).toList();
        for (String keyword : List.of(" icon ", " strength ", " move ", " at ")) {
            assertThat(lines.stream().map(line -> line.indexOf(keyword)).distinct())
                    .as(army)
                    .hasSize(1);
        }
    }
}
