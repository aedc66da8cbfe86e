package org.sandtable.scenario.forces;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.sandtable.model.UnitType;
import org.sandtable.scenario.edit.EditRefused;

/**
 * One of the few values that a cell of the order of battle can have.
 *
 * @param value as {@link UnitField#value} has it
 * @param words as the cell shows it
 */
public record Choice(String value, String words) {
    /** Empty for a field that takes any name, number or square. */
    public static List<Choice> all(Deployment deployment, UnitField field) {
        return switch (field) {
            case TYPE ->
                UnitType.VALUES.stream()
                        .map(type -> new Choice(type.getLiteral(), UnitWords.type(type)))
                        .toList();
            case ICON ->
                deployment.icons().stream()
                        .map(icon -> new Choice(icon.getName(), icon.getName()))
                        .toList();
            case AGGRESSION ->
                IntStream.range(0, UnitWords.aggressionFactors())
                        .mapToObj(factor -> new Choice(Integer.toString(factor), UnitWords.aggression(factor)))
                        .toList();
            case NAME, STRENGTH, MOVE, RANGE, SQUARE, ENTRY_TURN, HOLDS, WAITS_UNTIL -> List.of();
        };
    }

    /**
     * The value that a person means by what they typed in a cell. Among choices it is the one with that value, or else
     * the shortest whose words contain it: "cav" is blue_cavalry, and "heavy" is blue_heavy_cavalry.
     */
    public static String meant(Deployment deployment, UnitField field, String typed) throws EditRefused {
        List<Choice> choices = all(deployment, field);
        String part = typed.strip().toLowerCase(Locale.ROOT);
        if (choices.isEmpty() || part.isEmpty() && !field.isRequired()) {
            return typed;
        }
        return choices.stream()
                .filter(choice -> choice.value.equalsIgnoreCase(part))
                .findFirst()
                .or(() -> choices.stream()
                        .filter(choice -> !part.isEmpty()
                                && choice.words.toLowerCase(Locale.ROOT).contains(part))
                        .min(Comparator.comparingInt(choice -> choice.words.length())))
                .orElseThrow(() -> new EditRefused("No " + field.heading().toLowerCase(Locale.ROOT) + " matches '"
                        + typed.strip() + "'. Press Enter on the cell for a list"))
                .value;
    }
}
