package org.sandtable.scenario.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.xtext.validation.Check;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Rank;
import org.sandtable.model.Setup;
import org.sandtable.model.SetupBook;
import org.sandtable.model.SetupRow;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.syntax.Wording;

/** Stratego's ready-made set-ups. */
public class SetupChecks extends Checks {
    private Optional<StrategoScenario> board() {
        return stratego().filter(StrategoChecks::hasBoardAndArmy);
    }

    @Check
    void namesAreDistinct(SetupBook book) {
        List<Setup> all = stratego().map(StrategoScenario::setups).orElse(List.of());
        for (Setup setup : repeats(all, each -> each.getName().toLowerCase(Locale.ROOT))) {
            error(nameOf(setup), Rule.REPEATED, "Another set-up is called " + Wording.quote(setup.getName()));
        }
    }

    @Check
    void aSetupFillsTheSetupRows(Setup setup) {
        int rows = setup.getRows().size();
        board().filter(board -> rows != board.setupRows())
                .ifPresent(board -> error(
                        nameOf(setup),
                        Rule.WRONG_SIZE,
                        "This set-up has " + Wording.count(rows, "row") + ", and needs " + board.setupRows()));
    }

    @Check
    void aRowSpansTheBoard(SetupRow row) {
        int places = row.getPlaces().size();
        board().filter(board -> places != board.columns())
                .ifPresent(board -> error(
                        at(row),
                        Rule.WRONG_SIZE,
                        "This row has " + Wording.count(places, "square") + ", and needs " + board.columns()));
    }

    @Check
    void aSetupHoldsTheArmy(Setup setup) {
        boardFor(setup).ifPresent(board -> {
            var pieces = board.deploy(setup, Side.BLUE).values();
            var faults = new ArrayList<String>();
            for (Rank rank : Rank.VALUES) {
                long found = pieces.stream().filter(rank::equals).count();
                if (found != board.count(rank)) {
                    faults.add(Wording.proper(rank) + " " + found + " instead of " + board.count(rank));
                }
            }
            if (!faults.isEmpty()) {
                error(nameOf(setup), Rule.WRONG_COUNTS, "This set-up has wrong counts: " + String.join(", ", faults));
            }
        });
    }

    @Check
    void aSetupHasAFirstMove(Setup setup) {
        boardFor(setup).ifPresent(board -> {
            List<String> stuck = Side.VALUES.stream()
                    .filter(side -> !canMove(board, board.deploy(setup, side)))
                    .map(Wording::proper)
                    .toList();
            if (!stuck.isEmpty()) {
                String message = "In this set-up " + Wording.list(stuck, "and") + " would have no first move";
                error(nameOf(setup), Rule.CANNOT_MOVE, message);
            }
        });
    }

    private static boolean canMove(StrategoScenario board, Map<Square, Rank> pieces) {
        return pieces.entrySet().stream()
                .filter(piece -> Ranks.moves(piece.getValue()))
                .flatMap(piece -> piece.getKey().beside().stream())
                .anyMatch(square -> board.contains(square) && !board.isLake(square) && !pieces.containsKey(square));
    }

    /** The board, if the set-up has its shape. */
    private Optional<StrategoScenario> boardFor(Setup setup) {
        return board().filter(board -> board.fits(setup));
    }

    private static Spot nameOf(Setup setup) {
        return at(setup, Literals.SETUP__NAME);
    }
}
