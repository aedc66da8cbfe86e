package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.scenario.scoping.Folders;

/** Places new text in a parsed file, with that file's own line ends and indentation. */
final class Layout {
    private static final Pattern REST_OF_LINE = Pattern.compile("\\h*+(//[^\r\n]*+)?(?=[\r\n]|\\z)");
    private static final Pattern BLANK_LINE_AT_END = Pattern.compile("(?>\\R)(\\h*+\\R)\\z");

    private final String file;
    private final String text;
    private final String lineEnd;

    /** @param part anything in the file */
    Layout(EObject part) {
        this(fileOf(part), textOf(part), part);
    }

    private Layout(String file, String text, EObject example) {
        this.file = file;
        this.text = text;
        this.lineEnd = Lines.endUsedBy(textOf(example));
    }

    /** A file that does not exist yet, with the line ends of one that does. */
    static Layout ofNewFile(String file, EObject example) {
        return new Layout(file, "", example);
    }

    static String fileOf(EObject part) {
        return Folders.nameOf(part.eResource());
    }

    static String textOf(EObject part) {
        return NodeModelUtils.getNode(part).getRootNode().getText();
    }

    static String quote(String value) {
        return TypedValues.values().text().toString(value);
    }

    /** Adds lines at the end of the file, after a blank one. */
    Replacement append(String lines) {
        String gap = text.isEmpty() ? "" : isLineEnd(text.length() - 1) ? "\n" : "\n\n";
        return between(text.length(), text.length(), gap + lines + "\n");
    }

    /** Adds lines below the last value of a feature and its comment, indented as that line is. */
    List<Replacement> addBelow(EObject owner, EStructuralFeature feature, List<String> lines) {
        if (lines.isEmpty()) {
            return List.of();
        }
        List<INode> nodes = NodeModelUtils.findNodesForFeature(owner, feature);
        return List.of(addBelow(nodes.get(nodes.size() - 1), lines));
    }

    /** Adds lines below a node and its comment, indented as the node is. */
    Replacement addBelow(INode node, List<String> lines) {
        String indent = indentOf(node);
        return addUnindentedBelow(node, indent + String.join("\n" + indent, lines));
    }

    Replacement addUnindentedBelow(INode node, String lines) {
        Matcher rest = from(node.getEndOffset(), REST_OF_LINE);
        int place = rest.lookingAt() ? rest.end() : node.getEndOffset();
        return between(place, place, "\n" + lines);
    }

    /** Gives a feature new values, each in the place of an old one as far as those go. It must have one already. */
    List<Replacement> set(EObject owner, EStructuralFeature feature, List<String> values) {
        List<INode> nodes = NodeModelUtils.findNodesForFeature(owner, feature);
        var changes = new ArrayList<Replacement>();
        for (int i = 0; i < nodes.size(); i++) {
            INode node = nodes.get(i);
            if (i >= values.size()) {
                changes.add(remove(List.of(node)));
            } else if (!NodeModelUtils.getTokenText(node).equals(values.get(i))) {
                changes.add(between(node.getOffset(), node.getEndOffset(), commentsIn(List.of(node)) + values.get(i)));
            }
        }
        changes.addAll(
                addBelow(owner, feature, values.stream().skip(nodes.size()).toList()));
        return changes;
    }

    /** Has two nodes change places, each with the comment that ends its line if both end theirs. */
    List<Replacement> swap(INode one, INode other) {
        Matcher oneRest = from(one.getEndOffset(), REST_OF_LINE);
        Matcher otherRest = from(other.getEndOffset(), REST_OF_LINE);
        boolean wholeLines = oneRest.lookingAt() && otherRest.lookingAt();
        String oneText = text.substring(one.getOffset(), wholeLines ? oneRest.end() : one.getEndOffset());
        String otherText = text.substring(other.getOffset(), wholeLines ? otherRest.end() : other.getEndOffset());
        return List.of(
                new Replacement(file, one.getOffset(), oneText.length(), otherText),
                new Replacement(file, other.getOffset(), otherText.length(), oneText));
    }

    /** Takes out a run of neighbouring nodes, but not their comments. A line that would be left blank goes too. */
    Replacement remove(List<INode> run) {
        INode first = run.get(0);
        int last = run.get(run.size() - 1).getEndOffset();
        int lineStart = lineStartOf(first);
        String comments = commentsIn(run);
        Matcher rest = from(last, REST_OF_LINE);
        boolean alone = lineStart + indentOf(first).length() == first.getOffset()
                && rest.lookingAt()
                && rest.group(1) == null
                && comments.isEmpty();
        if (!alone) {
            return between(first.getOffset(), last, comments);
        }
        Matcher end = from(rest.end(), Lines.LINE_END);
        return between(lineStart, end.lookingAt() ? end.end() : rest.end(), "");
    }

    /** Takes out a node, but not its comments, and with it the blank line that parted it from the one above. */
    Replacement removeParagraph(INode node) {
        Replacement cut = remove(List.of(node));
        Matcher above = BLANK_LINE_AT_END.matcher(text).region(0, cut.offset());
        return cut.text().isEmpty() && above.find() ? between(above.start(1), cut.offset() + cut.length(), "") : cut;
    }

    /** The comments between the first and last words of a run of nodes, each on a line of its own. */
    String commentsIn(List<INode> run) {
        INode first = run.get(0);
        var comments = new StringBuilder();
        for (INode node : run) {
            for (ILeafNode leaf : node.getLeafNodes()) {
                if (leaf.isHidden()
                        && leaf.getOffset() > first.getOffset()
                        && leaf.getText().startsWith("//")) {
                    comments.append(leaf.getText()).append('\n').append(indentOf(first));
                }
            }
        }
        return comments.toString();
    }

    /** How many spaces part a node from the word before it; 0 for the first on its line. */
    int gapBefore(INode node) {
        String before = text.substring(lineStartOf(node), node.getOffset());
        return before.isBlank() ? 0 : before.length() - before.stripTrailing().length();
    }

    private String indentOf(INode node) {
        return Lines.indentOf(text, node.getOffset());
    }

    int lineStartOf(INode node) {
        return Lines.startOf(text, node.getOffset());
    }

    private boolean isLineEnd(int offset) {
        return text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
    }

    private Matcher from(int offset, Pattern pattern) {
        return pattern.matcher(text).region(offset, text.length());
    }

    Replacement between(int start, int end, String lines) {
        return new Replacement(file, start, end - start, lines.replace("\n", lineEnd));
    }
}
