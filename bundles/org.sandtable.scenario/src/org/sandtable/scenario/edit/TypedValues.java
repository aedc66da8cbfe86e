package org.sandtable.scenario.edit;

import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.sandtable.model.Square;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.ScenarioLanguage;
import org.sandtable.scenario.syntax.ScenarioValues;
import org.sandtable.scenario.validation.Range;

/** Turns what a person types in a field into what a file spells, so that no field can spoil the syntax. */
final class TypedValues {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern SQUARE = Pattern.compile("\\[?\\s*(\\d{1,9})[\\s,]+(\\d{1,9})\\s*]?");

    private TypedValues() {}

    /** The grammar's own spelling of each kind of value. */
    static ScenarioValues values() {
        return ScenarioLanguage.service(ScenarioValues.class);
    }

    /** Quotes cannot hold a line break, which pasted text may have. */
    static String name(String typed) {
        return Layout.quote(typed.replaceAll("\\R+", " "));
    }

    static String number(EStructuralFeature feature, String typed) throws EditRefused {
        Range range = Range.of(feature).orElseThrow();
        if (!NUMBER.matcher(typed.strip()).matches()) {
            throw new EditRefused(range.subject() + " is a number from " + range.min() + " to " + range.max());
        }
        int number = Integer.parseInt(typed.strip());
        if (!range.contains(number)) {
            throw new EditRefused(range.complaint(number));
        }
        return Integer.toString(number);
    }

    /** A square of the wargame's map, with or without its brackets. */
    static String square(String typed) throws EditRefused {
        var corner = new Square(WargameScenario.COLUMNS, WargameScenario.ROWS);
        var numbers = SQUARE.matcher(typed.strip());
        if (numbers.matches()) {
            var square = new Square(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
            if (new Square(1, 1).through(corner).anyMatch(square::equals)) {
                return square.toString();
            }
        }
        throw new EditRefused("A square is a column and a row, from [1, 1] to " + corner);
    }
}
