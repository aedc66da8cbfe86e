package org.sandtable.orders.ide;

import com.google.common.collect.Streams;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.Arguments;
import org.sandtable.orders.syntax.Body;
import org.sandtable.orders.syntax.Comparison;
import org.sandtable.orders.syntax.EnumDeclaration;
import org.sandtable.orders.syntax.EventDeclaration;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Field;
import org.sandtable.orders.syntax.Import;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.NameUse;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Signature;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.orders.syntax.TypeName;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.typing.Invocations;
import org.sandtable.orders.typing.Places;
import org.sandtable.orders.typing.Types;
import org.sandtable.scenario.assist.Category;
import org.sandtable.scenario.assist.Glossary;
import org.sandtable.scenario.assist.Proposal;
import org.sandtable.scenario.assist.Snippet;
import org.sandtable.scenario.assist.Token;
import org.sandtable.scenario.assist.Typing;
import org.sandtable.scenario.edit.Lines;

/**
 * Proposes what could be written at a place. It puts a made-up name there, finishes the line in whichever way parses,
 * and asks what that name's place in the tree would accept.
 */
final class Completion {
    private static final String PROBE = "probe_";
    private static final List<String> ENDINGS = List.of("", " {}", " else 0", " then 0 else 0");

    private final Sources sources;
    private final String file;
    private final String text;
    private final int start;
    private final int end;
    private final List<Token> before;

    /** The word being typed runs from {@code start} to {@code end}. */
    Completion(Sources sources, String file, String text, int start, int end) {
        this.sources = sources;
        this.file = file;
        this.text = text;
        this.start = start;
        this.end = end;
        before = OrdersAssistant.TYPING.code(text.substring(0, start));
    }

    Stream<Proposal> all() {
        if (before.isEmpty()) {
            return keywords("opponent module");
        }
        Token last = before.get(before.size() - 1);
        boolean startsLine = Lines.startOf(text, start) >= last.end();
        if (last.is("private")
                || startsLine
                        && Typing.depth(before, start) == 0
                        && !Formatter.leadsOn(last)
                        && unclosed(before).isEmpty()) {
            return Stream.concat(answers(), keywords("fun var const record enum type event private import"));
        }
        if (last.is("}") && !startsLine) {
            return keywords("else");
        }
        if (!startsLine && Formatter.endsOperand(last) && !last.is("type", "record", "event", "module", "opponent")) {
            return keywords("and or in then else downto");
        }
        return probe();
    }

    private Stream<Proposal> probe() {
        int lineStart = Lines.startOf(text, start);
        List<Token> line = OrdersAssistant.TYPING.code(text.substring(lineStart, Lines.endOf(text, start)));
        int lineEnd = Math.max(
                end, line.isEmpty() ? 0 : lineStart + line.get(line.size() - 1).end());
        String rest = text.substring(end, lineEnd);
        String closers = unclosed(line);
        List<String> attempts = ENDINGS.stream()
                .flatMap(ending -> Stream.of(rest + closers + ending, closers + ending + rest, ending + closers + rest))
                .distinct()
                .map(ending -> text.substring(0, start) + PROBE + ending + text.substring(lineEnd))
                .toList();
        Optional<String> parsing = attempts.stream()
                .filter(Mending::parses)
                .findFirst()
                .or(() -> attempts.stream()
                        .map(Mending::mend)
                        .flatMap(Optional::stream)
                        .filter(mended -> mended.startsWith(PROBE, start))
                        .findFirst());
        return parsing.map(probed -> sources.with((name, old) -> name.equals(file) ? probed : old)).stream()
                .flatMap(probed -> probed.own(file).stream().flatMap(module -> at(probed, module)));
    }

    /** What would close the round and square brackets that are open. */
    private static String unclosed(List<Token> tokens) {
        var closers = new StringBuilder();
        for (Token token : tokens) {
            if (token.is("(", "[")) {
                closers.insert(0, token.is("(") ? ')' : ']');
            } else if (token.is(")", "]") && !closers.isEmpty()) {
                closers.deleteCharAt(0);
            } else if (token.braces() != 0 && token.startsLine()) {
                closers.setLength(0);
            }
        }
        return closers.toString();
    }

