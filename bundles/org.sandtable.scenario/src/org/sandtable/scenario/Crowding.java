package org.sandtable.scenario;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Terrain;
import org.sandtable.model.Unit;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.text.Problem;

/** Refuses far more icons and units than any game has room for, each of which would have errors of its own. */
final class Crowding {
    private static final int MOST = 1000;

    private Crowding() {}

    static Optional<Problem> in(List<ParsedFile> files) {
        int count = 0;
        for (ParsedFile file : files) {
            for (EObject part : file.document().eContents()) {
                if ((part instanceof UnitIcon || part instanceof Terrain || part instanceof Unit) && ++count > MOST) {
                    INode node = NodeModelUtils.getNode(part);
                    String message =
                            "The scenario has over " + MOST + " icons and units, far more than a game can hold";
                    return Optional.of(
                            file.source().error(node.getOffset(), node.getLength(), Rule.OUT_OF_RANGE.code(), message));
                }
            }
        }
        return Optional.empty();
    }
}
