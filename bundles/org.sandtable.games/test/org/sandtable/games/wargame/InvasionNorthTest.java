package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;

/** The reconstruction against what the Wargame Designer manual says of Invasion North. */
class InvasionNorthTest {
    private static final Survey SURVEY = Survey.of("scenarios/invasion-north");
    private static final WargameScenario BATTLE = SURVEY.scenario();

    private static final Square AIRFIELD = new Square(11, 11);
    private static final Square TOP_CENTRE = new Square(11, 1);
    private static final List<Square> BRIDGES = SURVEY.squaresOf(WargameSlots::isBridge);
    private static final Square CENTRE_BRIDGE = new Square(11, 7);

    /** The northern half of each ford. */
    private static final List<Square> FORDS = List.of(new Square(3, 5), new Square(20, 6));

    @Test
    void theBriefingCallsItAReconstruction() {
        assertThat(BATTLE.briefing()).contains("reconstruction");
    }

    @Test
    void everyIconSlotIsFilled() {
        assertThat(BATTLE.artworks(UnitIcon.class)).hasSize(22);
        assertThat(BATTLE.artworks(Terrain.class)).hasSize(44);
    }

    @Test
    void theFrenchAttackTheSoviets() {
        assertThat(BATTLE.armyName(BLUE)).isEqualTo("French");
        assertThat(BATTLE.armyName(RED)).isEqualTo("Soviets");
        assertThat(BATTLE.player()).isEqualTo(BLUE);
    }

    @ParameterizedTest
    @EnumSource
    void eachSideStartsWithEighteenUnitsOfAllSevenTypes(Side side) {
        assertThat(SURVEY.starters(side)).hasSize(18).map(Combatant::type).contains(UnitType.values());
    }

    @ParameterizedTest
    @CsvSource({
        "jet,           AC",
        "helicopter,    AI",
        "gunboat,       BT",
        "artillery,     GN",
        "tank,          AR",
        "anti_tank,     AR",
        "anti_aircraft, GN",
        "mechanised,    GI",
        "engineers,     EN",
        "infantry,      GI"
    })
    void bothSidesFieldEachOfTheTenKindsOfUnit(String kind, UnitType type) {
        for (String icon : List.of("blue_" + kind, "red_" + kind)) {
            assertThat(BATTLE.artworks(UnitIcon.class)
                            .filter(art -> art.getName().equals(icon)))
                    .singleElement()
                    .satisfies(art -> assertThat(SURVEY.everyone())
                            .filteredOn(unit -> unit.iconSlot() == art.getSlot())
                            .map(Combatant::type)
                            .containsOnly(type));
        }
    }

    @ParameterizedTest
    @CsvSource({"GI, 1", "EN, 1", "AI, 1", "AC, 1", "AR, 2", "GN, 3", "BT, 3"})
    void rangeFollowsType(UnitType type, int range) {
        assertThat(ofType(SURVEY.everyone(), type)).map(Combatant::range).containsOnly(range);
    }

    @Test
    void aircraftMoveTwentyAndAreBasedAtBottomAndTopCentre() {
        assertThat(ofType(SURVEY.everyone(), UnitType.AC)).map(Combatant::move).containsOnly(20);
        assertThat(BATTLE.base(BLUE)).isEqualTo(AIRFIELD);
        assertThat(BATTLE.base(RED)).isEqualTo(TOP_CENTRE);
    }

    @Test
    void blueHasOneEngineerUnitAndTheAirCav() {
        assertThat(ofType(BATTLE.units(BLUE), UnitType.EN)).hasSize(1);
        assertThat(ofType(BATTLE.units(BLUE), UnitType.AI)).map(Combatant::name).containsExactly("Air Cav");
    }

    @Test
    void redIsTheStrongerAtTheStartAndWithItsReserves() {
        assertThat(strength(SURVEY.starters(RED))).isGreaterThan(strength(SURVEY.starters(BLUE)));
        assertThat(strength(BATTLE.units(RED))).isGreaterThan(strength(BATTLE.units(BLUE)));
    }

