package org.sandtable.orders.validation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.validation.Check;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Import;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.typing.Numbers;

/** What a module may see, and what an opponent must offer. */
public class ModuleChecks extends Checks {
    private static final Map<ModuleKind, Set<ModuleKind>> IMPORTABLE = Map.of(
            ModuleKind.PLAIN, Set.of(ModuleKind.PLAIN),
            ModuleKind.OPPONENT, Set.of(ModuleKind.PLAIN, ModuleKind.OPPONENT),
            ModuleKind.RULES, Set.of(ModuleKind.PLAIN, ModuleKind.RULES),
            ModuleKind.SCREENS, Set.of(ModuleKind.PLAIN, ModuleKind.RULES, ModuleKind.SCREENS));

    public static boolean mayImport(Module importer, Module imported) {
        return IMPORTABLE.get(importer.getKind()).contains(imported.getKind());
    }

    @Check
    public void checkImportRevealsNothing(Import statement) {
        Module imported = statement.getModule();
        ModuleKind kind = Syntax.moduleOf(statement).getKind();
        if (imported.eIsProxy() || mayImport(Syntax.moduleOf(statement), imported)) {
            return;
        }
        String name = "'" + imported.getName() + "'";
        if (imported.getKind() == ModuleKind.OPPONENT) {
            report(statement, Mistake.NOT_ALLOWED_HERE, name + " is an opponent, which only an opponent can import");
        } else if (kind == ModuleKind.RULES) {
            report(statement, Mistake.NOT_ALLOWED_HERE, "Rules cannot import screens such as " + name);
        } else {
            report(
                    statement,
                    Mistake.HIDDEN_STATE,
                    name + " knows what a player cannot; import the game's view instead");
        }
    }

    @Check
    public void checkImportsFormNoCircle(Import statement) {
        Module module = Syntax.moduleOf(statement);
        require(
                statement.getModule().eIsProxy()
                        || !Syntax.reachedFrom(statement.getModule()).contains(module),
                statement,
                Mistake.CIRCLE,
                "This import leads back to '" + module.getName() + "'; move what both need into a third module");
    }

    /** A built-in one may be only a part for others to import. */
    @Check
    public void checkOpponentAnswersTheGame(Module opponent) {
        Syntax.questions(opponent).forEach(asked -> Syntax.answer(opponent, asked)
                .ifPresentOrElse(
                        answer -> require(
                                answer.eContainer() != opponent || matches(answer, asked),
                                answer,
                                Mistake.WRONG_ARGUMENTS,
                                "The game calls this as '" + heading(asked) + "'"),
                        () -> require(
                                asked.getBody() != null
                                        || ModuleSet.of(opponent).isBuiltIn(opponent),
                                opponent,
                                Mistake.INCOMPLETE,
                                "This opponent lacks '" + heading(asked) + "'")));
    }

    private boolean matches(FunctionDeclaration answer, FunctionDeclaration asked) {
        List<Parameter> given = answer.getParameters();
        List<Parameter> wanted = asked.getParameters();
        return given.size() == wanted.size()
                && haveOneType(answer, asked)
                && IntStream.range(0, given.size())
                        .allMatch(i -> given.get(i).isRef() == wanted.get(i).isRef()
                                && haveOneType(given.get(i), wanted.get(i)));
    }

    private boolean haveOneType(Named one, Named other) {
        return types().declared(one) == Unstored.UNKNOWN
                || Numbers.isSame(types().declared(one), types().declared(other));
    }

    private static String heading(FunctionDeclaration function) {
        return "fun " + function.getName() + Syntax.signature(function);
    }

    /** Imports form no circle, so a circle of calls stays within a module. */
    @Check
    public void checkNoRecursion(Module module) {
        var calls = new LinkedHashMap<FunctionDeclaration, List<FunctionDeclaration>>();
        Syntax.declarations(module, FunctionDeclaration.class)
                .forEach(function -> calls.put(
                        function,
                        EcoreUtil2.getAllContentsOfType(function, Call.class).stream()
                                .flatMap(call -> Syntax.target(call.getCallee(), FunctionDeclaration.class).stream())
                                .toList()));
        Circles.findIn(calls)
                .ifPresent(function -> report(
                        function,
                        Mistake.CIRCLE,
                        "'" + function.getName() + "' leads back to itself, and Orders has no recursion; use a loop"));
    }
}
