package org.sandtable.orders.validation;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.validation.AbstractDeclarativeValidator;
import org.eclipse.xtext.validation.EValidatorRegistrar;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.SyntaxPackage;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.typing.Complaint;
import org.sandtable.orders.typing.Places;
import org.sandtable.orders.typing.Types;

/** A group of checks within {@link OrdersValidator}. */
abstract class Checks extends AbstractDeclarativeValidator {
    @Override
    public void register(EValidatorRegistrar registrar) {
        // The composed validator is registered for all of them.
    }

    /** Xtext would swallow a null pointer, and with it every mistake that the check had yet to find. */
    @Override
    protected void handleExceptionDuringValidation(Throwable failure) {
        throw new IllegalStateException(failure);
    }

    Types types() {
        return ModuleSet.of(getCurrentObject()).types();
    }

    /** Underlines a declaration's name, or the whole of anything else. */
    void report(EObject node, Mistake mistake, String message) {
        EStructuralFeature feature = node instanceof Named ? SyntaxPackage.Literals.NAMED__NAME : null;
        error(message, node, feature, mistake.code());
    }

    void report(EObject node, Optional<Complaint> complaint) {
        complaint.ifPresent(found -> report(node, found.mistake(), found.message()));
    }

    void require(boolean condition, EObject node, Mistake mistake, String message) {
        if (!condition) {
            report(node, mistake, message);
        }
    }

    /** An expression whose type is unknown has had its message. */
    void requireType(Expression expression, Predicate<Type> suits, String wanted) {
        Type type = types().of(expression);
        require(
                type == Unstored.UNKNOWN || suits.test(type),
                expression,
                Mistake.WRONG_TYPE,
                "Expected " + wanted + ", but this is " + Types.describe(type));
    }

    void requireConstant(Expression expression, String message) {
        require(isConstantOrFaulty(expression), expression, Mistake.NOT_CONSTANT, message);
    }

    private boolean isConstantOrFaulty(Expression expression) {
        return types().constant(expression).isPresent()
                || EcoreUtil2.eAllOfType(expression, Expression.class).stream()
                        .anyMatch(part -> types().of(part) == Unstored.UNKNOWN
                                || types().complaintAbout(part).isPresent()
                                || types().expected(part)
                                        .flatMap(type -> types().numbers().misfit(part, type))
                                        .isPresent());
    }

    void requireWritable(Expression place) {
        if (types().of(place) != Unstored.UNKNOWN) {
            Places.whyReadOnly(place, types()).ifPresent(reason -> report(place, Mistake.READ_ONLY, reason));
        }
    }

    static boolean isIn(EObject node, ModuleKind... kinds) {
        return List.of(kinds).contains(Syntax.moduleOf(node).getKind());
    }
}
