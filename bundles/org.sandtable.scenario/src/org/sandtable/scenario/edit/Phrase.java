package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * An attribute that has one value, such as {@code enters turn 6}, to be set, added or removed in place. Values are
 * given as the file spells them. Setting one that is given twice also takes out the second.
 *
 * @param words the keywords that lead the value in; none for a value that stands alone or brings its own
 */
record Phrase(String words, EStructuralFeature feature) {
    /** Sets the value. A new phrase goes after the owner's last word. */
    List<Replacement> set(EObject owner, String value) {
        return set(owner, value, () -> insertAfter(owner, NodeModelUtils.getNode(owner), value));
    }

    /** Sets the value. A new phrase goes after another feature, which the owner must have. */
    List<Replacement> setAfter(EObject owner, EStructuralFeature previous, String value) {
        return set(
                owner, value, () -> insertAfter(owner, nodesOf(owner, previous).get(0), value));
    }

    /** Sets the value. A new phrase goes on a line of its own, below the owner's last. */
    List<Replacement> setBelow(EObject owner, String value) {
        return set(owner, value, () -> {
            ILeafNode last = null;
            for (ILeafNode leaf : NodeModelUtils.getNode(owner).getLeafNodes()) {
                last = leaf.isHidden() ? last : leaf;
            }
            return List.of(new Layout(owner).addUnindentedBelow(last, spell(value)));
        });
    }

    /** Takes out the words and the value, if they are there. */
    List<Replacement> remove(EObject owner) {
        var layout = new Layout(owner);
        List<Replacement> cuts = nodesOf(owner, feature).stream()
                .map(value -> cut(layout, runOf(value)))
                .toList();
        if (cuts.size() != 1 || !cuts.get(0).text().isEmpty()) {
            return cuts;
        }
        Replacement cut = cuts.get(0);
        return new Columns(owner).replace(cut.offset(), cut.offset() + cut.length(), "");
    }

    String spell(String value) {
        return words.isEmpty() ? value : words + " " + value;
    }

    private List<Replacement> set(EObject owner, String value, Supplier<List<Replacement>> addition) {
        List<INode> nodes = nodesOf(owner, feature);
        if (nodes.isEmpty()) {
            return addition.get();
        }
        INode node = nodes.get(0);
        var layout = new Layout(owner);
        String text = layout.commentsIn(List.of(node)) + value;
        if (nodes.size() > 1) {
            var changes = new ArrayList<>(List.of(layout.between(node.getOffset(), node.getEndOffset(), text)));
            nodes.stream().skip(1).forEach(repeat -> changes.add(cut(layout, runOf(repeat))));
            return changes;
        }
        return NodeModelUtils.getTokenText(node).equals(value)
                ? List.of()
                : new Columns(owner).replace(node.getOffset(), node.getEndOffset(), text);
    }

    private List<Replacement> insertAfter(EObject owner, INode node, String value) {
        return new Columns(owner).insert(node.getEndOffset(), spell(value));
    }

    /** Takes out one occurrence, with the spaces before it. */
    static Replacement cut(Layout layout, List<INode> run) {
        int gap = layout.gapBefore(run.get(0));
        return gap == 0 || !layout.commentsIn(run).isEmpty()
                ? layout.remove(run)
                : layout.between(
                        run.get(0).getOffset() - gap, run.get(run.size() - 1).getEndOffset(), "");
    }

    /** The nodes from the first keyword to the value. */
    private List<INode> runOf(INode value) {
        var run = new ArrayList<>(List.of(value));
        for (int keywords = Columns.countWords(words); keywords > 0; ) {
            INode previous = run.get(0).getPreviousSibling();
            run.add(0, previous);
            if (!(previous instanceof ILeafNode leaf && leaf.isHidden())) {
                keywords--;
            }
        }
        return run;
    }

    private static List<INode> nodesOf(EObject owner, EStructuralFeature feature) {
        return NodeModelUtils.findNodesForFeature(owner, feature);
    }
}
