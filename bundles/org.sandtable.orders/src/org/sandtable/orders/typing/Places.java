package org.sandtable.orders.typing;

import java.util.Optional;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Counter;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Field;
import org.sandtable.orders.syntax.For;
import org.sandtable.orders.syntax.Index;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;

/** Expressions that name a place in memory: variables, and their elements and fields. */
public final class Places {
    private Places() {}

    /** What indexing a value of this type gives. */
    public static Optional<Type> elementOf(Type type) {
        if (type.resolved() instanceof ArrayType array) {
            return Optional.of(array.element());
        }
        if (type.resolved() instanceof OpenArray array) {
            return Optional.of(array.element());
        }
        return type.resolved() == Primitive.STRING ? Optional.of(Primitive.BYTE) : Optional.empty();
    }

    /** The variable, parameter or counter that the expression is, or is a part of. */
    public static Optional<Named> rootOf(Expression expression) {
        if (expression instanceof Index index) {
            return rootOf(index.getReceiver());
        }
        return Syntax.target(expression)
                .flatMap(target ->
                        target instanceof Field ? rootOf(((MemberUse) expression).getReceiver()) : Optional.of(target))
                .filter(root -> root instanceof Variable || root instanceof Parameter || root instanceof Counter);
    }

    /** Why the expression cannot be changed. */
    public static Optional<String> whyReadOnly(Expression place, Types types) {
        if (place instanceof Index index && types.of(index.getReceiver()).resolved() == Primitive.STRING) {
            return Optional.of("A string cannot be changed");
        }
        Optional<Named> root = rootOf(place);
        if (root.isEmpty()) {
            return Optional.of("Only a variable, or a part of one, can be changed");
        }
        String name = "'" + root.get().getName() + "'";
        if (root.get() instanceof Parameter parameter) {
            return parameter.isRef()
                    ? Optional.empty()
                    : Optional.of(name + " is a parameter; copy it into a var, or declare it as 'ref'");
        }
        if (root.get() instanceof Counter counter) {
            return types.declared(counter).isAggregate()
                    ? whyReadOnly(((For) counter.eContainer()).getFrom(), types)
                    : Optional.of(name + " belongs to the loop, and cannot be changed");
        }
        var variable = (Variable) root.get();
        return switch (variable.getBinding()) {
            case VARIABLE -> Optional.empty();
            case REF ->
                Optional.ofNullable(variable.getValue())
                        .filter(value -> !Syntax.isGlobal(variable))
                        .flatMap(value -> whyReadOnly(value, types));
            case LET -> Optional.of(name + " is a 'let'; declare it with 'var' to change it");
            case CONSTANT, GIVEN -> Optional.of(name + " is a constant, and cannot be changed");
        };
    }
}
