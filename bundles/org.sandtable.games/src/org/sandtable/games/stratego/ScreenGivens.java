package org.sandtable.games.stratego;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.link.Givens;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.text.TextLimit;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;

/** What the modules of {@code stratego.ti} are given from a scenario. */
final class ScreenGivens {
    // The part of the information window in which the ranks stand, in cells.
    private static final int SLOTS_ROW = 20;
    private static final int SLOTS_COLUMN = 7;
    private static final int SLOTS_WIDTH = 24;

    private record Video(int diskVector) {}

    private record Field(int origin) {}

    private record Window(List<String> commanders, List<String> rankNames) {}

    private record Slot(int cell, Rank rank, String value) {}

    private record Deployment(List<Slot> slots) {}

    private ScreenGivens() {}

    static Givens addTo(Givens givens, StrategoScenario scenario) {
        return givens.with("stratego.ti.video", new Video(Loader.RESIDENT))
                .with("stratego.ti.field", new Field(new FieldScreen(scenario).cellOf(new Square(0, 0))))
                .with("stratego.ti.window", window(scenario))
                .with("stratego.ti.deployment", new Deployment(slots(ranksIn(scenario))));
    }

    /** The ranks that the army has, from the Marshal to the Flag. */
    static List<Rank> ranksIn(StrategoScenario scenario) {
        return Stream.of(Rank.values()).filter(rank -> scenario.count(rank) > 0).toList();
    }

    private static Window window(StrategoScenario scenario) {
        return new Window(
                Stream.of(Side.BLUE, Side.RED)
                        .map(scenario::commander)
                        .map(TextLimit.COMMANDER::fit)
                        .toList(),
                Stream.concat(Stream.of(""), OrdersRank.known().map(scenario::rankName))
                        .map(TextLimit.RANK::fit)
                        .toList());
    }

    /** An icon is two cells wide, and has a gap beside it if there is room. */
    private static List<Slot> slots(List<Rank> ranks) {
        int pitch = Math.min(3, SLOTS_WIDTH / ranks.size());
        return IntStream.range(0, ranks.size())
                .mapToObj(i -> new Slot(
                        SLOTS_ROW * VideoImage.ROW + (SLOTS_COLUMN + i * pitch) * Canvas.CELL,
                        ranks.get(i),
                        "%2s".formatted(Ranks.symbol(ranks.get(i)))))
                .toList();
    }
}