    private Stream<Proposal> at(Sources probed, Module module) {
        EObject user = NodeModelUtils.findActualSemanticObjectFor(
                NodeModelUtils.findLeafNodeAtOffset(NodeModelUtils.getNode(module), start));
        return Occurrence.referenceOf(user).stream().flatMap(reference -> {
            INode node = Occurrence.nodeOf(user, reference);
            String qualifier = text.substring(Math.min(node.getOffset(), start), start);
            if (user instanceof Import) {
                return probed.importableBy(module)
                        .filter(other -> other.getName().startsWith(qualifier))
                        .map(other -> proposal(other, other.getName().substring(qualifier.length())));
            }
            Stream<Proposal> names = probed.modules().names().inSight(user).stream()
                    .filter(named -> user instanceof Expression
                            ? suits(named, user)
                            : reference.getEReferenceType().isInstance(named))
                    .filter(named ->
                            qualifier.isEmpty() || qualifier.equals(Syntax.shortName(Syntax.moduleOf(named)) + "."))
                    .sorted(Comparator.comparing(named -> !isExpected(named, user)))
                    .map(named -> proposal(named, named.getName()));
            return Streams.concat(labels(user), names, qualifier.isEmpty() ? keywordsFor(user) : Stream.of());
        });
    }

    /** A statement starts with something to call or to change. */
    private static boolean suits(Named named, EObject user) {
        if (user instanceof NameUse && user.eContainer() instanceof Body) {
            return Set.of(Category.FUNCTION, Category.VARIABLE, Category.MODULE)
                    .contains(Descriptions.categoryOf(named));
        }
        return !(named instanceof EventDeclaration);
    }

    private static boolean isExpected(Named named, EObject user) {
        Types types = ModuleSet.of(user).types();
        if (!(user instanceof Expression expression) || named instanceof Module || named instanceof TypeDeclaration) {
            return false;
        }
        Optional<Type> wanted = user.eContainer() instanceof Comparison comparison && comparison.getRight() == user
                ? Optional.of(types.of(comparison.getLeft()))
                : types.expected(expression);
        return wanted.filter(types.declared(named)::equals).isPresent();
    }

    /** The fields that the making of a record has yet to name. */
    private Stream<Proposal> labels(EObject user) {
        if (!(user instanceof NameUse && user.eContainer() instanceof Argument argument)
                || argument.getLabel() != null) {
            return Stream.of();
        }
        var arguments = (Arguments) argument.eContainer();
        return Invocations.parametersOf(arguments, ModuleSet.of(user).types()).stream()
                .flatMap(List::stream)
                .filter(field -> field instanceof Field
                        && arguments.getList().stream()
                                .noneMatch(each -> field.getName().equals(each.getLabel())))
                .map(field -> new Proposal(
                        field.getName() + ":",
                        "",
                        Category.SETTING,
                        start,
                        Snippet.of(field.getName() + ": "),
                        Descriptions.explain(field)));
    }

    private Stream<Proposal> keywordsFor(EObject user) {
        if (user instanceof MemberUse member) {
            Types types = ModuleSet.of(user).types();
            boolean hasLength = Syntax.target(member.getReceiver(), EnumDeclaration.class)
                            .isPresent()
                    || Syntax.target(member.getReceiver(), Module.class).isEmpty()
                            && Places.elementOf(types.of(member.getReceiver())).isPresent();
            return hasLength ? keywords("length") : Stream.of();
        }
        if (user instanceof TypeName) {
            return keywords("byte int word bool string");
        }
        if (user.eContainer() instanceof Body) {
            String inLoop = Syntax.enclosingLoop(user).isPresent() ? " break continue" : "";
            return keywords("let var ref if when for while return consider believe emit" + inLoop);
        }
        return user instanceof NameUse ? keywords("true false not byte int word") : Stream.of();
    }

    /** What the game asks of an opponent, and this one does not answer yet. */
    private Stream<Proposal> answers() {
        return sources
                .with((name, old) -> name.equals(file) ? old.substring(0, start) + old.substring(end) : old)
                .own(file)
                .stream()
                .flatMap(Stubs::unanswered)
                .map(asked -> new Proposal(
                        asked.getName(),
                        Descriptions.detailOf(asked),
                        Category.FUNCTION,
                        start,
                        Stubs.answer(asked),
                        Descriptions.explain(asked)));
    }

    private Proposal proposal(Named named, String label) {
        String pattern = label;
        if (named instanceof Signature signature && !text.startsWith("(", end)) {
            pattern += signature.getParameters().stream()
                    .map(each -> "«" + each.getName() + "»")
                    .collect(Collectors.joining(", ", "(", ")"));
        }
        return new Proposal(
                label,
                Descriptions.detailOf(named),
                Descriptions.categoryOf(named),
                start,
                Snippet.of(pattern),
                Descriptions.explain(named));
    }

    /** At the end of a line a keyword brings the rest of its construct along. */
    private Stream<Proposal> keywords(String words) {
        boolean atLineEnd = text.substring(end, Lines.endOf(text, end)).isBlank();
        return Arrays.stream(words.split(" ")).map(word -> {
            Glossary.Entry entry = Descriptions.keyword(word).orElseThrow();
            return new Proposal(
                    word,
                    "",
                    Category.KEYWORD,
                    start,
                    atLineEnd ? entry.example() : Snippet.of(word),
                    entry.explanation());
        });
    }
}
