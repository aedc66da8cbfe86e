package org.sandtable.model.view;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.sandtable.model.Army;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Document;
import org.sandtable.model.LegendEntry;
import org.sandtable.model.ModelFactory;
import org.sandtable.model.Replacements;
import org.sandtable.model.Side;
import org.sandtable.model.Sides;
import org.sandtable.model.Situation;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.Unit;
import org.sandtable.model.Wargame;

/** A scenario for the CoCo 3. */
public final class WargameScenario extends Scenario {
    public static final int COLUMNS = 22;
    public static final int ROWS = 11;
    public static final int MAX_UNITS = 30;
    public static final int PALETTE_SIZE = 16;

    private static final List<Integer> USUAL_PALETTE =
            List.of(0, 63, 7, 56, 8, 11, 29, 32, 36, 2, 20, 49, 34, 62, 54, 52);

    private final Wargame game;

    WargameScenario(Wargame game, List<Document> documents) {
        super(game, documents);
        this.game = game;
    }

    @Override
    public int columns() {
        return COLUMNS;
    }

    @Override
    public int rows() {
        return ROWS;
    }

    @Override
    public int iconSize() {
        return 14;
    }

    @Override
    public int unitSlots() {
        return WargameSlots.lastUnit(Side.RED);
    }

    @Override
    public int terrainSlots() {
        return WargameSlots.OBSTRUCTION;
    }

    @Override
    public int rgb(int pixel) {
        return MachineColours.coco((pixel < palette().size() ? palette() : USUAL_PALETTE).get(pixel));
    }

    /** The CoCo's colour, 0-63, for each pixel value. */
    public List<Integer> palette() {
        return game.getPalette() == null
                ? USUAL_PALETTE
                : List.copyOf(game.getPalette().getColours());
    }

    public Terrain terrainAt(Square square) {
        return findTerrain(square).orElseThrow();
    }

    /** The terrain of a square, unless a fault in the map hides it. */
    public Optional<Terrain> findTerrain(Square square) {
        return documents(BattleMap.class).findFirst().flatMap(map -> findTerrain(map, square));
    }

    private Optional<Terrain> findTerrain(BattleMap map, Square square) {
        if (!contains(square) || map.getRows().size() != ROWS) {
            return Optional.empty();
        }
        String row = map.getRows().get(square.row() - 1);
        if (row.length() != COLUMNS) {
            return Optional.empty();
        }
        String symbol = row.substring(square.column() - 1, square.column());
        return map.getLegend().stream()
                .filter(entry -> entry.getSymbol().equals(symbol))
                .findFirst()
                .map(LegendEntry::getTerrain)
                .filter(terrain -> !terrain.eIsProxy());
    }

    /** The squares of the objectives, row by row. */
    public List<Square> objectives() {
        return squares().stream().filter(square -> holder(square).isPresent()).toList();
    }

    /** Who holds an objective at the start; empty for other ground. */
    public Optional<Side> holder(Square square) {
        return findTerrain(square).flatMap(terrain -> WargameSlots.holder(terrain.getSlot()));
    }

    public Optional<Army> army(Side side) {
        return documents(Army.class).filter(army -> army.getSide() == side).findFirst();
    }

    public String armyName(Side side) {
        return army(side).orElseThrow().getName();
    }

    /** A side's units in order, without those that a strength of 0 leaves out. */
    public List<Combatant> units(Side side) {
        Army army = army(side).orElseThrow();
        return fielded(army).stream().map(unit -> Combatant.of(army, unit)).toList();
    }

    /** The units of an army that are not left out. */
    public static List<Unit> fielded(Army army) {
        return army.getUnits().stream().filter(WargameScenario::isFielded).toList();
    }

    public static boolean isFielded(Unit unit) {
        return !unit.isSetStrength() || unit.getStrength() > 0;
    }

    public CombatResults combatResults() {
        return new CombatResults(game.getResults());
    }

    /** Empty if none ever come. */
    public Optional<Replacements> replacements() {
        var terms = Objects.requireNonNullElseGet(game.getReplacements(), ModelFactory.eINSTANCE::createReplacements);
        return terms.isNone() ? Optional.empty() : Optional.of(terms);
    }

    public Square base(Side side) {
        return side == Side.BLUE
                ? Objects.requireNonNullElse(game.getBlueBase(), new Square(COLUMNS / 2, ROWS))
                : Objects.requireNonNullElse(game.getRedBase(), new Square(COLUMNS / 2, 1));
    }

    public boolean obstructionsClearable() {
        return game.isObstructionsClearable();
    }

    public OptionalInt lastTurn() {
        return game.isSetLastTurn() ? OptionalInt.of(game.getLastTurn()) : OptionalInt.empty();
    }

    /** Who wins when the last turn ends; empty for a draw. */
    public Optional<Side> lastTurnWinner() {
        return Side.VALUES.stream()
                .filter(side -> includes(game.getLastTurnWinner(), side))
                .findFirst();
    }

    public boolean winsByObjectives(Side side) {
        return includes(game.getObjectiveWinners(), side);
    }

    private static boolean includes(Sides sides, Side side) {
        return sides == Sides.BOTH || sides == (side == Side.BLUE ? Sides.BLUE : Sides.RED);
    }

    public Side firstMover() {
        return game.getFirstMover();
    }

    /** The person's side in the one-player game. */
    public Side player() {
        return game.getPlayer();
    }

    public Optional<Situation> onePlayerSave() {
        return Optional.ofNullable(game.getOnePlayerSave());
    }

    public Optional<Situation> twoPlayerSave() {
        return Optional.ofNullable(game.getTwoPlayerSave());
    }
}
