package org.sandtable.lab.survey;

import org.sandtable.model.Square;

/** Both pieces of a fight are counted on the square that was attacked. */
final class StrategoObserver extends Observer {
    private Event latestMove;

    StrategoObserver(Survey survey) {
        super(survey);
    }

    @Override
    void note(Event event) {
        switch (event.name()) {
            case "moved" -> latestMove = event;
            case "fight" -> fight(event, latestMove.square("to"));
            case "gameEnds" -> end(event, "cause");
            default -> {}
        }
    }

    private void fight(Event fight, Square square) {
        TroopRecord attacker = troop(mover, fight.rank("attacker").ordinal());
        TroopRecord defender = troop(enemy(), fight.rank("defender").ordinal());
        survey.count(Survey.Heat.FIGHTS, square);
        attacker.fights++;
        defender.fights++;
        String winner = fight.word("winner");
        if (!winner.equals("defender")) {
            take(attacker, defender, square);
        }
        if (!winner.equals("attacker")) {
            take(defender, attacker, square);
        }
    }

    private void take(TroopRecord taker, TroopRecord taken, Square square) {
        taker.inflicted++;
        wound(taken, 1);
        bury(taken, square);
    }
}
