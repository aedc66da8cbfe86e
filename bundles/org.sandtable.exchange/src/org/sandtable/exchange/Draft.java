package org.sandtable.exchange;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Army;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.syntax.Wording;

/** An import under way: what was asked for, and the edits and remarks so far. Nothing is written from here. */
final class Draft {
    private final Source source;
    private final Scenario scenario;
    private final ImportOptions options;
    private final Set<String> unusedOptions = new HashSet<>();
    private final List<Edit> edits = new ArrayList<>();
    private final List<String> changes = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private final Map<Side, List<Integer>> unitLines = new EnumMap<>(Side.class);

    Draft(Source source, Scenario scenario, ImportOptions options) {
        this.source = source;
        this.scenario = scenario;
        this.options = options;
        options.slot().ifPresent(given -> unusedOptions.add("--slot"));
        options.crop().ifPresent(given -> unusedOptions.add("--crop"));
        options.map().ifPresent(given -> unusedOptions.add("--map"));
    }

    Source source() {
        return source;
    }

    Scenario scenario() {
        return scenario;
    }

    WargameScenario wargame() throws SourceException {
        if (scenario instanceof WargameScenario wargame) {
            return wargame;
        }
        throw source.refusal("Only a wargame has a map and forces, and this scenario is Stratego");
    }

    /** The kind that was asked for, which must be one that the format can give. */
    Optional<ImportKind> kind(ImportKind... possible) throws SourceException {
        if (options.kind().isPresent()
                && !List.of(possible).contains(options.kind().get())) {
            throw source.refusal("This file cannot become " + options.kind().get() + "; use " + flags(possible));
        }
        return options.kind();
    }

    static String flags(ImportKind... kinds) {
        return Wording.list(Stream.of(kinds).map(kind -> "--as " + kind).toList(), "or");
    }

    Optional<Integer> slot() {
        unusedOptions.remove("--slot");
        return options.slot();
    }

    Optional<Square> crop() {
        unusedOptions.remove("--crop");
        return options.crop();
    }

    Optional<Integer> map() {
        unusedOptions.remove("--map");
        return options.map();
    }

    /** An option that did nothing means that the user expects another result. */
    void checkOptionsWereUsed() throws SourceException {
        if (!unusedOptions.isEmpty()) {
            String unused = Wording.list(unusedOptions.stream().sorted().toList(), "or");
            throw source.refusal("This import has no use for " + unused);
        }
    }

    void add(Edit edit, String change) {
        edits.add(edit);
        changes.add(change);
    }

    void warn(int line, String message) {
        warnings.add(source.problem(line, Severity.WARNING, message));
    }

    /** Notes the line of the source from which a side's next unit came. */
    void noteUnit(Side side, int line) {
        unitLines.computeIfAbsent(side, each -> new ArrayList<>()).add(line);
    }

    /** Moves a problem with an imported unit to the line of the source, which is where it can be mended. */
    Problem trace(Problem problem, ScenarioFolder result) {
        return result.resource(new Source(problem.file()).name())
                .map(resource -> NodeModelUtils.findLeafNodeAtOffset(
                        resource.getParseResult().getRootNode(), problem.offset()))
                .map(leaf -> EcoreUtil2.getContainerOfType(leaf.getSemanticElement(), Unit.class))
                .flatMap(this::lineOf)
                .map(line -> source.problem(line, problem.severity(), problem.message()))
                .orElse(problem);
    }

    private Optional<Integer> lineOf(Unit unit) {
        Army army = (Army) unit.eContainer();
        return Optional.ofNullable(unitLines.get(army.getSide()))
                .map(lines -> lines.get(army.getUnits().indexOf(unit)));
    }

    Edit edit() {
        return Edit.of("Import " + source.name(), edits);
    }

    List<String> changes() {
        return List.copyOf(changes);
    }

    List<Problem> warnings() {
        return List.copyOf(warnings);
    }
}
