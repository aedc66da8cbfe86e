package org.sandtable.scenario.validation;

import org.eclipse.xtext.validation.Check;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Palette;
import org.sandtable.model.ResultsRow;
import org.sandtable.model.ResultsTable;
import org.sandtable.model.Situation;
import org.sandtable.model.Wargame;
import org.sandtable.model.view.CombatResults;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.Rule;

/** The wargame's settings. */
public class WargameChecks extends Checks {
    @Check
    void aPaletteHasSixteenColours(Palette palette) {
        int colours = palette.getColours().size();
        if (colours != WargameScenario.PALETTE_SIZE) {
            String message = "A palette has " + WargameScenario.PALETTE_SIZE + " colours, not " + colours;
            error(at(palette), Rule.WRONG_SIZE, message);
        }
    }

    @Check
    void theTableHasARowForEachFace(ResultsTable table) {
        int rows = table.getRows().size();
        if (rows != CombatResults.FACES) {
            String message =
                    "The table has " + CombatResults.FACES + " rows, one for each face of the die, not " + rows;
            error(at(table), Rule.WRONG_SIZE, message);
        }
    }

    @Check
    void aRowHasAnEntryForAllOdds(ResultsRow row) {
        int entries = row.getEntries().size();
        if (entries != CombatResults.COLUMNS) {
            String message = "A row has " + CombatResults.COLUMNS + " entries, from 1:5 to 5:1, not " + entries;
            error(at(row), Rule.WRONG_SIZE, message);
        }
    }

    @Check
    void theBasesAreOnTheMap(Wargame game) {
        requireOnBoard(game, Literals.WARGAME__BLUE_BASE);
        requireOnBoard(game, Literals.WARGAME__RED_BASE);
    }

    @Check
    void aSavedGameIsNotOver(Situation situation) {
        wargame().orElseThrow().lastTurn().ifPresent(last -> {
            if (situation.getTurn() > last) {
                String message = "The game is over by then: its last turn is " + last;
                error(at(situation, Literals.SITUATION__TURN), Rule.OUT_OF_RANGE, message);
            }
        });
    }
}
