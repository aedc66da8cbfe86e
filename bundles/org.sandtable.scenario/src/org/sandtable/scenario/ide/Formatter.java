package org.sandtable.scenario.ide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Area;
import org.sandtable.model.Document;
import org.sandtable.model.LegendEntry;
import org.sandtable.model.Losses;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Palette;
import org.sandtable.model.RankSetting;
import org.sandtable.model.Setup;
import org.sandtable.model.SetupRow;
import org.sandtable.model.Unit;
import org.sandtable.scenario.assist.Spacing;
import org.sandtable.scenario.assist.Token;
import org.sandtable.scenario.edit.Edit;

/**
 * Lays out a scenario's file: rows are indented, words have one space between them, and units and set-ups stand in
 * columns. Comments stay where they are, since they often label a column.
 */
final class Formatter {
    private final OpenFile file;
    private final List<Token> tokens;
    private final Map<Integer, ILeafNode> words = new HashMap<>();
    private final int[] gaps;

    /** A run of tokens that stands in a column of its own; {@code end} is left out. */
    private record Cell(int first, int end) {}

    Formatter(OpenFile file) {
        this.file = file;
        tokens = ScenarioAssistant.TYPING.tokens(file.text());
        file.words().forEach(word -> words.put(word.getOffset(), word));
        gaps = new int[tokens.size()];
    }

    Edit format() {
        Arrays.setAll(gaps, this::gapBefore);
        alignUnits();
        alignSetups();
        return Spacing.apply(file.name(), file.text(), tokens, gaps);
    }

    private int gapBefore(int index) {
        Token token = tokens.get(index);
        if (token.isComment()) {
            return token.startsLine() ? token.gap() : Math.max(1, token.gap());
        }
        if (token.startsLine()) {
            return isIndented(wordAt(index)) ? Token.INDENT : 0;
        }
        EObject owner = ownerAt(index);
        boolean inLosses = owner instanceof Losses && owner == ownerAt(index - 1);
        if (token.is(",", "]") || tokens.get(index - 1).is("[", "+", "-") || inLosses) {
            return 0;
        }
        // A palette, a list of ranks or a table of results may have been set out in columns of the author's own.
        return owner instanceof Palette || owner instanceof RankSetting || owner instanceof Losses
                ? Math.max(1, token.gap())
                : 1;
    }

    private static boolean isIndented(ILeafNode word) {
        EObject owner = OpenFile.ownerOf(word);
        if (owner instanceof Document) {
            return !(word.getGrammarElement() instanceof Keyword)
                    || OpenFile.featureOf(word).isPresent();
        }
        boolean startsItsPart = NodeModelUtils.findActualNodeFor(owner).getOffset() == word.getOffset();
        return !startsItsPart
                || owner instanceof LegendEntry
                || owner instanceof Area
                || !(owner.eContainer() instanceof Document);
    }

    /** Columns go on for as long as the lines that reach them have the same attributes in the same order. */
    private void alignUnits() {
        List<List<Cell>> lines = lines(
                index -> ownerAt(index) instanceof Unit
                        && tokens.get(index).text().equalsIgnoreCase("unit"),
                this::startsUnitCell);
        for (int column = 1; ; column++) {
            int next = column;
            List<List<Cell>> reaching =
                    lines.stream().filter(line -> line.size() > next).toList();
            long attributes = reaching.stream()
                    .map(line -> wordAt(line.get(next).first).getGrammarElement())
                    .distinct()
                    .count();
            if (attributes != 1) {
                return;
            }
            pad(reaching.stream().map(line -> line.get(next - 1)).toList());
        }
    }

    private boolean startsUnitCell(int index) {
        ILeafNode word = wordAt(index);
        return OpenFile.featureOf(word)
                .map(feature -> feature == Literals.UNIT__TYPE)
                .orElseGet(() -> word.getGrammarElement() instanceof Keyword keyword
                        && Keywords.firstOfPhrase(keyword) == keyword);
    }

    /** All of a set-up's squares are as wide as its widest, so that it looks like the board. */
    private void alignSetups() {
        lines(index -> ownerAt(index) instanceof SetupRow, index -> true).stream()
                .flatMap(line -> line.stream().skip(1))
                .collect(Collectors.groupingBy(cell -> EcoreUtil2.getContainerOfType(ownerAt(cell.first), Setup.class)))
                .values()
                .forEach(this::pad);
    }

    /** The cells of each line whose first token suits. */
    private List<List<Cell>> lines(Predicate<Integer> suits, Predicate<Integer> startsCell) {
        var lines = new ArrayList<List<Cell>>();
        for (int first = 0; first < tokens.size(); first++) {
            if (tokens.get(first).startsLine() && !tokens.get(first).isComment() && suits.test(first)) {
                var cells = new ArrayList<Cell>();
                int start = first;
                int end = first + 1;
                for (; continuesLine(end); end++) {
                    if (startsCell.test(end)) {
                        cells.add(new Cell(start, end));
                        start = end;
                    }
                }
                cells.add(new Cell(start, end));
                lines.add(cells);
            }
        }
        return lines;
    }

    private boolean continuesLine(int index) {
        return index < tokens.size()
                && !tokens.get(index).startsLine()
                && !tokens.get(index).isComment();
    }

    /** A column that is straight already keeps its width, even if that is more than it needs. */
    private void pad(List<Cell> cells) {
        List<Cell> followed =
                cells.stream().filter(cell -> continuesLine(cell.end)).toList();
        var present = followed.stream()
                .mapToInt(cell -> width(cell) + tokens.get(cell.end).gap())
                .summaryStatistics();
        int needed = cells.stream().mapToInt(this::width).max().orElseThrow() + 1;
        int column = present.getCount() > 1 && present.getMin() == present.getMax()
                ? Math.max(needed, present.getMax())
                : needed;
        followed.forEach(cell -> gaps[cell.end] = column - width(cell));
    }

    private int width(Cell cell) {
        return IntStream.range(cell.first, cell.end)
                        .map(i -> gaps[i] + tokens.get(i).text().length())
                        .sum()
                - gaps[cell.first];
    }

    private ILeafNode wordAt(int index) {
        return words.get(tokens.get(index).offset());
    }

    private EObject ownerAt(int index) {
        return OpenFile.ownerOf(wordAt(index));
    }
}
