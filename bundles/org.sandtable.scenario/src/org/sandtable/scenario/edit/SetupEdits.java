package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Place;
import org.sandtable.model.Rank;
import org.sandtable.model.Setup;
import org.sandtable.model.SetupBook;
import org.sandtable.model.Square;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.setups.Formation;

/** Edits to Stratego's set-ups. */
public final class SetupEdits {
    private static final Phrase NAME = new Phrase("setup", Literals.SETUP__NAME);
    private static final String EMPTY = ".";

    private SetupEdits() {}

    /** Gives a set-up these pieces, and the board's shape. If it has that, only changed squares are touched. */
    public static Edit arrange(String label, Setup setup, Formation formation) {
        if (!formation.board().fits(setup)) {
            return new Edit(label, new Layout(setup).set(setup, Literals.SETUP__ROWS, spellRows(formation)));
        }
        List<Place> places = placesOf(setup);
        List<Square> squares = formation.squares();
        Map<Rank, String> spellings = spellingsIn(places);
        var layout = new Layout(setup);
        String text = Layout.textOf(setup);
        var changes = new ArrayList<Replacement>();
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            Optional<Rank> rank = formation.at(squares.get(i));
            if (!rank.equals(Optional.of(place).filter(Place::isSetRank).map(Place::getRank))) {
                String word = rank.map(each -> spellings.getOrDefault(each, Ranks.symbol(each)))
                        .orElse(EMPTY);
                changes.add(respell(layout, text, NodeModelUtils.findActualNodeFor(place), word));
            }
        }
        return new Edit(label, changes);
    }

    /** The next word keeps its column if it can. Dots need no spaces round them, but what replaces one does. */
    private static Replacement respell(Layout layout, String text, INode place, String word) {
        int start = place.getOffset();
        int next = place.getEndOffset();
        while (next < text.length() && text.charAt(next) == ' ') {
            next++;
        }
        String spaced = (Character.isWhitespace(text.charAt(start - 1)) ? "" : " ") + word;
        return next == text.length() || Character.isWhitespace(text.charAt(next))
                ? layout.between(start, place.getEndOffset(), spaced)
                : layout.between(start, next, spaced + " ".repeat(Math.max(1, next - start - spaced.length())));
    }

    /** An author who writes "marshal" for 10 still finds it so after it has moved. */
    private static Map<Rank, String> spellingsIn(List<Place> places) {
        var spellings = new EnumMap<Rank, String>(Rank.class);
        places.stream()
                .filter(Place::isSetRank)
                .forEach(place -> spellings.putIfAbsent(
                        place.getRank(), NodeModelUtils.getTokenText(NodeModelUtils.getNode(place))));
        return spellings;
    }

    private static List<Place> placesOf(Setup setup) {
        return setup.getRows().stream().flatMap(row -> row.getPlaces().stream()).toList();
    }

    /** Whether a set-up has another shape than the board's, or another army than the game's. */
    public static boolean isMisfit(StrategoScenario board, Setup setup) {
        Formation formation = Formation.of(board, setup);
        return !board.fits(setup) || Rank.VALUES.stream().anyMatch(rank -> formation.left(rank) != 0);
    }

    /** Mends those of the set-ups that are misfits, as {@link Formation#fitted} does. */
    public static Edit fit(StrategoScenario board, List<Setup> setups, Random random) {
        String label = "Fit to the Board";
        return Edit.of(
                label,
                setups.stream()
                        .filter(setup -> isMisfit(board, setup))
                        .map(setup -> arrange(label, setup, Formation.fitted(board, setup, random)))
                        .toList());
    }

    /** Adds an empty set-up at the end of the file. */
    public static Edit add(StrategoScenario board, SetupBook book) {
        return append("New Set-up", book, freeName(board, "New set-up"), spellRows(Formation.empty(board)));
    }

    /** Adds a copy at the end of the file. */
    public static Edit duplicate(StrategoScenario board, Setup setup) {
        List<String> rows = setup.getRows().stream()
                .map(row -> spellRow(row.getPlaces().stream()
                        .map(place -> place.isSetRank() ? Ranks.symbol(place.getRank()) : EMPTY)
                        .toList()))
                .toList();
        return append("Duplicate Set-up", (SetupBook) setup.eContainer(), freeName(board, setup.getName()), rows);
    }

    public static Edit rename(Setup setup, String name) {
        return new Edit("Rename Set-up", NAME.set(setup, TypedValues.name(name)));
    }

    /** A file without any set-up would not parse. */
    public static boolean canDelete(Setup setup) {
        return setup.eContainer().eContents().size() > 1;
    }

    /** Its comments stay. */
    public static Edit delete(Setup setup) {
        return new Edit("Delete Set-up", List.of(new Layout(setup).remove(List.of(NodeModelUtils.getNode(setup)))));
    }

    private static Edit append(String label, SetupBook book, String name, List<String> rows) {
        String lines = NAME.spell(Layout.quote(name))
                + rows.stream().map(row -> "\n    " + row).collect(Collectors.joining());
        return new Edit(label, List.of(new Layout(book).append(lines)));
    }

    /** The name if no set-up has it, or else its stem with the first number that is free. */
    private static String freeName(StrategoScenario board, String name) {
        String stem = name.replaceFirst(" \\d+$", "");
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? name : stem + " " + number)
                .filter(free -> board.setups().stream().map(Setup::getName).noneMatch(free::equalsIgnoreCase))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> spellRows(Formation formation) {
        List<String> words = formation.squares().stream()
                .map(square -> formation.at(square).map(Ranks::symbol).orElse(EMPTY))
                .toList();
        int columns = formation.board().columns();
        return IntStream.range(0, formation.board().setupRows())
                .mapToObj(row -> spellRow(words.subList(row * columns, (row + 1) * columns)))
                .toList();
    }

    private static String spellRow(List<String> words) {
        return words.stream()
                .map(" %-2s"::formatted)
                .collect(Collectors.joining("", "row", ""))
                .stripTrailing();
    }
}
