package org.sandtable.ui.debug.game;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.TableColumn;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.Inquiry;
import org.sandtable.debug.game.Option;
import org.sandtable.debug.game.Ranking;
import org.sandtable.model.Square;
import org.sandtable.ui.debug.widgets.SortedTable;

/** The moves that were weighed, at first with the best on top. */
final class MoveList {
    private static final Comparator<Optional<Square>> BY_SQUARE = Comparator.comparing(
            square -> square.orElse(new Square(0, 0)),
            Comparator.comparingInt(Square::column).thenComparingInt(Square::row));

    private final SortedTable<Option> list;
    private Optional<Decision> decision = Optional.empty();
    private List<Option> options = List.of();
    private Ranking ranking;
    private boolean severalUnits;

    MoveList(Composite parent) {
        list = new SortedTable<>(parent, Option.class);
        var swatches = Paints.swatches(list.table());
        list.column(
                "Move",
                new ColumnWeightData(2, 120),
                this::move,
                Comparator.comparing(Option::from, BY_SQUARE).thenComparing(Option::to, BY_SQUARE));
        TableColumn score = list.column(
                "Score",
                new ColumnPixelData(76),
                option -> Integer.toString(option.score()),
                Comparator.comparingInt(Option::score).reversed().thenComparing(option -> !isChosen(option)),
                option -> swatches.get(Paints.shade(ranking.merit(option))));
        list.column("Reason", new ColumnWeightData(3, 160), Option::reason, Comparator.comparing(Option::reason));
        list.sortBy(list.descending(score));
    }

    SortedTable<Option> list() {
        return list;
    }

    void show(Inquiry inquiry) {
        if (!inquiry.decision().equals(decision) || !inquiry.options().equals(options)) {
            decision = inquiry.decision();
            options = inquiry.options();
            List<Option> all = decision.map(Decision::considered).orElse(List.of());
            ranking = new Ranking(all);
            severalUnits = all.stream().map(Option::from).distinct().count() > 1;
            list.show(options);
        }
        list.select(inquiry.selected());
    }

    private boolean isChosen(Option option) {
        return decision.orElseThrow().chose(option);
    }

    private String move(Option option) {
        Decision shown = decision.orElseThrow();
        String unit = option.from()
                .flatMap(shown.board()::pieceAt)
                .filter(piece -> severalUnits)
                .map(piece -> piece.name() + " " + piece.at() + " ")
                .orElse("");
        return (isChosen(option) ? "\u2714 " : "") + unit + shown.describe(option);
    }
}
