package org.sandtable.lab.survey;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/** A battle is counted on its defender's square, and a death where the unit stood. */
final class WargameObserver extends Observer {
    private final Map<Square, List<TroopRecord>> aimingAt = new HashMap<>();
    private List<TroopRecord> attackers = List.of();
    private TroopRecord defender;

    WargameObserver(Survey survey) {
        super(survey);
    }

    @Override
    void note(Event event) {
        switch (event.name()) {
            case "turnBegins" -> aimingAt.clear();
            case "arrives" -> arrive(unit(event.side(), event));
            case "gains" -> changeStrength(unit(mover, event), event.number("points"));
            case "aims" ->
                aimingAt.computeIfAbsent(event.square("to"), square -> new ArrayList<>())
                        .add(unit(mover, event));
            case "battle" -> fight(event.square("at"), troop(enemy(), event.number("defender")));
            case "loses" -> lose(unit(event.side(), event), event);
            case "captures" -> capture(unit(mover, event), event.square("at"));
            case "gameEnds" -> end(event, "reason");
            default -> {}
        }
    }

    private TroopRecord unit(Side side, Event event) {
        return troop(side, event.number("unit"));
    }

    private void fight(Square square, TroopRecord target) {
        survey.count(Survey.Heat.FIGHTS, square);
        defender = target;
        defender.fights++;
        attackers = aimingAt.get(square);
        attackers.forEach(attacker -> attacker.fights++);
    }

    private void lose(TroopRecord unit, Event event) {
        int points = event.number("points");
        wound(unit, points);
        List<TroopRecord> foes = unit == defender ? attackers : List.of(defender);
        foes.forEach(foe -> foe.inflicted += (double) points / foes.size());
        if (event.number("strength") == 0) {
            bury(unit, event.square("at"));
        }
    }

    private void capture(TroopRecord unit, Square square) {
        unit.captures++;
        survey.objectives().stream()
                .filter(each -> each.objective().square().equals(square))
                .forEach(each -> each.changesHands(turn));
    }
}
