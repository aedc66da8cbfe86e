package org.sandtable.scenario.ide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.ParserRule;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Game;
import org.sandtable.model.ModelPackage;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Suggestions;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Mention;
import org.sandtable.scenario.edit.Repairs;
import org.sandtable.scenario.edit.Replacement;
import org.sandtable.scenario.forces.Deployment;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.scenario.validation.Range;

/** The quick fixes for one problem in a scenario's file. */
final class Fixes {
    private static final int CHOICES = 3;

    private final OpenFile file;
    private final ScenarioAssistant.Opponents opponents;
    private final Problem problem;
    private final ILeafNode word;
    private final EObject owner;

    /** @param word the one at the problem's place */
    Fixes(OpenFile file, ScenarioAssistant.Opponents opponents, Problem problem, ILeafNode word) {
        this.file = file;
        this.opponents = opponents;
        this.problem = problem;
        this.word = word;
        owner = OpenFile.ownerOf(word);
    }

    Stream<Edit> all() {
        if (is(Rule.SYNTAX)) {
            return closeQuote().or(this::likelyWord).stream();
        }
        if (is(Rule.UNKNOWN_NAME, Rule.WRONG_SIDE_ICON, Rule.BAD_VALUE)) {
            return Suggestions.nearest(word.getText(), choices(), CHOICES).stream()
                    .map(this::changeTo);
        }
        if (is(Rule.OUT_OF_RANGE)) {
            return nearestNumber().stream();
        }
        if (is(Rule.REPEATED, Rule.NO_EFFECT, Rule.NOT_BOMBABLE)) {
            return removeAttribute().stream();
        }
        if (is(Rule.MISSING) && owner instanceof Game game) {
            return Stream.of(
                    Repairs.addTitle(game, file.name().substring(0, file.name().lastIndexOf('.'))));
        }
        return file.scenario().flatMap(this::repair).stream();
    }

    private Optional<Edit> repair(Scenario scenario) {
        if (is(Rule.WRONG_SIZE)) {
            return Repairs.resize(scenario, owner);
        }
        if (is(Rule.UNKNOWN_SYMBOL)) {
            return Repairs.addToLegend(scenario, (BattleMap) owner, underlined());
        }
        if (owner instanceof Unit unit && scenario instanceof WargameScenario wargame) {
            if (is(Rule.MISSING)) {
                return Repairs.complete(wargame, unit);
            }
            if (is(Rule.OFF_BOARD, Rule.FORBIDDEN_GROUND, Rule.SQUARE_TAKEN)
                    && unit.getSquare() != null
                    && Mention.of(unit, ModelPackage.Literals.UNIT__SQUARE).touches(problem.offset())) {
                return Deployment.of(wargame, unit)
                        .freeSquare(unit.getType(), unit.getSquare())
                        .map(square -> replace("Move to " + square, square.toString()));
            }
        }
        return Optional.empty();
    }

    private boolean is(Rule... rules) {
        return Arrays.stream(rules).anyMatch(rule -> rule.code().equals(problem.code()));
    }

    private Optional<Edit> closeQuote() {
        return ScenarioAssistant.TYPING.tokens(underlined()).stream()
                .findFirst()
                .filter(token -> token.text().startsWith("\"")
                        && token.isUnclosed()
                        && !token.text().startsWith("\"\"\""))
                .map(token -> replace("Close the quote at the end of the line", token.text() + '"'));
    }

    private Optional<Edit> likelyWord() {
        return Suggestions.likely(underlined(), choices()).map(this::changeTo);
    }

    private List<String> choices() {
        return new Completion(file, opponents, problem.offset())
                .all()
                .map(proposal -> proposal.label().split(" ")[0])
                .distinct()
                .toList();
    }

    private Optional<Edit> nearestNumber() {
        // Of a chance, it is the second number that has a range.
        String number = underlined().replaceAll("(?s).*[Nn]|\\s", "");
        String before = underlined().replaceAll("[-+]?\\s*\\d+$", "");
        return OpenFile.featureOf(word)
                .flatMap(Range::of)
                .filter(range -> number.matches("[-+]?\\d{1,9}"))
                .map(range -> Math.max(range.min(), Math.min(range.max(), Integer.parseInt(number))))
                .map(nearest -> changeTo((before.isBlank() ? "" : before.strip() + " ") + nearest));
    }

    /** Only what a phrase of keywords leads in, or is a keyword itself, can go without leaving a hole. */
    private Optional<Edit> removeAttribute() {
        if (word.getGrammarElement() instanceof Keyword keyword && GrammarUtil.containingAssignment(keyword) != null) {
            return Optional.of(remove(word));
        }
        var before = new ArrayList<>(file.words()
                .takeWhile(each -> each.getOffset() < word.getOffset())
                .toList());
        Collections.reverse(before);
        if (before.isEmpty() || !(before.get(0).getGrammarElement() instanceof Keyword last) || !isOptional(last)) {
            return Optional.empty();
        }
        return before.stream()
                .filter(each -> each.getGrammarElement() == Keywords.firstOfPhrase(last))
                .findFirst()
                .map(this::remove);
    }

    /** Whether the keyword and one value make up a whole choice in a loop of attributes. */
    private static boolean isOptional(Keyword keyword) {
        return keyword.eContainer() instanceof Group phrase
                && phrase.eContainer() instanceof Alternatives choices
                && (GrammarUtil.isMultipleCardinality(choices) || choices.eContainer() instanceof ParserRule)
                && phrase.getElements().stream()
                                .filter(element -> !(element instanceof Keyword))
                                .count()
                        == 1;
    }

    private Edit remove(INode first) {
        return Repairs.remove(owner, first, problem.offset() + problem.length());
    }

    private Edit changeTo(String text) {
        return replace("Change to " + Wording.quote(text), text);
    }

    private Edit replace(String label, String text) {
        return new Edit(label, List.of(new Replacement(file.name(), problem.offset(), problem.length(), text)));
    }

    private String underlined() {
        return file.text().substring(problem.offset(), problem.offset() + problem.length());
    }
}
