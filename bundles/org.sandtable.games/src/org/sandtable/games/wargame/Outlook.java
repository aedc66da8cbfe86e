package org.sandtable.games.wargame;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.view.WargameScenario;

/**
 * The whole {@link Forecast} for a unit and a chosen enemy, and that in words.
 *
 * @param attack the unit's on the enemy, if it can harm it
 * @param defence the enemy's on the unit, likewise
 */
public record Outlook(Unit unit, Unit enemy, Reach reach, Plan plan, Optional<Duel> attack, Optional<Duel> defence) {
    /** More squares than this are counted rather than listed. */
    private static final int LISTED = 3;

    /** This may compile the rules, so it is no work for a user interface's thread. */
    public static Outlook of(WargameScenario scenario, Unit unit, Unit enemy) {
        var forecast = new Forecast(scenario);
        return new Outlook(
                unit,
                enemy,
                forecast.reach(unit),
                forecast.plan(unit),
                forecast.duel(unit, enemy),
                forecast.duel(enemy, unit));
    }

    public String movement() {
        int squares = reach.moves().size();
        return squares == 0 ? "Cannot move." : "Can move to " + count(squares, "square", "squares") + ".";
    }

    public String fire() {
        Set<Square> later = reach.targetsAfterMoving();
        if (reach.targets().isEmpty() && !later.isEmpty()) {
            return "Can hit " + count(later.size(), "enemy", "enemies") + ", if it moves first.";
        }
        return "Can hit " + count(reach.targets().size(), "enemy", "enemies")
                + (later.isEmpty() ? "." : ", and " + later.size() + " more by moving.");
    }

    public String orders() {
        if (plan.trials().isEmpty()) {
            return "The game is won before classic moves it.";
        }
        var words = new ArrayList<String>();
        words.add("On turn " + plan.turn() + " classic "
                + (plan.ends().equals(List.of(unit.getSquare()))
                        ? "leaves it where it is"
                        : "moves it to " + anyOf(plan.ends())));
        if (!plan.targets().isEmpty()) {
            boolean always =
                    plan.trials().stream().allMatch(move -> move.target().isPresent());
            words.add((always ? "fires at " : "may fire at ") + anyOf(plan.targets()));
        }
        return String.join(", and ", words) + ". Its reason: " + String.join("; or ", plan.reasons()) + ".";
    }

    /** Whether the unit can get at the enemy. */
    public String opportunity() {
        if (enemy.getEntryTurn() > unit.getEntryTurn()) {
            return "enters on turn " + enemy.getEntryTurn();
        }
        if (attack.isEmpty()) {
            return "cannot be harmed by it";
        }
        if (reach.targets().contains(enemy.getSquare())) {
            return "in range";
        }
        return reach.targetsAfterMoving().contains(enemy.getSquare()) ? "in range after a move" : "out of reach";
    }

    private static String anyOf(List<Square> squares) {
        return squares.size() > LISTED
                ? "one of many squares"
                : squares.stream()
                        .sorted(Comparator.comparingInt(WargameSquares::encode))
                        .map(Square::toString)
                        .collect(Collectors.joining(" or "));
    }

    private static String count(int number, String one, String many) {
        return (number == 0 ? "no" : Integer.toString(number)) + " " + (number > 1 ? many : one);
    }
}
