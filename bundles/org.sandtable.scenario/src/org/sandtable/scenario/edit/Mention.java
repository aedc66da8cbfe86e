package org.sandtable.scenario.edit;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * A place where a name stands.
 *
 * @param file its name within the scenario's folder, or the path of a built-in module
 * @param line counted from 1
 * @param lineText that line, without the space around it
 */
public record Mention(String file, boolean builtIn, int offset, int length, int line, String lineText) {
    public static Mention of(String file, boolean builtIn, INode node) {
        String text = node.getRootNode().getText();
        int offset = node.getOffset();
        int lineStart = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
        String lineText = text.substring(lineStart).lines().findFirst().orElse("");
        return new Mention(file, builtIn, offset, node.getLength(), node.getStartLine(), lineText.strip());
    }

    /** Where a scenario's file gives a feature its value. It must give one. */
    public static Mention of(EObject owner, EStructuralFeature feature) {
        return of(
                Layout.fileOf(owner),
                false,
                NodeModelUtils.findNodesForFeature(owner, feature).get(0));
    }

    /** Whether a caret there touches the name. */
    public boolean touches(int caret) {
        return caret >= offset && caret <= offset + length;
    }

    public Replacement replacedBy(String name) {
        return new Replacement(file, offset, length, name);
    }
}
