package org.sandtable.debug.values;

import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.compiler.ir.Position;
import org.sandtable.games.Build;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.OrdersLanguage;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.Variable;

/** Reads an expression by writing it into a copy of its file, so that the compiler's own scoping and types apply. */
final class Formulas {
    private static final String NAME = "debuggersQuestion";
    private static final String OPENING = "if false { let " + NAME + " = (";
    private static final String CLOSING = "\n) } ";
    private static final int LONGEST = 1000;

    private Formulas() {}

    static Formula read(Build build, Position place, String expression) throws ExpressionException {
        if (expression.isBlank() || expression.length() > LONGEST) {
            throw new ExpressionException("An expression has 1 to " + LONGEST + " characters");
        }
        SourceText file = build.source(place.file())
                .orElseThrow(() -> new ExpressionException(
                        "The game was not built from " + place.file().getFileName()));
        String text = file.text();
        String before;
        String after;
        if (place.line() == 0) {
            before = text + "\nfun " + NAME + "() { ";
            after = "}";
        } else {
            int offset = file.offsetOf(place.line(), place.column());
            before = text.substring(0, offset);
            // The 'if' may follow an 'else', where nothing but another 'if' can stand.
            after = (text.substring(offset).matches("(?s)if\\b.*") ? "else " : "") + text.substring(offset);
        }
        String inserted = OPENING + expression + CLOSING;
        try {
            var changed = SourceText.of(file.file(), before + inserted + after);
            return check(build, changed, before.length(), inserted.length());
        } catch (SourceException e) {
            throw new ExpressionException(e.problem().message());
        }
    }

    private static Formula check(Build build, SourceText changed, int start, int length) throws ExpressionException {
        boolean builtIn = build.files().stream().noneMatch(file -> file.file().equals(changed.file()));
        Stream<SourceText> others = build.files().stream()
                .filter(file -> !builtIn && !file.file().equals(changed.file()))
                .filter(file -> OrdersLanguage.isSource(file.file().toString()));
        var modules = ModuleSet.load(Stream.concat(Stream.of(changed), others).toList(), build.library());
        Module module = modules.own().stream()
                .filter(each -> modules.sourceOf(each) == changed)
                .findFirst()
                .orElseThrow(() -> new ExpressionException("This is not a whole expression"));
        Variable question = EcoreUtil2.getAllContentsOfType(module, Variable.class).stream()
                .filter(variable -> variable.getName().equals(NAME))
                .filter(variable -> NodeModelUtils.getNode(variable).getEndOffset() == start + length - " } ".length())
                .findFirst()
                .orElseThrow(() -> new ExpressionException("This is not one expression"));
        for (Problem problem : modules.problemsIn(module)) {
            if (problem.isError()
                    && problem.offset() >= start + OPENING.length()
                    && problem.offset() < start + length) {
                throw new ExpressionException(problem.message());
            }
        }
        return new Terms(modules, builtIn).formula(question.getValue());
    }
}
