package org.sandtable.orders.ide;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Suggestions;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.scoping.UnknownNames;
import org.sandtable.orders.scoping.VisibleNames;
import org.sandtable.orders.syntax.Assignment;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.Body;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Import;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.NameUse;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Places;
import org.sandtable.orders.typing.Types;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Lines;
import org.sandtable.scenario.edit.Replacement;
import org.sandtable.scenario.syntax.Wording;

/** The quick fixes for one problem in a file of Orders. */
record Fixes(Sources sources, String file, String text, Problem problem) {
    private static final int CHOICES = 3;

    Stream<Edit> all() {
        if (is(Mistake.SYNTAX)) {
            return habit().stream();
        }
        return sources.own(file).stream().flatMap(module -> {
            if (is(Mistake.UNKNOWN_NAME) || is(Mistake.AMBIGUOUS_NAME)) {
                return underlinedParts(module).flatMap(user -> Occurrence.referenceOf(user).stream()
                        .flatMap(reference -> name(module, user, reference)));
            }
            if (is(Mistake.INCOMPLETE) && Occurrence.nameOf(module).getOffset() == problem.offset()) {
                return answerTheGame(module).stream();
            }
            return underlinedParts(module)
                    .filter(part -> part instanceof Expression
                            && NodeModelUtils.findActualNodeFor(part).getOffset() == problem.offset())
                    .flatMap(part -> expression((Expression) part).stream());
        });
    }

    private boolean is(Mistake mistake) {
        return mistake.code().equals(problem.code());
    }

    /** The parts of the tree whose name or whole text ends with the underlining. */
    private Stream<EObject> underlinedParts(Module module) {
        return EcoreUtil2.eAllContentsAsList(module).stream()
                .filter(part -> Occurrence.referenceOf(part)
                                .map(reference -> Occurrence.nodeOf(part, reference))
                                .orElseGet(() -> NodeModelUtils.findActualNodeFor(part))
                                .getEndOffset()
                        == end());
    }

    /** What people write out of habit from other languages. */
    private Optional<Edit> habit() {
        int start = problem.offset();
        return switch (underlined()) {
            case ";" ->
                Optional.of(edit(
                        "Remove the semicolons",
                        OrdersAssistant.TYPING.code(text).stream()
                                .filter(token -> token.is(";"))
                                .map(token -> new Replacement(file, token.offset(), 1, ""))));
            case "!" -> Optional.of(spellOut("not", start, end()));
            case "&", "|" ->
                Optional.of(start - 1)
                        .filter(first -> text.startsWith(underlined(), first))
                        .map(first -> spellOut(underlined().equals("&") ? "and" : "or", first, end()));
            case "=" ->
                Optional.of(changeTo("==")).filter(fix -> text.substring(Lines.startOf(text, start), start)
                        .matches(".*\\b(if|while)\\b[^{]*"));
            default -> Optional.empty();
        };
    }

    private Edit spellOut(String word, int start, int end) {
        String left = text.substring(start - 1, start).matches("[\\s(\\[]") ? "" : " ";
        String right = text.startsWith(" ", end) ? "" : " ";
        return edit(
                "Change to '" + word + "'", Stream.of(new Replacement(file, start, end - start, left + word + right)));
    }

    private Stream<Edit> name(Module module, EObject user, EReference reference) {
        VisibleNames names = sources.modules().names();
        if (is(Mistake.AMBIGUOUS_NAME)) {
            return names.meanings(user, reference, underlined()).stream()
                    .map(UnknownNames::qualified)
                    .map(this::changeTo);
        }
        if (user instanceof Import) {
            return Suggestions.nearest(
                            underlined(),
                            sources.importableBy(module).map(Module::getName).toList(),
                            CHOICES)
                    .stream()
                    .map(this::changeTo);
        }
        Set<String> known = names.candidates(user, reference);
        Stream<String> nearest = user instanceof MemberUse
                ? Suggestions.nearest(underlined(), known, CHOICES).stream()
                : Suggestions.likely(underlined(), known).stream();
        Stream<Edit> imports = sources.importableBy(module)
                .filter(other ->
                        !(user instanceof MemberUse) && VisibleNames.offers(other, user, reference, underlined()))
                .map(other -> edit("Import " + other.getName(), imports(module, Stream.of(other))));
        return Streams.concat(imports, nearest.map(this::changeTo), declaration(user).stream());
    }

