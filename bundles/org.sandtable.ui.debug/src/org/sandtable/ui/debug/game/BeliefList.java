package org.sandtable.ui.debug.game;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.TableColumn;
import org.sandtable.debug.game.Belief;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.game.Inquiry;
import org.sandtable.debug.game.Piece;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.ui.debug.widgets.SortedTable;

/** What the side that decides believes about each of its enemy's units, beside the truth. */
final class BeliefList {
    /** @param belief empty for a unit that is known, or of which nothing was said */
    record Row(Piece piece, Optional<Belief> belief) {
        private String value() {
            return piece.exposed() ? "known" : belief.map(Belief::value).orElse("");
        }

        private String reason() {
            return belief.map(Belief::reason).orElse(piece.exposed() ? "it has shown what it is" : "no opinion given");
        }
    }

    private final SortedTable<Row> list;
    private List<Row> rows = List.of();

    BeliefList(Composite parent) {
        list = new SortedTable<>(parent, Row.class);
        TableColumn square = list.column(
                "Square",
                new ColumnPixelData(76),
                row -> row.piece().at().toString(),
                Comparator.comparing(row -> row.piece().at(), Square.ROW_BY_ROW));
        list.column(
                "Truth",
                new ColumnWeightData(1, 90),
                row -> truth(row.piece()),
                Comparator.comparingInt(row -> row.piece().iconSlot()));
        // Numbers sort by size if the longer count as the greater.
        list.column(
                "Belief",
                new ColumnPixelData(76),
                Row::value,
                Comparator.comparing(
                        Row::value, Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder())));
        list.column("Reason", new ColumnWeightData(4, 160), Row::reason, Comparator.comparing(Row::reason));
        list.sortBy(square);
    }

    static Side believer(Inquiry inquiry) {
        return inquiry.decision().map(Decision::side).orElse(Side.RED);
    }

    static String truth(Piece piece) {
        return piece.name()
                + (piece.strength().isPresent()
                        ? ", strength " + piece.strength().getAsInt()
                        : "");
    }

    SortedTable<Row> list() {
        return list;
    }

    void show(Inquiry inquiry) {
        Side believer = believer(inquiry);
        List<Row> next = inquiry.game().board().pieces().stream()
                .filter(piece -> piece.id().side() != believer)
                .flatMap(piece -> rowsOf(piece, inquiry.game()))
                .toList();
        if (!next.equals(rows)) {
            rows = next;
            list.show(rows);
        }
        list.select(list.selected()
                .filter(row -> isAbout(row, inquiry))
                .or(() -> rows.stream().filter(row -> isAbout(row, inquiry)).findFirst()));
    }

    private static boolean isAbout(Row row, Inquiry inquiry) {
        return inquiry.unit().equals(Optional.of(row.piece().id()));
    }

    private static Stream<Row> rowsOf(Piece piece, GameView game) {
        List<Belief> said = piece.exposed() ? List.of() : game.beliefs().getOrDefault(piece.id(), List.of());
        return said.isEmpty()
                ? Stream.of(new Row(piece, Optional.empty()))
                : said.stream().map(belief -> new Row(piece, Optional.of(belief)));
    }
}
