package org.sandtable.scenario.validation;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.validation.AbstractDeclarativeValidator;
import org.eclipse.xtext.validation.EValidatorRegistrar;
import org.sandtable.model.Square;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.scoping.Folders;

/** A group of checks, with what they all need: the whole scenario, and an exact place for a problem. */
public abstract class Checks extends AbstractDeclarativeValidator {
    /** A stretch of the text of an object. */
    record Spot(EObject owner, int offset, int length) {
        static Spot of(EObject owner, INode node) {
            return new Spot(owner, node.getOffset(), node.getLength());
        }

        /** Some characters of a quoted row, counted from 0. */
        Spot inside(int index, int count) {
            return new Spot(owner, offset + 1 + index, count);
        }
    }

    @Override
    public void register(EValidatorRegistrar registrar) {
        // ScenarioValidator registers them all as one.
    }

    /** Xtext would swallow a null pointer, and with it the rest of the check. */
    @Override
    protected void handleExceptionDuringValidation(Throwable failure) {
        throw new IllegalStateException("A check failed on " + getCurrentObject(), failure);
    }

    Scenario scenario() {
        return Folders.scenario(getCurrentObject().eResource().getResourceSet());
    }

    Optional<StrategoScenario> stratego() {
        return scenario() instanceof StrategoScenario stratego ? Optional.of(stratego) : Optional.empty();
    }

    Optional<WargameScenario> wargame() {
        return scenario() instanceof WargameScenario wargame ? Optional.of(wargame) : Optional.empty();
    }

    /** An object's first word. */
    static Spot at(EObject owner) {
        for (var leaf : NodeModelUtils.getNode(owner).getLeafNodes()) {
            if (!leaf.isHidden()) {
                return Spot.of(owner, leaf);
            }
        }
        return new Spot(owner, 0, 0);
    }

    /** The value that a feature has, or the object's first word if the text leaves the feature to its default. */
    static Spot at(EObject owner, EStructuralFeature feature) {
        List<INode> nodes = NodeModelUtils.findNodesForFeature(owner, feature);
        return nodes.isEmpty() ? at(owner) : Spot.of(owner, nodes.get(nodes.size() - 1));
    }

    static Spot at(EObject owner, EStructuralFeature feature, int index) {
        return Spot.of(owner, NodeModelUtils.findNodesForFeature(owner, feature).get(index));
    }

    void error(Spot spot, Rule rule, String message) {
        acceptError(message, spot.owner(), spot.offset(), spot.length(), rule.code());
    }

    void warning(Spot spot, Rule rule, String message) {
        acceptWarning(message, spot.owner(), spot.offset(), spot.length(), rule.code());
    }

    void requireOnBoard(EObject owner, EStructuralFeature feature) {
        Scenario scenario = scenario();
        if (owner.eGet(feature) instanceof Square square && !scenario.contains(square)) {
            String board = scenario instanceof StrategoScenario ? "board" : "map";
            var corner = new Square(scenario.columns(), scenario.rows());
            error(at(owner, feature), Rule.OFF_BOARD, square + " is off the " + board + ", which ends at " + corner);
        }
    }

    /** Those in the file being checked whose key an earlier one has, in any file. */
    <T extends EObject> List<T> repeats(List<T> all, Function<T, ?> key) {
        var seen = new HashSet<Object>();
        return all.stream()
                .filter(item -> !seen.add(key.apply(item)))
                .filter(item -> item.eResource() == getCurrentObject().eResource())
                .toList();
    }
}
