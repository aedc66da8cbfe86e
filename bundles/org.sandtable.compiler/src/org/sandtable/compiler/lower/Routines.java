package org.sandtable.compiler.lower;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Routine;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.SyntaxPackage;
import org.sandtable.orders.syntax.Variable;

/** Finds what the names in braces mean in an {@code asm fun}. */
final class Routines {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");
    private static final int QUOTES = 3;

    private final FunctionDeclaration function;
    private final Lowering program;
    private final Map<String, Global> variables = new LinkedHashMap<>();
    private final Map<String, String> routines = new LinkedHashMap<>();

    private Routines(FunctionDeclaration function, Lowering program) {
        this.function = function;
        this.program = program;
    }

    static Routine lower(String name, FunctionDeclaration function, Lowering program) {
        var lowering = new Routines(function, program);
        String quoted = function.getAssembly();
        String source = PLACEHOLDER
                .matcher(quoted.substring(QUOTES, quoted.length() - QUOTES))
                .replaceAll(found -> lowering.valueOf(found.group(1)).orElse(found.group()));
        var parameters = new ArrayList<Local>();
        for (Parameter parameter : function.getParameters()) {
            parameters.add(new Local(
                    parameters.size(), parameter.getName(), Frame.widthOf(parameter, program.types()), false));
        }
        int offset = NodeModelUtils.findNodesForFeature(function, SyntaxPackage.Literals.FUNCTION_DECLARATION__ASSEMBLY)
                .get(0)
                .getOffset();
        return new Routine(
                name,
                program.positionOf(function, offset),
                parameters,
                Frame.resultOf(function, program.types()),
                source,
                lowering.variables,
                lowering.routines);
    }

    /** A constant's value. Anything else is noted for the back end, and stays in the text. */
    private Optional<String> valueOf(String name) {
        if (function.getParameters().stream()
                .anyMatch(parameter -> parameter.getName().equals(name))) {
            return Optional.empty();
        }
        Named named = ModuleSet.of(function)
                .names()
                .inAssembly(Syntax.moduleOf(function), name)
                .orElse(null);
        if (named instanceof FunctionDeclaration routine && routine.isAssembled()) {
            routines.put(name, program.instance(routine, Owner.GAME));
            return Optional.empty();
        }
        if (!(named instanceof Variable variable)) {
            throw new Refusal(
                    function, Mistake.UNKNOWN_NAME, "{" + name + "} is no parameter, constant, variable or asm fun");
        }
        Optional<Long> number = variable.getBinding() == Binding.CONSTANT
                ? program.types().number(variable.getValue())
                : Optional.empty();
        if (number.isEmpty()) {
            variables.put(name, program.globals().of(variable, Owner.GAME));
        }
        return number.map(String::valueOf);
    }
}
