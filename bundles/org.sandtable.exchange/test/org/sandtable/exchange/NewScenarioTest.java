package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.ScenarioFolder;

class NewScenarioTest {
    private static final NewScenario.Original BLANK = folder -> ShippedScenarios.copyTemplate("wargame", folder);

    @TempDir
    Path parent;

    @Test
    void aCopyHasItsOwnTitleAndTheOriginalsOtherFiles() throws IOException {
        String title = "L'été \"chaud\"";
        Path first = NewScenario.write(BLANK, "First", parent.resolve("first")).getParent();
        Path game = NewScenario.write(
                NewScenario.Original.of(ScenarioFolder.load(first)), title, parent.resolve("a b/second"));

        assertThat(game).isEqualTo(parent.resolve("a b/second/second.game"));
        assertThat(ScenarioFolder.load(game.getParent()).scenario().map(Scenario::title))
                .contains(title);
        assertThat(game.resolveSibling("units.icons")).hasSameBinaryContentAs(first.resolve("units.icons"));
        assertThat(NewScenario.folderName(title)).isEqualTo("l-été-chaud");
    }

    @Test
    void aFolderInUseIsLeftAsItWasAndNothingStaysBesideIt() throws IOException {
        Path notes =
                Files.writeString(Files.createDirectory(parent.resolve("taken")).resolve("notes"), "mine");

        assertThatThrownBy(() -> NewScenario.write(BLANK, "Title", notes.getParent()))
                .isInstanceOf(DirectoryNotEmptyException.class);
        assertThat(parent.toFile().list()).containsExactly("taken");
        assertThat(notes.getParent().toFile().list()).containsExactly("notes");
    }

    @Test
    void aCopyThatIsCancelledLeavesNothing() {
        NewScenario.Original cancelled = draft -> {
            BLANK.copyInto(draft);
            throw new CancellationException();
        };

        assertThatThrownBy(() -> NewScenario.write(cancelled, "Title", parent.resolve("new")))
                .isInstanceOf(CancellationException.class);
        assertThat(parent).isEmptyDirectory();
    }
}
