package org.sandtable.cli;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sandtable.games.stratego.Guest.Fight;
import org.sandtable.games.stratego.Guest.Move;
import org.sandtable.model.Rank;
import org.sandtable.model.Square;

/** How the University Computer Club's protocol spells ranks, moves and reports. Its squares count from 0. */
final class UccNotation {
    /** In the order of {@link Rank}. */
    private static final String RANKS = "123456789sBF";

    private static final Pattern REPORT =
            Pattern.compile("(?<x>\\d)\\s+(?<y>\\d)\\s+(?<way>UP|DOWN|LEFT|RIGHT)(?:\\s+(?<distance>[1-9]))?\\s+"
                    + "(?:OK|(?:KILLS|DIES|BOTHDIE)\\s+(?<attacker>[1-9s])\\s+(?<defender>[1-9sBF]))");

    record Report(Move move, Optional<Fight> fight) {}

    private enum Way {
        UP(0, -1),
        DOWN(0, 1),
        LEFT(-1, 0),
        RIGHT(1, 0);

        private final int across;
        private final int down;

        Way(int across, int down) {
            this.across = across;
            this.down = down;
        }

        Square from(Square start, int distance) {
            return new Square(start.column() + across * distance, start.row() + down * distance);
        }
    }

    private UccNotation() {}

    static char spell(Rank rank) {
        return RANKS.charAt(rank.ordinal());
    }

    static String spell(Move move) {
        int across = move.to().column() - move.from().column();
        int down = move.to().row() - move.from().row();
        Way way = across == 0 ? (down < 0 ? Way.UP : Way.DOWN) : (across < 0 ? Way.LEFT : Way.RIGHT);
        int distance = Math.abs(across + down);
        return (move.from().column() - 1) + " " + (move.from().row() - 1) + " " + way
                + (distance == 1 ? "" : " " + distance);
    }

    static Optional<Report> report(String line) {
        return Optional.of(REPORT.matcher(line))
                .filter(Matcher::matches)
                .map(found -> new Report(move(found), fight(found)));
    }

    private static Move move(Matcher report) {
        var from = new Square(Integer.parseInt(report.group("x")) + 1, Integer.parseInt(report.group("y")) + 1);
        int distance = Optional.ofNullable(report.group("distance"))
                .map(Integer::parseInt)
                .orElse(1);
        return new Move(from, Way.valueOf(report.group("way")).from(from, distance));
    }

    private static Optional<Fight> fight(Matcher report) {
        return Optional.ofNullable(report.group("attacker"))
                .map(attacker -> new Fight(rank(attacker), rank(report.group("defender"))));
    }

    private static Rank rank(String symbol) {
        return Rank.values()[RANKS.indexOf(symbol)];
    }
}