    /** Declares what an unknown name seems meant to be. */
    private Optional<Edit> declaration(EObject user) {
        if (user instanceof NameUse
                && user.eContainer() instanceof Assignment assignment
                && assignment.getTarget() == user
                && assignment.getOperator().equals("=")) {
            return Optional.of(edit(
                    "Declare the variable '" + underlined() + "'", Stream.of(insertion(problem.offset(), "var "))));
        }
        if (user instanceof NameUse && user.eContainer() instanceof Call call && call.eContainer() instanceof Body) {
            String function = "\n\nfun " + underlined() + Stubs.parametersFor(call) + " {\n}";
            int below = Lines.endOf(
                    text,
                    NodeModelUtils.getNode(EcoreUtil2.getContainerOfType(call, FunctionDeclaration.class))
                            .getEndOffset());
            return Optional.of(
                    edit("Create the function '" + underlined() + "'", Stream.of(insertion(below, function))));
        }
        return Optional.empty();
    }

    /** Each goes in its place in the alphabet. */
    private Stream<Replacement> imports(Module module, Stream<Module> wanted) {
        return wanted.filter(other -> other != module && !Syntax.imports(module).contains(other))
                .map(Module::getName)
                .distinct()
                .sorted()
                .map(name -> {
                    Optional<INode> above = Streams.findLast(module.getImports().stream()
                            .filter(each -> Syntax.spelling(each).compareTo("import " + name) < 0)
                            .map(NodeModelUtils::getNode));
                    if (above.isEmpty() && !module.getImports().isEmpty()) {
                        return insertion(
                                NodeModelUtils.getNode(module.getImports().get(0))
                                        .getOffset(),
                                "import " + name + "\n");
                    }
                    int place = Lines.endOf(
                            text,
                            above.orElseGet(() -> Occurrence.nameOf(module)).getEndOffset());
                    return insertion(place, (above.isEmpty() ? "\n\n" : "\n") + "import " + name);
                });
    }

    private Optional<Edit> answerTheGame(Module module) {
        List<FunctionDeclaration> lacking = Stubs.unanswered(module)
                .filter(asked -> asked.getBody() == null)
                .toList();
        int end = text.stripTrailing().length();
        return Optional.of(edit(
                        "Add the functions that the game calls",
                        Stream.concat(
                                imports(module, lacking.stream().flatMap(Stubs::modulesNeededBy)),
                                lacking.stream()
                                        .map(asked -> insertion(
                                                end,
                                                "\n\n"
                                                        + Stubs.answer(asked)
                                                                .text()
                                                                .replace("\n    \n", "\n"))))))
                .filter(fix -> !lacking.isEmpty());
    }

    private Optional<Edit> expression(Expression expression) {
        if (is(Mistake.READ_ONLY)) {
            return Places.rootOf(expression)
                    .filter(root -> root.eResource() == expression.eResource())
                    .flatMap(this::makeWritable);
        }
        Types types = sources.modules().types();
        return types.expected(expression)
                .filter(wanted -> is(Mistake.WRONG_TYPE)
                        && Numbers.isNumeric(types.of(expression).resolved()))
                .flatMap(wanted -> {
                    if (wanted.resolved() == Primitive.BOOL) {
                        return Optional.of(changeTo(underlined() + " != 0"));
                    }
                    return Optional.of(wanted.resolved())
                            .filter(Numbers::isNumeric)
                            .map(type -> changeTo(type.spelling() + "(" + underlined() + ")"));
                });
    }

    private Optional<Edit> makeWritable(Named root) {
        int start = NodeModelUtils.getNode(root).getOffset();
        if (root instanceof Parameter) {
            return Optional.of(edit("Declare '" + root.getName() + "' as 'ref'", Stream.of(insertion(start, "ref "))));
        }
        return root instanceof Variable variable && variable.getBinding() == Binding.LET
                ? Optional.of(edit(
                        "Declare '" + root.getName() + "' with 'var'",
                        Stream.of(new Replacement(file, start, "let".length(), "var"))))
                : Optional.empty();
    }

    private Edit changeTo(String wanted) {
        return edit(
                "Change to " + Wording.quote(wanted),
                Stream.of(new Replacement(file, problem.offset(), problem.length(), wanted)));
    }

    private Replacement insertion(int offset, String lines) {
        return new Replacement(file, offset, 0, lines.replace("\n", Lines.endUsedBy(text)));
    }

    private static Edit edit(String label, Stream<Replacement> changes) {
        return new Edit(label, changes.toList());
    }

    private String underlined() {
        return text.substring(problem.offset(), end());
    }

    private int end() {
        return problem.offset() + problem.length();
    }
}
