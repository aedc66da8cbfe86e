package org.sandtable.orders.validation;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.xtext.validation.Check;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.Arguments;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Field;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.Remark;
import org.sandtable.orders.syntax.RemarkKind;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.typing.Invocations;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Places;

/** The number, the labels and the kinds of arguments. Their types are checked like any other expression's. */
public class ArgumentChecks extends Checks {
    @Check
    public void checkArguments(Arguments arguments) {
        Invocations.parametersOf(arguments, types()).ifPresent(parameters -> {
            boolean fields = parameters.stream().anyMatch(Field.class::isInstance);
            String wanted = parameters.stream().map(Named::getName).collect(Collectors.joining(", ", "(", ")"));
            int count = arguments.getList().size();
            if (count > parameters.size() || count < parameters.size() && !fields) {
                report(
                        arguments,
                        Mistake.WRONG_ARGUMENTS,
                        "Expected " + wanted + ", but found " + count + (count == 1 ? " value" : " values"));
                return;
            }
            var filled = new HashSet<Named>();
            for (int i = 0; i < count; i++) {
                Argument argument = arguments.getList().get(i);
                Optional<Named> parameter = Invocations.parameterOf(argument, types());
                require(
                        parameter.isPresent()
                                && filled.add(parameter.get())
                                && (fields || parameter.get() == parameters.get(i)),
                        argument,
                        Mistake.WRONG_ARGUMENTS,
                        "This does not match " + wanted);
            }
        });
    }

    @Check
    public void checkReferenceArgument(Argument argument) {
        if (Invocations.parameterOf(argument, types()).orElse(null) instanceof Parameter parameter
                && parameter.isRef()) {
            Type wanted = types().declared(parameter);
            Expression value = argument.getValue();
            requireWritable(value);
            if (types().numbers().misfit(value, wanted).isEmpty()
                    && Places.whyReadOnly(value, types()).isEmpty()) {
                requireType(
                        value,
                        type -> wanted == Unstored.UNKNOWN || Numbers.isSame(type, wanted),
                        "a variable of type " + wanted.spelling());
            }
        }
    }

    @Check
    public void checkRemark(Remark remark) {
        List<Expression> values = Invocations.values(remark.getArguments());
        boolean considers = remark.getKind() == RemarkKind.CONSIDER;
        if (values.size() != (considers ? 4 : 3)) {
            String form =
                    considers ? "consider(from, to, score, \"reason\")" : "believe(square, value, \"what it means\")";
            report(remark, Mistake.WRONG_ARGUMENTS, "Write " + form);
            return;
        }
        requireType(values.get(0), Numbers::isNumeric, "a square");
        if (considers) {
            requireType(values.get(1), Numbers::isNumeric, "a square");
            requireType(values.get(2), Numbers::isNumeric, "a score");
        } else {
            requireType(values.get(1), type -> type != Unstored.NOTHING, "a value");
        }
        requireType(values.get(values.size() - 1), type -> type.resolved() == Primitive.STRING, "text in quotes");
    }
}
