package org.sandtable.scenario.forces;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Army;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Problem;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.scoping.Folders;

/** A forces file's problems, by the cell that shows them. Errors come before warnings. */
public final class ArmyProblems {
    private final Army army;
    private final List<Problem> problems;

    /** @param problems those of the whole scenario */
    public ArmyProblems(Army army, List<Problem> problems) {
        String file = Folders.nameOf(army.eResource());
        this.army = army;
        this.problems = Stream.concat(
                        problems.stream().filter(Problem::isError),
                        problems.stream().filter(problem -> !problem.isError()))
                .filter(problem -> String.valueOf(problem.file().getFileName()).equals(file))
                .toList();
    }

    /** Those that belong to no unit. */
    public List<Problem> ofArmy() {
        return problems.stream()
                .filter(problem -> army.getUnits().stream().allMatch(unit -> !of(unit).contains(problem)))
                .toList();
    }

    public List<Problem> of(Unit unit) {
        INode line = NodeModelUtils.getNode(unit);
        return problems.stream().filter(problem -> covers(line, problem)).toList();
    }

    /** An attribute that is missing has no place in the text, but it has a cell. */
    public List<Problem> of(Unit unit, UnitField field) {
        List<INode> values = NodeModelUtils.findNodesForFeature(unit, field.feature());
        return of(unit).stream()
                .filter(problem -> problem.code().equals(Rule.MISSING.code())
                        ? field.isRequired() && values.isEmpty()
                        : values.stream().anyMatch(value -> covers(value, problem)))
                .toList();
    }

    private static boolean covers(INode node, Problem problem) {
        return node.getTextRegion().contains(problem.offset());
    }
}
