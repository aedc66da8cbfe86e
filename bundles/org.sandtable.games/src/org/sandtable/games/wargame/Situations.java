package org.sandtable.games.wargame;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.Match;
import org.sandtable.games.Programs;
import org.sandtable.model.Situation;
import org.sandtable.model.view.WargameScenario;

/**
 * Plays out the games under way that a scenario wants on its disk. It is always {@code classic} that plays them, so
 * that they stay the same whichever opponent the disk is for.
 */
final class Situations {
    private static final String ENTRY = "wargame.situation.playUntil";

    /** All that decides how a game goes. */
    private record Start(Map<String, Record> givens, int seed, int turn, Players players) {}

    private record Saved(byte[] bytes) {}

    private Situations() {}

    /** Returns the bytes of the rules' {@code SavedGame}. */
    static byte[] play(WargameScenario scenario, Situation situation, Players players) throws LinkException {
        Givens givens = WargameGivens.of(scenario);
        var start = new Start(givens.values(), situation.getSeed(), situation.getTurn(), players);
        return Programs.resultOf(start, Saved.class, () -> new Saved(play(givens, start)))
                .bytes();
    }

    private static byte[] play(Givens givens, Start start) throws LinkException {
        Execution game =
                ClassicOnJvm.compile(List.of(ENTRY), Set.of()).link(givens).start();
        int seed = start.seed();
        try {
            game.call(ENTRY, Match.high(seed), Match.low(seed), start.players() == Players.TWO ? 1 : 0, start.turn());
        } catch (Fault e) {
            throw new IllegalStateException("The built-in game failed at " + e.position(), e);
        }
        return game.globals().readBytes("wargame.situation.saved");
    }
}
