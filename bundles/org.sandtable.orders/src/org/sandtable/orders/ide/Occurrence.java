package org.sandtable.orders.ide;

import com.google.common.collect.Streams;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.Import;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.SyntaxPackage.Literals;
import org.sandtable.orders.typing.Invocations;

/** A name in the text, and what it stands for. */
record Occurrence(EObject user, INode node, Named target, Role role) {
    enum Role {
        DEFINITION,
        USE,
        /** The last part of a module's name, before a dot. */
        QUALIFIER
    }

    /** Those of a module whose meaning is known, in the order of the text. */
    static List<Occurrence> allIn(Module module) {
        return in(module, part -> true)
                .sorted(Comparator.comparingInt(occurrence -> occurrence.node.getOffset()))
                .toList();
    }

    static Optional<Occurrence> at(Module module, int caret) {
        return in(module, part -> touches(NodeModelUtils.findActualNodeFor(part), caret))
                .filter(each -> touches(each.node, caret))
                .findFirst();
    }

    /** Looking a name up takes time, so the parts are sifted first. */
    private static Stream<Occurrence> in(Module module, Predicate<EObject> matters) {
        return EcoreUtil2.eAllContentsAsList(module.eResource()).stream()
                .filter(matters)
                .flatMap(Occurrence::madeBy)
                .filter(occurrence -> !occurrence.target.eIsProxy());
    }

    private static boolean touches(INode node, int caret) {
        return node.getOffset() <= caret && caret <= node.getEndOffset();
    }

    static INode nameOf(Named declaration) {
        return nodeOf(declaration, Literals.NAMED__NAME);
    }

    /** The reference that holds the name by which a part of the tree mentions something, if it is such a part. */
    static Optional<EReference> referenceOf(EObject user) {
        return user.eClass().getEAllReferences().stream()
                .filter(reference -> !reference.isContainment() && user.eGet(reference, false) != null)
                .findFirst();
    }

    static INode nodeOf(EObject owner, EStructuralFeature feature) {
        return NodeModelUtils.findNodesForFeature(owner, feature).get(0);
    }

    private static Stream<Occurrence> madeBy(EObject part) {
        if (part instanceof Named named) {
            return Stream.of(new Occurrence(part, nameOf(named), named, Role.DEFINITION));
        }
        if (part instanceof Argument argument && argument.getLabel() != null) {
            return Invocations.parameterOf(argument, ModuleSet.of(part).types()).stream()
                    .map(parameter ->
                            new Occurrence(part, nodeOf(part, Literals.ARGUMENT__LABEL), parameter, Role.USE));
        }
        return referenceOf(part).stream()
                .flatMap(reference -> uses(part, nodeOf(part, reference), (Named) part.eGet(reference)));
    }

    private static Stream<Occurrence> uses(EObject user, INode node, Named target) {
        if (user instanceof Import) {
            return Stream.of(new Occurrence(user, node, target, Role.USE));
        }
        List<ILeafNode> words = Streams.stream(node.getLeafNodes())
                .filter(leaf -> !leaf.isHidden())
                .toList();
        var last = new Occurrence(
                user, words.get(words.size() - 1), target, target instanceof Module ? Role.QUALIFIER : Role.USE);
        return words.size() == 1 || target.eIsProxy()
                ? Stream.of(last)
                : Stream.of(new Occurrence(user, words.get(0), Syntax.moduleOf(target), Role.QUALIFIER), last);
    }
}
