package org.sandtable.scenario.edit;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Game;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.validation.Range;

/**
 * One value of the game file: how to read it, how to write it, and which problems are its own. {@link GameEdits},
 * {@link StrategoEdits} and {@link WargameEdits} list them all. They work in a scenario that has errors of meaning.
 */
public final class Setting<T> {
    private final String name;
    private final EStructuralFeature feature;
    private final Function<Scenario, T> read;
    private final BiFunction<Scenario, T, List<Replacement>> write;
    private final Function<Scenario, ? extends EObject> owner;
    private final Predicate<Scenario> applies;

    /** @param name as it follows "Change" in the Edit menu */
    Setting(
            String name,
            EStructuralFeature feature,
            Function<Scenario, T> read,
            BiFunction<Scenario, T, List<Replacement>> write) {
        this(name, feature, read, write, Scenario::game, scenario -> true);
    }

    private Setting(
            String name,
            EStructuralFeature feature,
            Function<Scenario, T> read,
            BiFunction<Scenario, T, List<Replacement>> write,
            Function<Scenario, ? extends EObject> owner,
            Predicate<Scenario> applies) {
        this.name = name;
        this.feature = feature;
        this.read = read;
        this.write = write;
        this.owner = owner;
        this.applies = applies;
    }

    /** A setting that is a line of its own, with one value. */
    static <T> Setting<T> line(String name, Phrase phrase, Class<T> type, Function<T, String> spell) {
        return new Setting<>(
                name,
                phrase.feature(),
                scenario -> type.cast(scenario.game().eGet(phrase.feature())),
                (scenario, value) -> phrase.setBelow(scenario.game(), spell.apply(value)));
    }

    /** @param part finds what has the feature, if that is not the game itself; null if the file lacks it */
    Setting<T> within(Function<Scenario, ? extends EObject> part) {
        return new Setting<>(name, feature, read, write, part, applies);
    }

    Setting<T> onlyWith(Setting<Boolean> other) {
        return new Setting<>(name, feature, read, write, owner, other::valueIn);
    }

    public String name() {
        return name;
    }

    /** What the game will use, whether the file gives it or not. */
    public T valueIn(Scenario scenario) {
        return read.apply(scenario);
    }

    /** The value in a game file of this kind that gives no settings. */
    public T usualIn(Scenario scenario) {
        return valueIn(Scenario.of((Game) EcoreUtil.create(scenario.game().eClass()), List.of()));
    }

    /** False while another setting turns this one off. */
    public boolean appliesTo(Scenario scenario) {
        return applies.test(scenario);
    }

    public Optional<Range> range() {
        return Range.of(feature);
    }

    /** Changes nothing if the setting has this value, or does not apply. */
    public Edit change(Scenario scenario, T value) {
        return Objects.equals(value, valueIn(scenario)) || !appliesTo(scenario)
                ? new Edit(label(), List.of())
                : rewrite(scenario, value);
    }

    /** Writes a value even if the file seems to have it, which mends what {@link #valueIn} has to overlook. */
    public Edit rewrite(Scenario scenario, T value) {
        return new Edit(label(), write.apply(scenario, value));
    }

    private String label() {
        return "Change " + name;
    }

    /** Whether a problem lies in the text of this setting. */
    public boolean has(Scenario scenario, Problem problem) {
        EObject part = owner.apply(scenario);
        return part != null
                && problem.file().endsWith(Layout.fileOf(part))
                && NodeModelUtils.findNodesForFeature(part, feature).stream()
                        .anyMatch(node -> node.getTextRegion().contains(problem.offset()));
    }
}
