package org.sandtable.orders;

import com.google.common.collect.ImmutableSet;
import com.google.common.graph.Traverser;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.orders.syntax.For;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Import;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.NameUse;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Signature;
import org.sandtable.orders.syntax.While;

/** Questions about the syntax tree that need no types. */
public final class Syntax {
    private Syntax() {}

    /** What a name, plain or after a dot, stands for. Empty for other expressions, and for an unknown name. */
    public static Optional<Named> target(EObject expression) {
        Named target = null;
        if (expression instanceof NameUse name) {
            target = name.getTarget();
        } else if (expression instanceof MemberUse member) {
            target = member.getTarget();
        }
        return Optional.ofNullable(target).filter(found -> !found.eIsProxy());
    }

    public static <T> Optional<T> target(EObject expression, Class<T> kind) {
        return target(expression).filter(kind::isInstance).map(kind::cast);
    }

    public static Module moduleOf(EObject node) {
        return EcoreUtil2.getContainerOfType(node, Module.class);
    }

    public static boolean isGlobal(Named declaration) {
        return declaration.eContainer() instanceof Module;
    }

    public static String fullName(Named declaration) {
        return moduleOf(declaration).getName() + "." + declaration.getName();
    }

    /** The name by which an importer can tell this module's declarations from another's. */
    public static String shortName(Module module) {
        return module.getName().substring(module.getName().lastIndexOf('.') + 1);
    }

    public static List<Module> imports(Module module) {
        return module.getImports().stream()
                .map(Import::getModule)
                .filter(imported -> !imported.eIsProxy())
                .distinct()
                .toList();
    }

    /** The module, and all that its imports lead to. */
    public static Set<Module> reachedFrom(Module module) {
        return ImmutableSet.copyOf(Traverser.forGraph(Syntax::imports).breadthFirst(module));
    }

    public static <T> Stream<T> declarations(Module module, Class<T> kind) {
        return module.getDeclarations().stream().filter(kind::isInstance).map(kind::cast);
    }

    /** The function with which an opponent answers an {@code opponent fun}: its own, or an imported opponent's. */
    public static Optional<FunctionDeclaration> answer(Module opponent, FunctionDeclaration asked) {
        return Stream.concat(Stream.of(opponent), imports(opponent).stream())
                .filter(module -> module.getKind() == ModuleKind.OPPONENT)
                // Only then has its heading been checked against the game's.
                .filter(module -> reachedFrom(module).contains(moduleOf(asked)))
                .flatMap(module -> declarations(module, FunctionDeclaration.class))
                .filter(function -> function.getName().equals(asked.getName()))
                .findFirst();
    }

    /** The {@code opponent fun}s that the game asks of a module; none unless it is an opponent. */
    public static Stream<FunctionDeclaration> questions(Module module) {
        return reachedFrom(module).stream()
                .filter(reached -> module.getKind() == ModuleKind.OPPONENT)
                .flatMap(reached -> declarations(reached, FunctionDeclaration.class))
                .filter(FunctionDeclaration::isSupplied);
    }

    /** The {@code opponent fun} that a function answers. */
    public static Optional<FunctionDeclaration> question(FunctionDeclaration answer) {
        return questions(moduleOf(answer))
                .filter(asked -> asked.getName().equals(answer.getName()))
                .findFirst();
    }

    /** What follows the name in a heading, as in {@code (ref move: Move): bool}. */
    public static String signature(Signature signature) {
        String result = signature instanceof FunctionDeclaration function && function.getResult() != null
                ? ": " + spelling(function.getResult())
                : "";
        return signature.getParameters().stream().map(Syntax::spelling).collect(Collectors.joining(", ", "(", ")"))
                + result;
    }

    /** As it is written, on one line and without comments. */
    public static String spelling(EObject node) {
        return NodeModelUtils.getTokenText(NodeModelUtils.findActualNodeFor(node));
    }

    /** The loop that {@code break} or {@code continue} would act on. */
    public static Optional<EObject> enclosingLoop(EObject node) {
        return Stream.iterate(node, Objects::nonNull, EObject::eContainer)
                .filter(each -> each instanceof For || each instanceof While)
                .findFirst();
    }
}
