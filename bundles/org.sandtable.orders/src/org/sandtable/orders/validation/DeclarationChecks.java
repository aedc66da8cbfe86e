package org.sandtable.orders.validation;

import java.util.HashSet;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.Body;
import org.sandtable.orders.syntax.Counter;
import org.sandtable.orders.syntax.EventDeclaration;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.TypeName;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Places;

/** Names, variables and the headings of functions. */
public class DeclarationChecks extends Checks {
    private static final int MOST_PARAMETERS = 8;

    @Check
    public void checkDeclaredType(Named declaration) {
        types().declared(declaration);
        report(declaration, types().complaintAbout(declaration));
    }

    @Check
    public void checkTypeName(TypeName name) {
        types().of(name);
        report(name, types().complaintAbout(name));
    }

    @Check
    public void checkNamesDiffer(EObject parent) {
        var seen = new HashSet<String>();
        for (EObject child : parent.eContents()) {
            if (child instanceof Named named && !(parent instanceof Body)) {
                // Only 'emit' names an event, so a function may share its name.
                String key = (named instanceof EventDeclaration ? "event " : "") + named.getName();
                require(seen.add(key), named, Mistake.DUPLICATE_NAME, "'" + named.getName() + "' is declared twice");
            }
        }
    }

    @Check
    public void checkLocalHidesNoOther(Named local) {
        if (local instanceof Counter || local.eContainer() instanceof Body) {
            require(
                    ModuleSet.of(local).names().hiddenBy(local).isEmpty(),
                    local,
                    Mistake.DUPLICATE_NAME,
                    "This function already has a '" + local.getName() + "'; choose another name");
        }
    }

    @Check
    public void checkVariable(Variable variable) {
        boolean global = Syntax.isGlobal(variable);
        Binding binding = variable.getBinding();
        Expression value = variable.getValue();
        require(
                global || !variable.isPrivate(),
                variable,
                Mistake.NOT_ALLOWED_HERE,
                "A function's variables are private already");
        if (binding == Binding.GIVEN) {
            require(
                    global && value == null && ModuleSet.of(variable).isBuiltIn(variable),
                    variable,
                    Mistake.NOT_ALLOWED_HERE,
                    "Only the game declares a 'given', and the scenario gives its value; use 'const'");
        } else if (global && (binding == Binding.LET || binding == Binding.REF)) {
            report(variable, Mistake.NOT_ALLOWED_HERE, "Outside a function, write 'const' or 'var'");
        } else if (value == null) {
            require(
                    binding == Binding.VARIABLE || variable.getType() == null,
                    variable,
                    Mistake.INCOMPLETE,
                    "'" + variable.getName() + "' needs a value");
        } else if (binding == Binding.REF) {
            checkReference(variable);
        } else if (global || binding == Binding.CONSTANT) {
            requireConstant(value, "This value must be known when compiling, so it can use only constants");
        }
    }

    private void checkReference(Variable reference) {
        Expression place = reference.getValue();
        Type type = types().of(place);
        require(
                type == Unstored.UNKNOWN || Places.rootOf(place).isPresent() && !(type instanceof Unstored),
                place,
                Mistake.WRONG_TYPE,
                "A 'ref' names a variable, or a part of one; for a value, write 'let'");
        requireType(
                place,
                actual -> Numbers.isSame(actual, types().declared(reference)) || !Numbers.isNumeric(actual),
                "exactly that type");
    }

    @Check
    public void checkFunction(FunctionDeclaration function) {
        require(
                function.getParameters().size() <= MOST_PARAMETERS,
                function,
                Mistake.WRONG_ARGUMENTS,
                "A function has at most 8 parameters; put some into a record");
        require(
                !types().declared(function).isAggregate(),
                function,
                Mistake.WRONG_TYPE,
                "A function cannot return a record or an array; let it fill in a 'ref' parameter");
        if (function.isAssembled() || function.getAssembly() != null) {
            require(
                    function.isAssembled() && function.getAssembly() != null && isIn(function, ModuleKind.SCREENS),
                    function,
                    Mistake.NOT_ALLOWED_HERE,
                    "Assembly language belongs in an 'asm fun' of the game's screens, between triple quotes");
        } else if (function.isSupplied()) {
            require(
                    isIn(function, ModuleKind.PLAIN) && ModuleSet.of(function).isBuiltIn(function),
                    function,
                    Mistake.NOT_ALLOWED_HERE,
                    "Only the game's view says 'opponent fun'; write just 'fun'");
        } else {
            require(function.getBody() != null, function, Mistake.INCOMPLETE, "This function needs a body in { }");
        }
    }

    @Check
    public void checkEventTakesValues(EventDeclaration event) {
        event.getParameters()
                .forEach(parameter -> require(
                        !parameter.isRef(),
                        parameter,
                        Mistake.NOT_ALLOWED_HERE,
                        "An event changes nothing, so it has no 'ref'"));
    }
}
