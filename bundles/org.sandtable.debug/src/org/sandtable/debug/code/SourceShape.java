package org.sandtable.debug.code;

import java.io.StringReader;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.IParser;
import org.sandtable.orders.OrdersLanguage;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.Body;
import org.sandtable.orders.syntax.Counter;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.If;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.NameUse;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.Variable;

/** Where the statements and variables of an Orders text are, by its syntax alone. The text may have errors. */
public final class SourceShape {
    /**
     * A variable or a field of one, as the text spells it.
     *
     * @param line the first statement that can read it, or the line that it is on outside any function
     */
    public record Mention(String expression, int line) {}

    private final IParseResult parsed;

    public SourceShape(String text) {
        parsed = OrdersLanguage.service(IParser.class).parse(new StringReader(text));
    }

    private Optional<Module> module() {
        return Optional.ofNullable((Module) parsed.getRootASTElement());
    }

    public Optional<String> moduleName() {
        return module().map(Module::getName);
    }

    public boolean isOpponent() {
        return module().filter(module -> module.getKind() == ModuleKind.OPPONENT)
                .isPresent();
    }

    public Optional<String> functionAt(int line) {
        return all(FunctionDeclaration.class)
                .filter(function ->
                        start(function) <= line && line <= node(function).getEndLine())
                .findFirst()
                .map(FunctionDeclaration::getName);
    }

    /** The module's variable that a line declares. */
    public Optional<String> variableAt(int line) {
        return all(Variable.class)
                .filter(each -> each.eContainer() instanceof Module && each.getBinding() == Binding.VARIABLE)
                .filter(each -> start(each) == line)
                .findFirst()
                .map(Variable::getName);
    }

    /** Where a breakpoint on a line belongs: at the statement that the line is part of, or else at the next. */
    public Optional<Integer> statementFor(int line) {
        return statements()
                .filter(each ->
                        line <= (hasBody(each) ? start(each) : node(each).getEndLine()))
                .findFirst()
                .map(SourceShape::start);
    }

    public Optional<Mention> mentionAt(int offset) {
        ILeafNode leaf = NodeModelUtils.findLeafNodeAtOffset(parsed.getRootNode(), offset);
        if (leaf == null || leaf.isHidden() || !leaf.getText().matches("\\w+")) {
            return Optional.empty();
        }
        EObject owner = NodeModelUtils.findActualSemanticObjectFor(leaf);
        if (owner instanceof NameUse || owner instanceof MemberUse) {
            INode whole = node(owner);
            String spelling = NodeModelUtils.getTokenText(whole);
            return Optional.of(new Mention(spelling, readerOf(owner, whole.getStartLine())));
        }
        boolean declares = owner instanceof Variable || owner instanceof Parameter || owner instanceof Counter;
        return declares && leaf.getText().equals(((Named) owner).getName())
                ? Optional.of(
                        new Mention(leaf.getText(), readerOf(owner, node(owner).getEndLine() + 1)))
                : Optional.empty();
    }

    private int readerOf(EObject mention, int from) {
        return EcoreUtil2.getContainerOfType(mention, FunctionDeclaration.class) == null
                ? start(mention)
                : statementFor(from).orElse(from);
    }

    /** In the order of the text. */
    private Stream<EObject> statements() {
        return all(EObject.class).filter(each -> each.eContainer() instanceof Body || each instanceof If);
    }

    private static boolean hasBody(EObject statement) {
        return !EcoreUtil2.getAllContentsOfType(statement, Body.class).isEmpty();
    }

    private <T extends EObject> Stream<T> all(Class<T> type) {
        return module().stream().flatMap(module -> EcoreUtil2.getAllContentsOfType(module, type).stream());
    }

    private static int start(EObject element) {
        return node(element).getStartLine();
    }

    private static INode node(EObject element) {
        return NodeModelUtils.findActualNodeFor(element);
    }
}
