package org.sandtable.lab.report;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.sandtable.lab.statistics.Interval;

/**
 * A table of results.
 *
 * @param name that of its CSV file, without the extension
 */
public record Sheet(String name, List<String> headings, List<List<Cell>> rows) {
    /** Makes a sheet with a row for each item, a column at a time. Its cells are worked out as they are read. */
    public static final class Of<T> {
        private final List<T> items;
        private final List<String> headings = new ArrayList<>();
        private final List<Function<T, Cell>> columns = new ArrayList<>();

        public Of(List<T> items) {
            this.items = items;
        }

        public Of<T> column(String heading, Function<T, Cell> cell) {
            headings.add(heading);
            columns.add(cell);
            return this;
        }

        /** Three columns: a share in per cent, and the ends of its interval. */
        public Of<T> rate(String heading, Function<T, Interval> rate) {
            return column(heading + " %", item -> Cell.percent(rate.apply(item).estimate()))
                    .column(
                            heading + " low",
                            item -> Cell.percent(rate.apply(item).low()))
                    .column(
                            heading + " high",
                            item -> Cell.percent(rate.apply(item).high()));
        }

        public Sheet named(String name) {
            return new Sheet(name, List.copyOf(headings), Lists.transform(items, item -> columns.stream()
                    .map(column -> column.apply(item))
                    .toList()));
        }
    }

    /** For a person, who sees which rate the ends of an interval stand beside. */
    public List<String> shortHeadings() {
        return headings.stream()
                .map(heading -> heading.replaceFirst(".* (low|high)$", "$1"))
                .toList();
    }

    public boolean isNumeric(int column) {
        return !rows.isEmpty() && rows.get(0).get(column) instanceof Cell.Figure;
    }
}
