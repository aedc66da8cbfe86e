package org.sandtable.scenario.validation;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.Check;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.scenario.Rule;

/** What holds for every setting and attribute. */
public class AttributeChecks extends Checks {
    /** These share a line with another feature, which reports the repeat. */
    private static final List<EStructuralFeature> SECOND_ON_THEIR_LINE =
            List.of(Literals.STRATEGO__ROWS, Literals.WARGAME__LAST_TURN_WINNER);

    @Check
    void eachIsGivenOnce(EObject owner) {
        for (var feature : owner.eClass().getEAllStructuralFeatures()) {
            if (feature.isMany() || SECOND_ON_THEIR_LINE.contains(feature)) {
                continue;
            }
            List<INode> nodes = NodeModelUtils.findNodesForFeature(owner, feature);
            if (nodes.size() > 1) {
                String message = "This is already given on line " + nodes.get(0).getStartLine();
                error(Spot.of(owner, nodes.get(1)), Rule.REPEATED, message);
            }
        }
    }

    @Check
    void numbersAreInRange(EObject owner) {
        for (var feature : owner.eClass().getEAllAttributes()) {
            if (owner.eIsSet(feature)) {
                Range.of(feature).ifPresent(range -> requireInRange(owner, feature, range));
            }
        }
    }

    private void requireInRange(EObject owner, EStructuralFeature feature, Range range) {
        List<?> values = feature.isMany() ? (List<?>) owner.eGet(feature) : List.of(owner.eGet(feature));
        for (int i = 0; i < values.size(); i++) {
            int value = (Integer) values.get(i);
            if (!range.contains(value)) {
                Spot spot = feature.isMany() ? at(owner, feature, i) : at(owner, feature);
                error(spot, Rule.OUT_OF_RANGE, range.complaint(value));
                return;
            }
        }
    }
}
