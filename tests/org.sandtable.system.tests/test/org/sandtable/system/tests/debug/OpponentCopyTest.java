package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.Seating;
import org.sandtable.debug.change.OpponentCopy;
import org.sandtable.debug.change.SimulatedGame;
import org.sandtable.debug.game.Decision;
import org.sandtable.games.Project;
import org.sandtable.scenario.edit.Edit;

class OpponentCopyTest {
    @ParameterizedTest
    @EnumSource
    void theCopyIsSelectedAndPlaysAsTheOriginalDidFromTheScenariosFiles(Game game) throws Exception {
        Project plain = Project.load(game.folder());
        for (String name : plain.edition().opponents()) {
            Edit edit = OpponentCopy.edit(plain, name);
            var texts = new HashMap<String, String>();
            for (String file : edit.files()) {
                Path path = game.folder().resolve(file);
                texts.put(file, edit.applyTo(file, Files.exists(path) ? Files.readString(path) : ""));
            }
            Project copied = Project.load(game.folder(), texts);
            assertThat(edit.files().get(0)).isEqualTo(name + ".orders");
            assertThat(copied.problems()).isEqualTo(plain.problems());
            assertThat(copied.defaultOpponent()).isEqualTo(name).isIn(copied.ownOpponents());
            assertThatThrownBy(() -> OpponentCopy.edit(copied, name)).hasMessageContaining("already");

            if (name.equals(plain.defaultOpponent())) {
                var players = Seating.of(name, name);
                List<Decision> decisions =
                        new SimulatedGame(copied, players, 1, false).explain(2).decisions();
                assertThat(PlayAgainTest.told(decisions, 2))
                        .isEqualTo(PlayAgainTest.told(
                                new SimulatedGame(plain, players, 1, false)
                                        .explain(2)
                                        .decisions(),
                                2));
                assertThat(decisions.stream().flatMap(decision -> decision.considered().stream()))
                        .isNotEmpty()
                        .allMatch(option -> option.source().file().startsWith(game.folder()));
            }
        }
    }
}
