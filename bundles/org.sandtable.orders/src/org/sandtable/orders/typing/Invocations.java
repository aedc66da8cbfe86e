package org.sandtable.orders.typing;

import java.util.List;
import java.util.Optional;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.Arguments;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.Emit;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.RecordDeclaration;
import org.sandtable.orders.syntax.Signature;
import org.sandtable.orders.syntax.TypeDeclaration;

/** Matches arguments to what takes them: a function's or an event's parameters, or a record's fields. */
public final class Invocations {
    private Invocations() {}

    /** Empty for a conversion, for {@code consider} and {@code believe}, and where the callee is unknown. */
    public static Optional<List<Named>> parametersOf(Arguments arguments, Types types) {
        Optional<? extends Named> callee = Optional.empty();
        if (arguments.eContainer() instanceof Emit emit) {
            callee = Optional.of(emit.getEvent()).filter(event -> !event.eIsProxy());
        } else if (arguments.eContainer() instanceof Call call) {
            callee = Syntax.target(call.getCallee())
                    .flatMap(target -> target instanceof TypeDeclaration
                            ? types.declarationOf(types.declared(target))
                            : Optional.of(target));
        }
        return callee.flatMap(found -> found instanceof Signature signature
                ? Optional.of(List.<Named>copyOf(signature.getParameters()))
                : Optional.of(found)
                        .filter(RecordDeclaration.class::isInstance)
                        .map(record -> List.<Named>copyOf(((RecordDeclaration) record).getFields())));
    }

    /** By its label if it has one, or else by its place. */
    public static Optional<Named> parameterOf(Argument argument, Types types) {
        var arguments = (Arguments) argument.eContainer();
        return parametersOf(arguments, types)
                .flatMap(parameters -> argument.getLabel() == null
                        ? parameters.stream()
                                .skip(arguments.getList().indexOf(argument))
                                .findFirst()
                        : parameters.stream()
                                .filter(parameter -> parameter.getName().equals(argument.getLabel()))
                                .findFirst());
    }

    public static List<Expression> values(Arguments arguments) {
        return arguments.getList().stream().map(Argument::getValue).toList();
    }
}
