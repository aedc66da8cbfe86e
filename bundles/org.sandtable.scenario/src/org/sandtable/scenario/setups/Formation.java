package org.sandtable.scenario.setups;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sandtable.model.Rank;
import org.sandtable.model.Setup;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.StrategoScenario;

/** Pieces on Blue's set-up rows: a whole army, or more, or less. Each change gives a new formation. */
public record Formation(StrategoScenario board, Map<Square, Rank> pieces) {
    private static final int DEALS = 30;

    public Formation {
        pieces = Map.copyOf(pieces);
    }

    public static Formation empty(StrategoScenario board) {
        return new Formation(board, Map.of());
    }

    /** The part of a set-up that lies on the board. */
    public static Formation of(StrategoScenario board, Setup setup) {
        var pieces = new HashMap<>(board.deploy(setup, Side.BLUE));
        pieces.keySet().removeIf(square -> !board.isHome(Side.BLUE, square));
        return new Formation(board, pieces);
    }

    /**
     * A set-up made for another board or army, changed as little as will make it whole. A piece off the board goes to
     * the nearest free square, those too many leave from the back, and those missing are dealt.
     */
    public static Formation fitted(StrategoScenario board, Setup setup, Random random) {
        Map<Square, Rank> old = board.deploy(setup, Side.BLUE);
        var onBoardFirst = Comparator.comparing((Square square) -> !board.contains(square));
        Formation fitted = empty(board);
        for (Square square : old.keySet().stream().sorted(onBoardFirst).toList()) {
            Optional<Square> place = fitted.free().stream().min(Comparator.comparingInt(to -> steps(square, to)));
            if (place.isPresent() && fitted.left(old.get(square)) > 0) {
                fitted = fitted.with(place.get(), old.get(square));
            }
        }
        return fitted.filled(random);
    }

    private static int steps(Square from, Square to) {
        return Math.abs(from.column() - to.column()) + Math.abs(from.row() - to.row());
    }

    /** The set-up rows, from the front left. */
    public List<Square> squares() {
        return board.squares().stream().filter(this::covers).toList();
    }

    public boolean covers(Square square) {
        return board.isHome(Side.BLUE, square);
    }

    public Optional<Rank> at(Square square) {
        return Optional.ofNullable(pieces.get(square));
    }

    /** How many of a rank are still to be placed; negative if there are too many. */
    public int left(Rank rank) {
        return board.count(rank) - Collections.frequency(pieces.values(), rank);
    }

    /** Whether there is a piece to place, and room for it. */
    public boolean canFill() {
        return !free().isEmpty() && Rank.VALUES.stream().anyMatch(rank -> left(rank) > 0);
    }

    /** Whatever stood there goes back to the tray. */
    public Formation with(Square square, Rank rank) {
        return changed(next -> next.put(square, rank));
    }

    public Formation without(Square square) {
        return changed(next -> next.remove(square));
    }

    /** Either square may be empty. */
    public Formation swapped(Square one, Square other) {
        return changed(next -> {
            next.compute(one, (square, rank) -> pieces.get(other));
            next.compute(other, (square, rank) -> pieces.get(one));
        });
    }

    public Formation mirrored() {
        var mirrored = new HashMap<Square, Rank>();
        pieces.forEach(
                (square, rank) -> mirrored.put(new Square(board.columns() + 1 - square.column(), square.row()), rank));
        return new Formation(board, mirrored);
    }

    /** Deals what is left on to the free squares: of several deals, the one that {@link Hints} minds least. */
    public Formation filled(Random random) {
        return Stream.generate(() -> dealt(random))
                .limit(DEALS)
                .map(deal -> Map.entry(deal, Hints.weigh(deal)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private Formation dealt(Random random) {
        var free = new ArrayList<>(free());
        Collections.shuffle(free, random);
        return changed(next -> {
            for (Rank rank : Rank.VALUES) {
                for (int left = left(rank); left > 0 && !free.isEmpty(); left--) {
                    next.put(free.remove(0), rank);
                }
            }
        });
    }

    private List<Square> free() {
        return squares().stream().filter(square -> !pieces.containsKey(square)).toList();
    }

    private Formation changed(Consumer<Map<Square, Rank>> change) {
        var next = new HashMap<>(pieces);
        change.accept(next);
        return new Formation(board, next);
    }
}
