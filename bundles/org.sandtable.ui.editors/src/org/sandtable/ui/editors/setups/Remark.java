package org.sandtable.ui.editors.setups;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Setup;
import org.sandtable.model.Square;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.setups.Formation;
import org.sandtable.scenario.setups.Hint;
import org.sandtable.scenario.setups.Hints;
import org.sandtable.ui.editors.graphical.Draft;

/** A line under the board: an error in a set-up, or a hint. */
record Remark(Severity severity, String message, List<Square> squares) {
    /** The checks tell of these row by row and rank by rank, which suits the text but not a board. */
    private static final List<String> REWORDED = List.of(Rule.WRONG_SIZE.code(), Rule.WRONG_COUNTS.code());

    static List<Remark> on(Draft draft, Setup setup) {
        var board = (StrategoScenario) draft.scenario();
        Formation formation = Formation.of(board, setup);
        var remarks = new ArrayList<Remark>();
        if (!board.fits(setup)) {
            String message = "Made for another board. Any change keeps only what is shown; Fit to the Board keeps more";
            remarks.add(new Remark(Severity.ERROR, message, List.of()));
        }
        problemsOf(draft, setup).stream()
                .filter(problem -> !REWORDED.contains(problem.code()))
                .filter(problem -> !(formation.canFill() && problem.code().equals(Rule.CANNOT_MOVE.code())))
                .forEach(problem -> remarks.add(new Remark(problem.severity(), problem.message(), List.of())));
        for (Hint hint : Hints.on(formation)) {
            remarks.add(new Remark(
                    hint.kind().isError() ? Severity.ERROR : Severity.WARNING, hint.message(), hint.squares()));
        }
        return remarks;
    }

    static List<Problem> problemsOf(Draft draft, Setup setup) {
        var text = NodeModelUtils.getNode(setup).getTextRegion();
        return draft.folder().problems().stream()
                .filter(problem -> draft.folder()
                                .resource(problem.file().getFileName().toString())
                                .filter(setup.eResource()::equals)
                                .isPresent()
                        && text.contains(problem.offset()))
                .toList();
    }
}
