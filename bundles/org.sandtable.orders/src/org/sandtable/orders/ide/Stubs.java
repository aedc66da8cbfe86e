package org.sandtable.orders.ide;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.TypeName;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.typing.Types;
import org.sandtable.scenario.assist.Snippet;

/** Writes the functions that a module still lacks. */
final class Stubs {
    private Stubs() {}

    /** The {@code opponent fun}s that a module could answer and does not. */
    static Stream<FunctionDeclaration> unanswered(Module module) {
        return Syntax.questions(module)
                .filter(asked -> Syntax.answer(module, asked).isEmpty());
    }

    static Snippet answer(FunctionDeclaration asked) {
        Types types = ModuleSet.of(asked).types();
        String body = asked.getResult() == null ? "«»" : "return «" + zeroOf(types.declared(asked)) + "»";
        return Snippet.of("fun " + asked.getName() + Syntax.signature(asked) + " {\n    " + body + "\n}");
    }

    /** The modules that declare the types in a function's heading. */
    static Stream<Module> modulesNeededBy(FunctionDeclaration asked) {
        return Stream.concat(
                        asked.getParameters().stream().map(Parameter::getType), Stream.ofNullable(asked.getResult()))
                .map(TypeName::getDeclared)
                .filter(Objects::nonNull)
                .map(Syntax::moduleOf);
    }

    /** Parameters that would take a call's arguments, each named after its argument if that is a name. */
    static String parametersFor(Call call) {
        Types types = ModuleSet.of(call).types();
        var names = new HashSet<String>();
        var parameters = new ArrayList<String>();
        for (Argument argument : call.getArguments().getList()) {
            String name = Optional.ofNullable(argument.getLabel())
                    .or(() -> Syntax.target(argument.getValue()).map(Named::getName))
                    .filter(names::add)
                    .orElse("value" + (parameters.size() + 1));
            Type type = types.of(argument.getValue());
            parameters.add(name + ": " + (type instanceof Unstored ? Primitive.INT : type).spelling());
        }
        return "(" + String.join(", ", parameters) + ")";
    }

    private static String zeroOf(Type type) {
        if (type.resolved() instanceof EnumType enumeration) {
            return enumeration.literals().get(0);
        }
        return type.resolved() == Primitive.BOOL ? "false" : type.resolved() == Primitive.STRING ? "\"\"" : "0";
    }
}
