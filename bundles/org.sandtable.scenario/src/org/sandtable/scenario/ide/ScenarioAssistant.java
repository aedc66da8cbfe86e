package org.sandtable.scenario.ide;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.sandtable.model.Artwork;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.text.Problem;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.ScenarioLanguage;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.OutlineEntry;
import org.sandtable.scenario.assist.Proposal;
import org.sandtable.scenario.assist.Spacing;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.assist.Token;
import org.sandtable.scenario.assist.Typing;
import org.sandtable.scenario.edit.ArtNames;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.Mention;

/** Help with the text of a game, icons, set-ups, map or forces file. */
public final class ScenarioAssistant implements Assistant {
    private static final Pattern HEADING = Pattern.compile("(?i)(?:(?:unit|terrain)\\s+\\d|picture\\s|setup\\s*\""
            + "|(?:legend|rows|palette|combat\\s+results)\\s*(?://|$)).*");

    public static final Typing TYPING =
            new Typing(() -> ScenarioLanguage.service(Lexer.class), HEADING.asMatchPredicate());

    private final OpenFile file;
    private final Opponents opponents;

    /** The opponents that a game file may name. They are Orders, which this bundle cannot read. */
    public interface Opponents {
        Set<String> names();

        /** The opponent that a mention in the game file means. */
        Optional<Symbol> find(String name, Mention mention);
    }

    private record Art(Artwork art, Mention here) implements Symbol {
        @Override
        public String name() {
            return art.getName();
        }

        @Override
        public Mention definition() {
            return Mention.of(art, Literals.ARTWORK__NAME);
        }

        @Override
        public List<Mention> uses() {
            return ArtNames.uses(art).stream().map(ArtNames.Use::mention).toList();
        }

        @Override
        public Edit rename(String name) throws EditRefused {
            return ArtNames.rename(art, name);
        }
    }

    private ScenarioAssistant(OpenFile file, Opponents opponents) {
        this.file = file;
        this.opponents = opponents;
    }

    /** Empty if the folder has not read that file. */
    public static Optional<Assistant> of(ScenarioFolder folder, String file, Opponents opponents) {
        return folder.resource(file).map(resource -> new ScenarioAssistant(new OpenFile(file, resource), opponents));
    }

    @Override
    public List<Proposal> proposals(int caret) {
        String text = file.text();
        if (Token.isInProse(TYPING.tokens(text), text, caret)) {
            return List.of();
        }
        int start = caret;
        while (start > 0
                && (Character.isLetterOrDigit(text.charAt(start - 1)) || "_-".indexOf(text.charAt(start - 1)) >= 0)) {
            start--;
        }
        return Proposal.matching(text.substring(start, caret), new Completion(file, opponents, start).all());
    }

    @Override
    public Optional<Explanation> explain(int offset) {
        return new Explanations(file).at(offset);
    }

    @Override
    public List<OutlineEntry> outline() {
        return new Outline(file).entries();
    }

    @Override
    public Optional<Symbol> symbolAt(int caret) {
        return file.wordAt(caret).flatMap(word -> OpenFile.featureOf(word).flatMap(feature -> symbol(word, feature)));
    }

    private Optional<Symbol> symbol(ILeafNode word, EStructuralFeature feature) {
        EObject owner = OpenFile.ownerOf(word);
        var here = Mention.of(file.name(), false, file.text(), word.getOffset(), word.getLength());
        if (feature == Literals.GAME__OPPONENT) {
            return opponents.find(word.getText(), here);
        }
        Object named = feature == Literals.ARTWORK__NAME ? owner : owner.eGet(feature);
        return named instanceof Artwork art && art.getName() != null
                ? Optional.of(new Art(art, here))
                : Optional.empty();
    }

    @Override
    public Edit format() throws EditRefused {
        if (file.resource().getParseResult().hasSyntaxErrors()
                && !TYPING.code(file.text()).isEmpty()) {
            throw Spacing.refusal();
        }
        return new Formatter(file).format();
    }

    @Override
    public List<Edit> fixes(Problem problem) {
        return file.wordAt(problem.offset()).stream()
                .flatMap(word -> new Fixes(file, opponents, problem, word).all())
                .filter(fix -> !fix.applyTo(file.name(), file.text()).equals(file.text()))
                .toList();
    }
}
