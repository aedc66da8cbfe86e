package org.sandtable.lab.survey;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.sandtable.games.Match.Outcome;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Enemy;

/** Follows one game, and notes in a survey what both games have in common. */
abstract class Observer {
    private record Name(Side side, int number) {}

    final Survey survey;
    private final Map<Name, TroopRecord> troops = new HashMap<>();
    int turn;
    Side mover;

    Observer(Survey survey) {
        this.survey = survey;
        for (TroopRecord each : survey.troops()) {
            troops.put(new Name(each.troop().side(), each.troop().number()), each);
            if (!each.troop().reserve()) {
                arrive(each);
            }
        }
    }

    final void hear(Event event) {
        if (event.name().equals("turnBegins")) {
            turn = event.number("turn");
            mover = event.side();
        }
        note(event);
    }

    abstract void note(Event event);

    final Side enemy() {
        return Enemy.of(mover);
    }

    final TroopRecord troop(Side side, int number) {
        return troops.get(new Name(side, number));
    }

    final void changeStrength(TroopRecord troop, int change) {
        survey.changeStrength(troop.troop().side(), turn, change);
    }

    final void arrive(TroopRecord troop) {
        changeStrength(troop, troop.troop().pieces() * troop.troop().strength());
    }

    final void wound(TroopRecord troop, int points) {
        troop.suffered += points;
        changeStrength(troop, -points);
    }

    final void bury(TroopRecord troop, Square square) {
        troop.dies(turn);
        survey.count(Survey.Heat.DEATHS, square);
        survey.count(troop.troop().side() == Side.BLUE ? Survey.Heat.BLUE_DEATHS : Survey.Heat.RED_DEATHS, square);
    }

    final void end(Event event, String causeField) {
        String cause = event.word(causeField).replaceAll("\\p{Lu}", " $0").toLowerCase(Locale.ROOT);
        survey.count(new Survey.Ending(Outcome.values()[event.number("outcome")], cause));
    }
}
