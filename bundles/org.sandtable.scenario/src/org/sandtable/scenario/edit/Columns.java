package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * Changes the words on a node's first line so that they stay lined up with those of its siblings, such as the other
 * units of an army. A column grows when a word no longer fits, and never shrinks.
 */
final class Columns {
    /** A comment, a text, a square, or anything else up to a space. */
    private static final Pattern WORD = Pattern.compile("//.*+|\"(?:\\\\.|[^\"\\\\])*+\"|\\[[^]]*+]|\\S++");

    private final Layout layout;
    private final List<Word> own;
    private final List<List<Word>> lines;

    /** @param gap how many spaces come before it */
    private record Word(String text, int offset, int column, int gap) {}

    Columns(EObject owner) {
        layout = new Layout(owner);
        own = wordsOf(owner);
        List<EObject> siblings =
                owner.eContainer() == null ? List.of(owner) : owner.eContainer().eContents();
        lines = siblings.stream()
                .filter(owner.eClass()::isInstance)
                .map(this::wordsOf)
                .distinct()
                .toList();
    }

    private List<Word> wordsOf(EObject part) {
        INode node = NodeModelUtils.getNode(part);
        int start = layout.lineStartOf(node);
        String line = node.getRootNode()
                .getText()
                .substring(start)
                .lines()
                .findFirst()
                .orElse("");
        var words = new ArrayList<Word>();
        int end = 0;
        for (var word = WORD.matcher(line); word.find(); end = word.end()) {
            words.add(new Word(word.group(), start + word.start(), word.start(), word.start() - end));
        }
        return words;
    }

    /** Puts text in the place of a stretch. The word after it keeps its column, if it stands in one. */
    List<Replacement> replace(int start, int end, String text) {
        int next = wordsBefore(end);
        if (next == 0 || next == own.size() || text.contains("\n") || !isColumn(next)) {
            return List.of(layout.between(start, end, text));
        }
        int nextOffset = own.get(next).offset();
        int room = nextOffset - start - text.length();
        var changes = new ArrayList<>(List.of(layout.between(start, nextOffset, text + " ".repeat(Math.max(1, room)))));
        changes.addAll(widen(
                linedUp(next).stream()
                        .filter(word -> word.offset() != nextOffset)
                        .toList(),
                1 - room));
        return changes;
    }

    /** Adds words after a place on the line, in the column where a sibling has the first of them. */
    List<Replacement> insert(int offset, String words) {
        int index = wordsBefore(offset);
        int column = offset - own.get(0).offset() + own.get(0).column();
        int gap = lines.stream()
                .flatMap(line -> wordAt(line, index).stream())
                .filter(word -> words.startsWith(word.text() + " ") && isColumn(index, word))
                .mapToInt(word -> word.column() - column)
                .findFirst()
                .orElse(1);
        return replace(offset, offset, " ".repeat(Math.max(1, gap)) + words);
    }

    /**
     * Adds a line below a node.
     *
     * @param alike how many of the first words go in the columns of this line's
     */
    List<Replacement> addBelow(INode node, String words, int alike) {
        var changes = new ArrayList<Replacement>();
        var line = new StringBuilder();
        int shift = -own.get(0).column();
        var word = WORD.matcher(words);
        for (int index = 0; word.find(); index++) {
            int room = index == 0 ? 0 : 1;
            if (index > 0 && index < Math.min(alike, own.size()) && isColumn(index)) {
                int spare = own.get(index).column() + shift - line.length();
                room = Math.max(1, spare);
                shift += room - spare;
                changes.addAll(widen(linedUp(index), room - spare));
            }
            line.append(" ".repeat(room)).append(word.group());
        }
        changes.add(layout.addBelow(node, List.of(line.toString())));
        return changes;
    }

    static int countWords(String words) {
        return (int) WORD.matcher(words).results().count();
    }

    private int wordsBefore(int offset) {
        return (int) own.stream().filter(word -> word.offset() < offset).count();
    }

    private boolean isColumn(int index) {
        return isColumn(index, own.get(index));
    }

    /** Words that line up by chance make no column: one must be padded, or every line agree. */
    private boolean isColumn(int index, Word word) {
        List<Word> column = linedUp(index, word);
        return column.size() > 1
                && (column.size() == lines.size() || column.stream().anyMatch(each -> each.gap() > 1));
    }

    private List<Word> linedUp(int index) {
        return linedUp(index, own.get(index));
    }

    private List<Word> linedUp(int index, Word word) {
        return lines.stream()
                .flatMap(line -> wordAt(line, index).stream())
                .filter(each -> each.column() == word.column())
                .toList();
    }

    private static Optional<Word> wordAt(List<Word> line, int index) {
        return line.stream().skip(index).findFirst();
    }

    private List<Replacement> widen(List<Word> column, int spaces) {
        return column.stream()
                .filter(word -> spaces > 0)
                .map(word -> layout.between(word.offset(), word.offset(), " ".repeat(spaces)))
                .toList();
    }
}
