package org.sandtable.scenario.edit;

import static org.sandtable.model.view.CombatResults.COLUMNS;
import static org.sandtable.model.view.CombatResults.FACES;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.ResultsTable;
import org.sandtable.model.Wargame;
import org.sandtable.model.view.CombatResults;

/**
 * A whole Combat Results Table, as a value to edit. Dice and columns count as in {@link CombatResults}.
 *
 * @param entries row by row
 */
public record Results(List<Entry> entries) {
    private static final Phrase TABLE = new Phrase("", Literals.WARGAME__RESULTS);

    public record Entry(int defender, int attacker) {
        private static final Pattern TYPED = Pattern.compile("\\s*(\\d)\\s*[-/,]?\\s*(\\d)\\s*");

        /** Reads "2-1", and for quick typing "21". */
        public static Optional<Entry> parse(String text) {
            var digits = TYPED.matcher(text);
            return digits.matches()
                    ? Optional.of(new Entry(Integer.parseInt(digits.group(1)), Integer.parseInt(digits.group(2))))
                    : Optional.empty();
        }

        @Override
        public String toString() {
            return defender + "-" + attacker;
        }
    }

    public Results {
        entries = List.copyOf(entries);
    }

    public static Results usual() {
        var entries = new ArrayList<Entry>();
        for (int die = 1; die <= FACES; die++) {
            for (int column = 0; column < COLUMNS; column++) {
                entries.add(new Entry(
                        CombatResults.USUAL.defenderLoss(die, column), CombatResults.USUAL.attackerLoss(die, column)));
            }
        }
        return new Results(entries);
    }

    static Results of(Wargame game) {
        Results results = usual();
        var rows = Optional.ofNullable(game.getResults()).stream()
                .flatMap(table -> table.getRows().stream())
                .toList();
        for (int die = 1; die <= Math.min(FACES, rows.size()); die++) {
            var row = rows.get(die - 1).getEntries();
            for (int column = 0; column < Math.min(COLUMNS, row.size()); column++) {
                var losses = row.get(column);
                results = results.with(die, column, new Entry(losses.getDefender(), losses.getAttacker()));
            }
        }
        return results;
    }

    /** From "1:5" to "5:1". */
    public static String odds(int column) {
        int lead = column - COLUMNS / 2;
        return lead < 0 ? "1:" + (1 - lead) : (1 + lead) + ":1";
    }

    public Entry at(int die, int column) {
        return entries.get((die - 1) * COLUMNS + column);
    }

    public Results with(int die, int column, Entry entry) {
        var changed = new ArrayList<>(entries);
        changed.set((die - 1) * COLUMNS + column, entry);
        return new Results(changed);
    }

    List<Replacement> writeTo(Wargame game) {
        ResultsTable table = game.getResults();
        if (equals(usual())) {
            return TABLE.remove(game);
        }
        if (table == null || !isWhole(table)) {
            return TABLE.setBelow(game, spell());
        }
        var layout = new Layout(game);
        var changes = new ArrayList<Replacement>();
        for (int die = 1; die <= FACES; die++) {
            changes.addAll(layout.set(table.getRows().get(die - 1), Literals.RESULTS_ROW__ENTRIES, row(die)));
        }
        return changes;
    }

    private static boolean isWhole(ResultsTable table) {
        return table.getRows().size() == FACES
                && table.getRows().stream().allMatch(row -> row.getEntries().size() == COLUMNS);
    }

    private String spell() {
        return IntStream.rangeClosed(1, FACES)
                .mapToObj(die -> "\n    row " + String.join(" ", row(die)))
                .collect(Collectors.joining("", "combat results", ""));
    }

    private List<String> row(int die) {
        return entries.subList((die - 1) * COLUMNS, die * COLUMNS).stream()
                .map(Entry::toString)
                .toList();
    }
}
