package org.sandtable.orders;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.scenario.syntax.FrontEnd;

/** One file of Orders, as text and as Xtext's model of that text. */
record SourceModule(SourceText source, LazyLinkingResource resource, boolean builtIn) {
    /** A level of braces is two levels of the tree. */
    private static final int DEEPEST_TREE = 450;

    static SourceModule parse(SourceText source, ResourceSet program, boolean builtIn) {
        URI name = URI.createURI("orders:/" + program.getResources().size() + OrdersLanguage.EXTENSION);
        return new SourceModule(source, OrdersLanguage.service(FrontEnd.class).parse(source, name, program), builtIn);
    }

    static Problem tooDeep(SourceText source, int offset) {
        return source.error(
                offset, 1, Mistake.TOO_DEEP.code(), "This is nested too deeply; split it into smaller parts");
    }

    /** Only if there is no {@link #syntaxProblem}. */
    Module module() {
        return (Module) resource.getContents().get(0);
    }

    /** The first alone, since what a parser makes of the rest is guesswork. */
    Optional<Problem> syntaxProblem() {
        if (!startsWithItsKind()) {
            return Optional.of(source.error(
                    0, 1, Mistake.SYNTAX.code(), "A file starts with its kind and name, such as 'opponent bold'"));
        }
        return Streams.stream(resource.getParseResult().getSyntaxErrors())
                .map(this::syntaxProblem)
                .min(Problem.BY_PLACE)
                .or(this::depthProblem);
    }

    private boolean startsWithItsKind() {
        return !resource.getContents().isEmpty()
                && Streams.stream(resource.getParseResult().getRootNode().getLeafNodes())
                        .filter(leaf -> !leaf.isHidden())
                        .findFirst()
                        .filter(first -> ModuleKind.get(first.getText()) != null)
                        .isPresent();
    }

    private Problem syntaxProblem(INode node) {
        var error = node.getSyntaxErrorMessage();
        String[] place = error.getIssueData();
        int offset = place == null ? node.getOffset() : Integer.parseInt(place[0]);
        int length = place == null ? node.getLength() : Integer.parseInt(place[1]);
        int last = source.text().stripTrailing().length() - 1;
        return source.error(Math.min(offset, last), Math.max(length, 1), Mistake.SYNTAX.code(), error.getMessage());
    }

    /** Goes level by level, so that it needs no stack itself. Everything after it may recurse. */
    private Optional<Problem> depthProblem() {
        List<EObject> level = List.of(module());
        for (int depth = 0; depth < DEEPEST_TREE && !level.isEmpty(); depth++) {
            level = level.stream().flatMap(node -> node.eContents().stream()).toList();
        }
        return level.stream()
                .findFirst()
                .map(node -> tooDeep(source, NodeModelUtils.getNode(node).getOffset()));
    }

    List<Problem> validate() {
        return OrdersLanguage.service(FrontEnd.class).validate(source, resource);
    }
}
