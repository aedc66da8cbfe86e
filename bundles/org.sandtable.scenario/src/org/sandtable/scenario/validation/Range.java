package org.sandtable.scenario.validation;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.sandtable.model.ModelPackage.Literals;

/** The values that a number of the model may take, and what a message calls it. */
public record Range(String subject, int min, int max) {
    private static final Range LOSS = new Range("A loss", 0, 9);
    private static final Range WAIT = new Range("The turn to wait for", 1, 99);

    private static final Map<EStructuralFeature, Range> BY_FEATURE = Map.ofEntries(
            entry(Literals.STRATEGO__COLUMNS, new Range("The number of columns", 3, 10)),
            entry(Literals.STRATEGO__ROWS, new Range("The number of rows", 3, 10)),
            entry(Literals.STRATEGO__SETUP_ROWS, new Range("The number of set-up rows", 1, 4)),
            entry(Literals.RANK_SETTING__COUNT, new Range("A count", 0, 40)),
            entry(Literals.WARGAME__LAST_TURN, new Range("The last turn", 1, 999)),
            entry(Literals.PALETTE__COLOURS, new Range("A colour", 0, 63)),
            entry(Literals.LOSSES__DEFENDER, LOSS),
            entry(Literals.LOSSES__ATTACKER, LOSS),
            entry(Literals.REPLACEMENTS__FROM_TURN, new Range("The first turn of replacements", 1, 99)),
            entry(Literals.REPLACEMENTS__ONE_IN, new Range("The second number of a chance", 1, 99)),
            entry(Literals.REPLACEMENTS__GAIN, new Range("The gain", 1, 99)),
            entry(Literals.SITUATION__TURN, new Range("The turn of a saved game", 1, 99)),
            entry(Literals.TERRAIN__MODIFIER, new Range("A combat modifier", -2, 7)),
            entry(Literals.ARMY__WAITS_UNTIL, WAIT),
            entry(Literals.UNIT__WAITS_UNTIL, WAIT),
            entry(Literals.UNIT__STRENGTH, new Range("Strength", 0, 99)),
            entry(Literals.UNIT__MOVE, new Range("Movement", 0, 99)),
            entry(Literals.UNIT__RANGE, new Range("Range", 1, 9)),
            entry(Literals.UNIT__ENTRY_TURN, new Range("The turn of entry", 1, 99)),
            entry(Literals.UNIT__AGGRESSION, new Range("Aggression", 0, 7)));

    public static Optional<Range> of(EStructuralFeature feature) {
        return Optional.ofNullable(BY_FEATURE.get(feature));
    }

    /** Whether these numbers are all in range, so that a check can build on them. */
    static boolean holds(EObject owner, EStructuralFeature... features) {
        for (var feature : features) {
            if (!BY_FEATURE.get(feature).contains((Integer) owner.eGet(feature))) {
                return false;
            }
        }
        return true;
    }

    public boolean contains(int value) {
        return value >= min && value <= max;
    }

    public String complaint(int value) {
        return subject + " is from " + min + " to " + max + ", not " + value;
    }
}