    @Test
    void blueReservesComeFromTheSouthOnTurnsSixSevenAndEight() {
        assertThat(SURVEY.reserves(BLUE)).map(Combatant::entryTurn).containsOnly(6, 7, 8);
        assertThat(SURVEY.reserves(BLUE)).map(unit -> unit.square().row()).containsOnly(11);
    }

    @Test
    void severalRedReservesComeFromTheTopOfTheMap() {
        assertThat(SURVEY.reserves(RED))
                .hasSizeGreaterThan(2)
                .map(unit -> unit.square().row())
                .containsOnly(1);
    }

    @Test
    void replacementsComeAfterTurnFourAndThereIsNoLastTurn() {
        assertThat(BATTLE.replacements().orElseThrow().getFromTurn()).isEqualTo(5);
        assertThat(BATTLE.lastTurn()).isEmpty();
    }

    @Test
    void redGroundUnitsWaitUntilTurnSix() {
        assertThat(BATTLE.units(RED))
                .filteredOn(unit -> unit.type() != UnitType.AC && unit.type() != UnitType.AI)
                .map(Combatant::waitsUntil)
                .containsOnly(6);
    }

    @Test
    void someRedUnitsStandSomeFallBackAndSomeCounterAttack() {
        assertThat(BATTLE.units(RED)).map(Combatant::aggression).contains(0, 5, 7);
    }

    @Test
    void ofTenObjectivesBlueHoldsOnlyTheFortifiedAirfield() {
        assertThat(BATTLE.objectives()).hasSize(10);
        assertThat(SURVEY.squaresOf(slot -> slot == 34 || slot == 35)).containsExactly(AIRFIELD);
        assertThat(BATTLE.terrainAt(AIRFIELD).getName()).isEqualTo("blue_fort");
        assertThat(BATTLE.winsByObjectives(BLUE)).isTrue();
    }

    @Test
    void theOtherNineAreCitiesAndFortsBeyondTheRiver() {
        assertThat(BATTLE.objectives())
                .filteredOn(bankOf(TOP_CENTRE)::contains)
                .hasSize(9)
                .map(square -> BATTLE.terrainAt(square).getName())
                .containsOnly("red_city", "red_fort");
    }

    @Test
    void blueStartsSouthOfTheRiverAndRedNorth() {
        assertThat(landSquares(BLUE)).isSubsetOf(bankOf(AIRFIELD));
        assertThat(landSquares(RED)).isSubsetOf(bankOf(TOP_CENTRE));
    }

    @Test
    void troopsCannotCrossAwayFromTheBridgesAndFords() {
        assertThat(bankOf(AIRFIELD)).doesNotContainAnyElementsOf(bankOf(TOP_CENTRE));
    }

    @Test
    void eachOfThreeBridgesIsACrossingByItself() {
        assertThat(BRIDGES).hasSize(3).allMatch(InvasionNorthTest::isCrossing);
    }

    @Test
    void eachOfTwoFordsIsACrossingWithEveryBridgeDown() {
        assertThat(FORDS).allMatch(SURVEY::isDryLand).allMatch(InvasionNorthTest::isCrossing);
    }

    @Test
    void everyUnitHasTheMovementToWadeAFord() {
        assertThat(SURVEY.everyone()).allMatch(unit -> unit.move() >= 3);
    }

    @Test
    void eachBoatCanSailFromOneEdgeOfTheMapToTheOther() {
        assertThat(ofType(SURVEY.everyone(), UnitType.BT)).hasSize(2).allSatisfy(boat -> assertThat(
                        SURVEY.reach(boat.square(), SURVEY::bearsBoats))
                .containsAll(BRIDGES)
                .map(Square::column)
                .contains(1, 22));
    }

