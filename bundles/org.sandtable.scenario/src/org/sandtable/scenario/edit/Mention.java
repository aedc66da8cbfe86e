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
    public static Mention of(String file, boolean builtIn, String text, int offset, int length) {
        String lineText = text.substring(Lines.startOf(text, offset), Lines.endOf(text, offset));
        return new Mention(file, builtIn, offset, length, Lines.numberOf(text, offset), lineText.strip());
    }

    /** Where a scenario's file gives a feature its value. It must give one. */
    public static Mention of(EObject owner, EStructuralFeature feature) {
        INode node = NodeModelUtils.findNodesForFeature(owner, feature).get(0);
        return of(Layout.fileOf(owner), false, Layout.textOf(owner), node.getOffset(), node.getLength());
    }

    /** Whether a caret there touches the name. */
    public boolean touches(int caret) {
        return caret >= offset && caret <= offset + length;
    }

    public Replacement replacedBy(String name) {
        return new Replacement(file, offset, length, name);
    }
}
