package org.sandtable.games.wargame;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.sandtable.model.Situation;
import org.sandtable.model.view.WargameScenario;

/** The two kinds of game, of which a disk holds one saved game each. */
enum Players {
    ONE,
    TWO;

    /** The two files that its saves go to in turn. */
    List<String> fileNames() {
        return List.of(name() + "-A.SAV", name() + "-B.SAV");
    }

    Optional<Situation> situationIn(WargameScenario scenario) {
        return this == ONE ? scenario.onePlayerSave() : scenario.twoPlayerSave();
    }

    /** As in "the one-player game". */
    String adjective() {
        return name().toLowerCase(Locale.ROOT) + "-player";
    }
}
