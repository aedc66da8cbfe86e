package org.sandtable.scenario.ide;

import com.google.common.collect.Streams;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.scoping.Folders;

/** A parsed file of a scenario, which may have mistakes: any part of its model may be missing. */
record OpenFile(String name, XtextResource resource) {
    INode root() {
        return resource.getParseResult().getRootNode();
    }

    String text() {
        return root().getText();
    }

    Optional<EObject> document() {
        return resource.getContents().stream().findFirst();
    }

    /** Empty while the game file does not say which game it is. */
    Optional<Scenario> scenario() {
        return Folders.findScenario(resource.getResourceSet());
    }

    /** All but spaces and comments. */
    Stream<ILeafNode> words() {
        return Streams.stream(root().getLeafNodes()).filter(leaf -> !leaf.isHidden() && leaf.getLength() > 0);
    }

    /** The word at an offset, or else the one that ends there. */
    Optional<ILeafNode> wordAt(int offset) {
        return Streams.findLast(words().takeWhile(word -> word.getOffset() <= offset))
                .filter(word -> offset <= word.getEndOffset());
    }

    static EObject ownerOf(INode node) {
        return NodeModelUtils.findActualSemanticObjectFor(node);
    }

    /** The feature that a word gives a value, or is part of the value of. */
    static Optional<EStructuralFeature> featureOf(INode word) {
        EObject owner = ownerOf(word);
        return Stream.iterate(word, node -> node != null && node.getGrammarElement() != null, INode::getParent)
                .map(node -> GrammarUtil.containingAssignment(node.getGrammarElement()))
                .filter(assignment -> assignment != null && owner != null)
                .findFirst()
                .map(assignment -> owner.eClass().getEStructuralFeature(assignment.getFeature()));
    }
}
