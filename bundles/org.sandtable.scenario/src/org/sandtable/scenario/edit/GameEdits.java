package org.sandtable.scenario.edit;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.view.Scenario;

/** The settings that both games have. An empty text stands for none. */
public final class GameEdits {
    public static final Setting<String> TITLE = optional(
            "the title",
            new Phrase("title", Literals.GAME__TITLE),
            scenario -> Objects.requireNonNullElse(scenario.title(), ""),
            TypedValues::name);

    /** Paragraphs, with a line feed between them. */
    public static final Setting<String> BRIEFING = optional(
            "the briefing",
            new Phrase("briefing", Literals.GAME__BRIEFING),
            Scenario::briefing,
            text -> TypedValues.values().prose().toString(text));

    public static final Setting<String> OPPONENT = optional(
            "the opponent",
            new Phrase("opponent", Literals.GAME__OPPONENT),
            scenario -> scenario.opponent().orElse(""),
            Function.identity());

    /** The picture's name as the file has it, for there may be no such picture. */
    public static final Setting<String> SPLASH = optional(
            "the splash picture",
            new Phrase("splash", Literals.GAME__SPLASH),
            scenario -> NodeModelUtils.findNodesForFeature(scenario.game(), Literals.GAME__SPLASH).stream()
                    .map(NodeModelUtils::getTokenText)
                    .reduce("", (earlier, later) -> later),
            Function.identity());

    private GameEdits() {}

    private static Setting<String> optional(
            String name, Phrase phrase, Function<Scenario, String> read, Function<String, String> spell) {
        return new Setting<>(
                name,
                phrase.feature(),
                read,
                (scenario, text) -> text.isBlank()
                        ? phrase.remove(scenario.game())
                        : phrase.setBelow(scenario.game(), spell.apply(text)));
    }

    /** For a number that shares its phrase with another, so that a repeat of it cannot be taken out alone. */
    static List<Replacement> replaceNumber(EObject owner, EStructuralFeature feature, int value) {
        List<INode> nodes = NodeModelUtils.findNodesForFeature(owner, feature);
        INode last = nodes.get(nodes.size() - 1);
        return List.of(new Layout(owner).between(last.getOffset(), last.getEndOffset(), Integer.toString(value)));
    }

    static boolean isWritten(EObject owner, EStructuralFeature feature) {
        return !NodeModelUtils.findNodesForFeature(owner, feature).isEmpty();
    }
}
