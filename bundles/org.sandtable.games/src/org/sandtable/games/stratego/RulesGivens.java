package org.sandtable.games.stratego;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.link.Givens;
import org.sandtable.model.Setup;
import org.sandtable.model.view.StrategoScenario;

/** What Stratego's rules and opponents are given from a scenario. The screens add their art and texts. */
public final class RulesGivens {
    private record Board(int columns, int rows, int setupRows, List<Boolean> isLand) {}

    private record Ranks(List<Integer> fullArmy) {}

    private record Moves(boolean twoSquareRule) {}

    private record Armies(List<List<List<OrdersRank>>> setups) {}

    private record State(boolean survivorsFaceUp) {}

    private RulesGivens() {}

    /** The scenario must be free of errors. */
    public static Givens of(StrategoScenario scenario) {
        return new Givens()
                .with("stratego.board", board(scenario))
                .with("stratego.ranks", ranks(scenario))
                .with("stratego.moves", new Moves(scenario.twoSquareRule()))
                .with(
                        "stratego.armies",
                        new Armies(scenario.setups().stream()
                                .map(RulesGivens::rows)
                                .toList()))
                .with("stratego.state", new State(scenario.survivorsFaceUp()));
    }

    private static Board board(StrategoScenario scenario) {
        var isLand = IntStream.range(0, Squares.COUNT)
                .mapToObj(Squares::decode)
                .map(square -> scenario.contains(square) && !scenario.isLake(square))
                .toList();
        return new Board(scenario.columns(), scenario.rows(), scenario.setupRows(), isLand);
    }

    private static Ranks ranks(StrategoScenario scenario) {
        return new Ranks(Stream.of(OrdersRank.values())
                .map(rank -> rank.inModel().map(scenario::count).orElse(0))
                .toList());
    }

    private static List<List<OrdersRank>> rows(Setup setup) {
        return setup.getRows().stream()
                .map(row -> row.getPlaces().stream()
                        .map(place -> place.isSetRank() ? OrdersRank.of(place.getRank()) : OrdersRank.UNKNOWN)
                        .toList())
                .toList();
    }
}
