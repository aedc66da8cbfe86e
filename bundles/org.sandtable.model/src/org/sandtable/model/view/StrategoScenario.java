package org.sandtable.model.view;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.model.Area;
import org.sandtable.model.Document;
import org.sandtable.model.Rank;
import org.sandtable.model.RankSetting;
import org.sandtable.model.Setup;
import org.sandtable.model.SetupBook;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Stratego;

/** A scenario for the TI-99/4A. Red sets up at the top of the board and Blue at the bottom. */
public final class StrategoScenario extends Scenario {
    private static final int USUAL_SIZE = 10;
    private static final List<Square> USUAL_LAKES = Stream.concat(
                    new Square(3, 5).through(new Square(4, 6)), new Square(7, 5).through(new Square(8, 6)))
            .toList();

    private final Stratego game;

    StrategoScenario(Stratego game, List<Document> documents) {
        super(game, documents);
        this.game = game;
    }

    @Override
    public int columns() {
        return game.getColumns();
    }

    @Override
    public int rows() {
        return game.getRows();
    }

    @Override
    public int iconSize() {
        return 16;
    }

    @Override
    public int unitSlots() {
        return StrategoSlots.face(Side.RED, Rank.FLAG);
    }

    @Override
    public int terrainSlots() {
        return StrategoSlots.LAST_VEGETATION;
    }

    @Override
    public int rgb(int pixel) {
        return MachineColours.ti(pixel);
    }

    public int setupRows() {
        return game.getSetupRows();
    }

    public boolean hasLakes() {
        return game.getLakes() == null
                ? columns() == USUAL_SIZE && rows() == USUAL_SIZE
                : !game.getLakes().getAreas().isEmpty();
    }

    public boolean isLake(Square square) {
        return game.getLakes() == null
                ? hasLakes() && USUAL_LAKES.contains(square)
                : game.getLakes().getAreas().stream().anyMatch(area -> covers(area, square));
    }

    private static boolean covers(Area area, Square square) {
        Square from = area.getFrom();
        Square to = Objects.requireNonNullElse(area.getTo(), from);
        return between(square.column(), from.column(), to.column()) && between(square.row(), from.row(), to.row());
    }

    private static boolean between(int value, int one, int other) {
        return value >= Math.min(one, other) && value <= Math.max(one, other);
    }

    /**
     * The terrain slot that a quarter of a square is taken from. In a lake it suits the three squares that touch it.
     *
     * @param across -1 for a left quarter, 1 for a right one
     * @param down -1 for an upper quarter, 1 for a lower one
     */
    public int groundSlot(Square square, int across, int down) {
        if (!isLake(square)) {
            return StrategoSlots.FIELD + (square.column() + square.row()) % 2;
        }
        boolean waterBeside = isLake(square.plus(across, 0));
        if (!isLake(square.plus(0, down))) {
            return waterBeside ? StrategoSlots.SHORE_TOP_AND_BOTTOM : StrategoSlots.POND;
        }
        if (!waterBeside) {
            return StrategoSlots.SHORE_LEFT_AND_RIGHT;
        }
        return isLake(square.plus(across, down)) ? StrategoSlots.OPEN_WATER : StrategoSlots.INNER_CORNERS;
    }

    /** Whether a square is in the rows that a side sets up on. */
    public boolean isHome(Side side, Square square) {
        return contains(square)
                && (side == Side.RED ? square.row() <= setupRows() : square.row() > rows() - setupRows());
    }

    /** Whether either side sets up on a square. */
    public boolean isHome(Square square) {
        return isHome(Side.BLUE, square) || isHome(Side.RED, square);
    }

    /** Whether a set-up has as many rows and columns as a side sets up on. */
    public boolean fits(Setup setup) {
        return setup.getRows().size() == setupRows()
                && setup.getRows().stream().allMatch(row -> row.getPlaces().size() == columns());
    }

    /** How many of a rank each side has. */
    public int count(Rank rank) {
        return setting(rank)
                .filter(RankSetting::isSetCount)
                .map(RankSetting::getCount)
                .orElse(Ranks.usualCount(rank));
    }

    /** How many pieces each side has. */
    public long armySize() {
        return Rank.VALUES.stream().mapToLong(this::count).sum();
    }

    /** How many squares each side sets up on. */
    public long homeSize() {
        return (long) columns() * setupRows();
    }

    public String rankName(Rank rank) {
        return setting(rank).map(RankSetting::getName).orElse(Ranks.usualName(rank));
    }

    /** The line that changes a rank, if there is one. */
    public Optional<RankSetting> setting(Rank rank) {
        return game.getRanks().stream()
                .filter(setting -> setting.getRank() == rank)
                .findFirst();
    }

    public String commander(Side side) {
        return side == Side.BLUE ? game.getBlueCommander() : game.getRedCommander();
    }

    public boolean survivorsFaceUp() {
        return game.isSurvivorsFaceUp();
    }

    public boolean twoSquareRule() {
        return game.isTwoSquareRule();
    }

    public List<Setup> setups() {
        return documents(SetupBook.class)
                .flatMap(book -> book.getSetups().stream())
                .toList();
    }

    /** Where a side's pieces stand when it uses a set-up. Red faces down the board, so its rows are turned round. */
    public Map<Square, Rank> deploy(Setup setup, Side side) {
        var pieces = new LinkedHashMap<Square, Rank>();
        for (int depth = 0; depth < setup.getRows().size(); depth++) {
            var places = setup.getRows().get(depth).getPlaces();
            for (int file = 0; file < places.size(); file++) {
                if (places.get(file).isSetRank()) {
                    var square = side == Side.BLUE
                            ? new Square(file + 1, rows() - setupRows() + 1 + depth)
                            : new Square(columns() - file, setupRows() - depth);
                    pieces.put(square, places.get(file).getRank());
                }
            }
        }
        return Collections.unmodifiableMap(pieces);
    }
}
