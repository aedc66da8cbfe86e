package org.sandtable.scenario.edit;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.sandtable.model.Army;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Unit;

/** Edits to an army. */
public final class ForcesEdits {
    /** An attribute, and the words that lead it in. */
    private record Phrase(String words, EStructuralFeature feature) {}

    private static final List<Phrase> PHRASES = List.of(
            new Phrase("strength", Literals.UNIT__STRENGTH),
            new Phrase("move", Literals.UNIT__MOVE),
            new Phrase("range", Literals.UNIT__RANGE),
            new Phrase("at", Literals.UNIT__SQUARE),
            new Phrase("enters turn", Literals.UNIT__ENTRY_TURN),
            new Phrase("aggression", Literals.UNIT__AGGRESSION),
            new Phrase("holds", Literals.UNIT__HOLDS),
            new Phrase("waits until turn", Literals.UNIT__WAITS_UNTIL));

    private ForcesEdits() {}

    /** Puts these units in the place of all that the army has. Its own line and the file's comments stay. */
    public static Edit replaceUnits(Army army, List<Unit> units) {
        List<String> lines = units.stream().map(ForcesEdits::spell).toList();
        return new Edit("Replace " + army.getName(), new Layout(army).set(army, Literals.ARMY__UNITS, lines));
    }

    private static String spell(Unit unit) {
        return "unit " + Layout.quote(unit.getName()) + " " + unit.getType() + " icon "
                + unit.getIcon().getName()
                + PHRASES.stream()
                        .filter(phrase -> unit.eIsSet(phrase.feature))
                        .map(phrase -> " " + phrase.words + " " + unit.eGet(phrase.feature))
                        .collect(Collectors.joining());
    }
}
