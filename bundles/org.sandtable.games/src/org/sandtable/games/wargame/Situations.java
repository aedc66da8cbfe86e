package org.sandtable.games.wargame;

import java.util.List;
import java.util.Set;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.Match;
import org.sandtable.model.Situation;
import org.sandtable.model.view.WargameScenario;

/**
 * Plays out the games under way that a scenario wants on its disk. It is always {@code classic} that plays them, so
 * that they stay the same whichever opponent the disk is for.
 */
final class Situations {
    private static final String ENTRY = "wargame.situation.playUntil";

    /** Compiled when it is first needed, and only once. */
    private static final Jvm PROGRAM = ClassicOnJvm.compile(List.of(ENTRY), Set.of());

    private Situations() {}

    /** Returns the bytes of the rules' {@code SavedGame}. */
    static byte[] play(WargameScenario scenario, Situation situation, Players players) throws LinkException {
        Execution game = PROGRAM.link(WargameGivens.of(scenario)).start();
        int seed = situation.getSeed();
        try {
            game.call(ENTRY, Match.high(seed), Match.low(seed), players == Players.TWO ? 1 : 0, situation.getTurn());
        } catch (Fault e) {
            throw new IllegalStateException("The built-in game failed at " + e.position(), e);
        }
        return game.globals().readBytes("wargame.situation.saved");
    }
}
