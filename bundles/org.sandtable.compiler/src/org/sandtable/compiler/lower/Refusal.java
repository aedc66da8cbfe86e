package org.sandtable.compiler.lower;

import org.eclipse.emf.ecore.EObject;
import org.sandtable.model.text.Problem;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;

/** Carries a mistake that only lowering can find out through the switches, which throw nothing checked. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    Refusal(EObject node, Mistake mistake, String message) {
        problem = ModuleSet.of(node).problemAt(node, mistake, message);
    }

    Problem problem() {
        return problem;
    }
}
