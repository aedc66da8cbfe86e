package org.sandtable.scenario.setups;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.setups.Hint.Kind;
import org.sandtable.scenario.syntax.Wording;

/** What an old hand would say of a formation. Either side may use it, and the lakes need not look the same to both. */
public final class Hints {
    private final Formation formation;
    private final StrategoScenario board;
    private final List<Hint> found = new ArrayList<>();

    private Hints(Formation formation) {
        this.formation = formation;
        board = formation.board();
    }

    /** The gravest first. */
    public static List<Hint> on(Formation formation) {
        var hints = new Hints(formation);
        hints.findUnplaced();
        hints.findTooMany();
        hints.findOpenToScout(Rank.FLAG, Kind.OPEN_FLAG);
        hints.findWalledIn();
        hints.findOpenToScout(Rank.SPY, Kind.OPEN_SPY);
        hints.findBareFlag();
        return List.copyOf(hints.found);
    }

    /** How much is wrong with a formation, for choosing between two. */
    static int weigh(Formation formation) {
        return on(formation).stream()
                .mapToInt(hint -> switch (hint.kind()) {
                    case OPEN_FLAG -> 8;
                    case WALLED_IN -> 4 * hint.squares().size();
                    case UNPLACED, TOO_MANY, OPEN_SPY, BARE_FLAG -> 1;
                })
                .sum();
    }

    private void findUnplaced() {
        long left = Rank.VALUES.stream()
                .mapToLong(rank -> Math.max(0, formation.left(rank)))
                .sum();
        if (left > 0) {
            found.add(new Hint(Kind.UNPLACED, Wording.count(left, "piece") + " still to place", List.of()));
        }
    }

    private void findTooMany() {
        for (Rank rank : Rank.VALUES) {
            if (formation.left(rank) < 0) {
                String message = board.rankName(rank) + ": " + -formation.left(rank) + " too many";
                found.add(new Hint(Kind.TOO_MANY, message, squaresOf(rank::equals)));
            }
        }
    }

    private void findOpenToScout(Rank rank, Kind kind) {
        if (board.count(Rank.SCOUT) == 0) {
            return;
        }
        for (Square target : squaresOf(rank::equals)) {
            List<Square> lane = new Square(target.column(), board.setupRows() + 1)
                    .through(target)
                    .toList();
            List<Side> exposed = sides(side -> lane.stream()
                    .allMatch(square -> square.equals(target)
                            || isLand(side, square) && formation.at(square).isEmpty()));
            if (!exposed.isEmpty()) {
                String message = "An enemy " + board.rankName(Rank.SCOUT) + " can take the " + board.rankName(rank)
                        + " on its first move" + onlyFor(exposed);
                found.add(new Hint(kind, message, lane));
            }
        }
    }

    private void findWalledIn() {
        List<Square> blue = walledIn(Side.BLUE);
        List<Square> red = walledIn(Side.RED);
        if (blue.equals(red)) {
            addWalledIn(blue, Side.VALUES);
        } else {
            addWalledIn(blue, List.of(Side.BLUE));
            addWalledIn(red, List.of(Side.RED));
        }
    }

    private void addWalledIn(List<Square> units, List<Side> sides) {
        if (!units.isEmpty()) {
            String message = Wording.count(units.size(), "unit") + " walled in by pieces that never move";
            found.add(new Hint(Kind.WALLED_IN, message + onlyFor(sides), units));
        }
    }

    /** The units that could reach the enemy, were it not for their own Bombs and Flag. */
    private List<Square> walledIn(Side side) {
        Set<Square> land = reach(square -> isLand(side, square));
        Set<Square> open = reach(square ->
                land.contains(square) && formation.at(square).map(Ranks::moves).orElse(true));
        return squaresOf(Ranks::moves).stream()
                .filter(square -> land.contains(square) && !open.contains(square))
                .toList();
    }

    /** The squares that are joined to the enemy's back row. */
    private Set<Square> reach(Predicate<Square> passable) {
        var reached = new HashSet<Square>();
        var frontier = new Square(1, 1)
                .through(new Square(board.columns(), 1))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!frontier.isEmpty()) {
            Square square = frontier.remove();
            if (passable.test(square) && reached.add(square)) {
                frontier.addAll(square.beside());
            }
        }
        return reached;
    }

    private void findBareFlag() {
        List<Square> bombs = squaresOf(Rank.BOMB::equals);
        if (bombs.isEmpty() || formation.left(Rank.BOMB) > 0) {
            return;
        }
        for (Square flag : squaresOf(Rank.FLAG::equals)) {
            if (flag.beside().stream().noneMatch(bombs::contains)) {
                String message = "No " + board.rankName(Rank.BOMB) + " stands beside the " + board.rankName(Rank.FLAG);
                found.add(new Hint(Kind.BARE_FLAG, message, List.of(flag)));
            }
        }
    }

    /** Red sees the board turned round. */
    private boolean isLand(Side side, Square square) {
        var turned = new Square(board.columns() + 1 - square.column(), board.rows() + 1 - square.row());
        return board.contains(square) && !board.isLake(side == Side.BLUE ? square : turned);
    }

    private List<Square> squaresOf(Predicate<Rank> wanted) {
        return formation.squares().stream()
                .filter(square -> formation.at(square).filter(wanted).isPresent())
                .toList();
    }

    private static List<Side> sides(Predicate<Side> affected) {
        return Side.VALUES.stream().filter(affected).toList();
    }

    private static String onlyFor(List<Side> sides) {
        return sides.size() == 1 ? ", when " + Wording.proper(sides.get(0)) + " uses this set-up" : "";
    }
}
