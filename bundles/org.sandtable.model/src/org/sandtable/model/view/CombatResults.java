package org.sandtable.model.view;

import org.sandtable.model.Losses;
import org.sandtable.model.ResultsTable;

/** The Combat Results Table. A die is 1-6, and the odds are a column from 0 for 1:5 to 8 for 5:1. */
public final class CombatResults {
    public static final int FACES = 6;
    public static final int COLUMNS = 9;

    /** The manual's table. */
    public static final CombatResults USUAL = new CombatResults(null);

    /** The manual's table is the same along each diagonal, so the sum of die and column picks an entry. */
    private static final int[] USUAL_DEFENDER_LOSS = {0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5};

    private static final int[] USUAL_ATTACKER_LOSS = {5, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0, 0, 0, 0};

    private final ResultsTable custom;

    /** @param custom null for the manual's table */
    CombatResults(ResultsTable custom) {
        this.custom = custom;
    }

    public int defenderLoss(int die, int column) {
        return custom == null
                ? USUAL_DEFENDER_LOSS[die - 1 + column]
                : entry(die, column).getDefender();
    }

    public int attackerLoss(int die, int column) {
        return custom == null
                ? USUAL_ATTACKER_LOSS[die - 1 + column]
                : entry(die, column).getAttacker();
    }

    private Losses entry(int die, int column) {
        return custom.getRows().get(die - 1).getEntries().get(column);
    }
}