    @Test
    void theCentreBridgeLiesUnderTheMostFire() {
        assertThat(BRIDGES)
                .contains(CENTRE_BRIDGE)
                .filteredOn(bridge -> !bridge.equals(CENTRE_BRIDGE))
                .allMatch(flank -> fireOn(flank) < fireOn(CENTRE_BRIDGE));
    }

    @Test
    void theDiskCarriesASituationForOnePlayerAndOneForTwo() {
        assertThat(BATTLE.onePlayerSave().orElseThrow().getTurn()).isGreaterThan(1);
        assertThat(BATTLE.twoPlayerSave().orElseThrow().getTurn()).isGreaterThan(1);
    }

    /** The closing chart, with the manual's 8 for impassable and 9 for water. */
    @ParameterizedTest
    @CsvSource({
        "road_.*|.*_ramp,             1,  0, true",
        "(stone|girder)_bridge,       1, -2, false",
        "open_water,                  9,  0, false",
        ".*_(shore|bay|point|ford).*, 3, -1, false",
        "swamp,                       3, -2, false",
        "open_ground|fields,          2,  0, true",
        "woods,                       3,  2, false",
        "woods_edge_.*,               2,  2, false",
        "brush,                       3,  1, false",
        "hilltop,                     3,  3, false",
        "slope_.*,                    2,  1, false",
        ".*_city,                     3,  3, false",
        "suburbs,                     1,  0, false",
        ".*_fort,                     3,  3, false",
        "blown_.*,                    9,  0, false",
        "obstruction,                 8,  0, false"
    })
    void terrainFollowsTheChart(String names, int cost, int modifier, boolean bombable) {
        assertThat(BATTLE.artworks(Terrain.class))
                .filteredOn(terrain -> terrain.getName().matches(names))
                .isNotEmpty()
                .allSatisfy(terrain -> assertThat(terrain)
                        .returns(cost, Terrain::getCost)
                        .returns(modifier, Terrain::getModifier)
                        .returns(bombable, Terrain::isBombable));
    }

    @ParameterizedTest
    @CsvSource({
        " 9, 10, (stone|girder)_bridge",
        "11, 11, open_water",
        "12, 19, .*_(shore|bay|point).*",
        "22, 22, woods",
        "32, 33, red_(city|fort)",
        "34, 35, blue_(city|fort)",
        "41, 42, blown_.*",
        "43, 43, explosion",
        "44, 44, obstruction"
    })
    void numberedSlotsKeepTheirMeanings(int first, int last, String names) {
        assertThat(IntStream.rangeClosed(first, last))
                .map(slot -> BATTLE.terrain(slot).orElseThrow().getName())
                .allMatch(name -> name.matches(names));
    }

    private static List<Combatant> ofType(List<Combatant> units, UnitType type) {
        return units.stream().filter(unit -> unit.type() == type).toList();
    }

    private static int strength(List<Combatant> units) {
        return units.stream().mapToInt(Combatant::strength).sum();
    }

    private static List<Square> landSquares(Side side) {
        return BATTLE.units(side).stream()
                .filter(unit -> unit.type() != UnitType.BT)
                .map(Combatant::square)
                .toList();
    }

    private static Set<Square> bankOf(Square start) {
        return SURVEY.reach(start, InvasionNorthTest::isBank);
    }

    private static boolean isBank(Square square) {
        return SURVEY.isDryLand(square) && !FORDS.contains(square);
    }

    private static boolean isCrossing(Square crossing) {
        return SURVEY.reach(AIRFIELD, square -> isBank(square) || square.equals(crossing))
                .contains(TOP_CENTRE);
    }

    /** The strength of the Red units that have a square in range as the battle opens. */
    private static int fireOn(Square target) {
        return strength(SURVEY.starters(RED).stream()
                .filter(unit -> Math.abs(unit.square().column() - target.column()) <= unit.range())
                .filter(unit -> Math.abs(unit.square().row() - target.row()) <= unit.range())
                .toList());
    }
}
