package org.sandtable.scenario.ide;

import com.google.common.collect.Streams;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Army;
import org.sandtable.model.Artwork;
import org.sandtable.model.Icon;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.FileKind;
import org.sandtable.scenario.ScenarioLanguage;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.assist.Category;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.Glossary;
import org.sandtable.scenario.assist.Proposal;
import org.sandtable.scenario.assist.Snippet;
import org.sandtable.scenario.edit.Lines;
import org.sandtable.scenario.scoping.Folders;
import org.sandtable.scenario.syntax.Expectations;

/** Proposes what the grammar allows at a place, as Xtext's completion parser tells it. */
final class Completion {
    private final OpenFile file;
    private final ScenarioAssistant.Opponents opponents;
    private final Explanations explanations;
    private final int start;

    /** The part of the model that the last word before the place belongs to, if there is such a word. */
    private final Optional<EObject> context;

    Completion(OpenFile file, ScenarioAssistant.Opponents opponents, int start) {
        this.file = file;
        this.opponents = opponents;
        this.start = start;
        explanations = new Explanations(file);
        context = Streams.findLast(file.words().takeWhile(word -> word.getOffset() < start))
                .map(OpenFile::ownerOf);
    }

    Stream<Proposal> all() {
        var labels = new HashSet<String>();
        return ScenarioLanguage.service(Expectations.class)
                .elementsAfter(file.text().substring(0, start))
                .stream()
                .flatMap(this::proposals)
                .filter(proposal -> labels.add(proposal.label()));
    }

    private Stream<Proposal> proposals(AbstractElement element) {
        if (element instanceof Keyword keyword) {
            return Keywords.isWord(keyword) && isWanted(keyword) ? Stream.of(proposal(keyword)) : Stream.of();
        }
        if (!(element instanceof Assignment assignment)) {
            return Stream.of();
        }
        if (assignment.getTerminal() instanceof CrossReference reference) {
            return art((EClass) reference.getType().getClassifier()).map(this::proposal);
        }
        if (assignment.getTerminal() instanceof RuleCall call
                && GrammarUtil.isDatatypeRule(call.getRule())
                && call.getRule().getAlternatives() instanceof Alternatives choices
                && GrammarUtil.containedKeywords(choices).stream().anyMatch(Keywords::isWord)) {
            return choices.getElements().stream().flatMap(this::proposals);
        }
        return switch (assignment.getFeature()) {
            case "opponent" ->
                opponents.names().stream()
                        .map(name -> plain(name, "", Category.MODULE, new Explanation("opponent " + name, "")));
            case "rank" ->
                Rank.VALUES.stream()
                        .map(rank ->
                                plain(rank.getLiteral(), Ranks.symbol(rank), Category.CONSTANT, explanations.of(rank)));
            case "type" -> UnitType.VALUES.stream().map(this::proposal);
            default -> Stream.of();
        };
    }

    /** A file starts as its kind does, and nothing is given twice. */
    private boolean isWanted(Keyword keyword) {
        if (context.isEmpty()) {
            return FileKind.of(file.name()).orElseThrow().openers().contains(keyword.getValue());
        }
        return Keywords.valueOf(keyword).filter(this::isGivenElsewhere).isEmpty();
    }

    private boolean isGivenElsewhere(Assignment assignment) {
        var type = (EClass) GrammarUtil.containingRule(assignment).getType().getClassifier();
        EStructuralFeature feature = type.getEStructuralFeature(assignment.getFeature());
        // A rule's first assignment starts a new part of the model, which has nothing yet.
        boolean startsAPart = GrammarUtil.containedAssignments(GrammarUtil.containingRule(assignment))
                                .get(0)
                        == assignment
                && !type.isAbstract();
        return !startsAPart
                && feature != null
                && !feature.isMany()
                && Stream.iterate(context.orElseThrow(), Objects::nonNull, EObject::eContainer)
                        .filter(type::isInstance)
                        .flatMap(owner -> NodeModelUtils.findNodesForFeature(owner, feature).stream())
                        .anyMatch(value -> !isLedInHere(value));
    }

    /** Whether nothing but keywords stand between the place and a value, as when its keyword is being retyped. */
    private boolean isLedInHere(INode value) {
        return value.getOffset() >= start
                && file.words()
                        .filter(word -> word.getOffset() >= start && word.getOffset() < value.getOffset())
                        .allMatch(word -> word.getGrammarElement() instanceof Keyword);
    }

    /** A unit is offered only the icons of its own side. */
    private Stream<Artwork> art(EClass kind) {
        Optional<Side> side = file.document().filter(Army.class::isInstance).map(army -> ((Army) army).getSide());
        return file.document().stream()
                .flatMap(document -> Folders.artworks(document, kind).stream())
                .filter(art -> !(art instanceof UnitIcon icon)
                        || side.filter(own -> !WargameSlots.isUnitOf(own, icon.getSlot()))
                                .isEmpty());
    }

    private Proposal proposal(Keyword keyword) {
        String phrase = Keywords.phraseFrom(keyword);
        Glossary.Entry entry = Keywords.entry(keyword).orElseThrow();
        boolean atLineEnd =
                file.text().substring(start, Lines.endOf(file.text(), start)).matches("\\S*\\s*(//.*)?");
        Snippet snippet =
                atLineEnd && Keywords.firstOfPhrase(keyword) == keyword ? entry.example() : Snippet.of(phrase);
        return new Proposal(phrase, "", Category.KEYWORD, start, snippet, entry.explanation());
    }

    private Proposal proposal(Artwork art) {
        return plain(
                art.getName(),
                art instanceof Icon icon ? Slot.of(icon).toString() : "",
                Category.ART,
                explanations.of(art));
    }

    private Proposal proposal(UnitType type) {
        Explanation explanation = Keywords.explain(type);
        return plain(type.getLiteral(), explanation.text().split("[.,]")[0], Category.CONSTANT, explanation);
    }

    private Proposal plain(String name, String detail, Category category, Explanation explanation) {
        return new Proposal(name, detail, category, start, new Snippet(name, List.of()), explanation);
    }
}
