package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.eclipse.xtext.EcoreUtil2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.model.Artwork;
import org.sandtable.scenario.edit.ArtNames;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;

class ArtNamesTest {
    private final Sample sample = Sample.wargame()
            .add("blue.forces", "unit \"blue_tank\" AR icon BLUE_TANK strength 1 move 1 at [5, 9] // blue_tank");

    private static Artwork art(Sample sample, String name) {
        return EcoreUtil2.getAllContentsOfType(
                        sample.load()
                                .resource("a.icons")
                                .orElseThrow()
                                .getContents()
                                .get(0),
                        Artwork.class)
                .stream()
                .filter(art -> art.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void usesAreFoundInAnyLetterCase() {
        assertThat(ArtNames.uses(art(sample, "blue_tank")))
                .extracting(use -> use.mention().file() + ":" + use.mention().line())
                .containsExactly("blue.forces:2", "blue.forces:3");
        assertThat(ArtNames.uses(art(sample, "water")))
                .extracting(use -> use.mention().lineText())
                .containsExactly("\"~\" water");
    }

    @ParameterizedTest
    @ValueSource(strings = {"char-b", "Blue_Tank", "water", "strength", "légère"})
    void aRenameChangesNamesButNeitherTextsNorComments(String name) throws EditRefused {
        Edit edit = ArtNames.rename(art(sample, "blue_tank"), name);
        Sample renamed = sample;
        for (String file : edit.files()) {
            renamed = renamed.with(file, edit.applyTo(file, sample.files().get(file)));
        }
        renamed.isSound();
        assertThat(renamed.files().get("blue.forces"))
                .endsWith("unit \"blue_tank\" AR icon " + name + " strength 1 move 1 at [5, 9] // blue_tank\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2nd", "two words", "tank ", "tank//", "\"tank\""})
    void onlyANameWillDo(String name) {
        assertThatThrownBy(() -> ArtNames.rename(art(sample, "blue_tank"), name))
                .hasMessageStartingWith("A name is");
    }

    @Test
    void aClashOrABrokenFileRefusesTheRename() {
        assertThatThrownBy(() -> ArtNames.rename(art(sample, "blue_tank"), "RED_TANK"))
                .hasMessage("Another unit icon is called 'RED_TANK'");
        assertThatThrownBy(() -> ArtNames.rename(art(sample.add("red.forces", "unit ["), "blue_tank"), "tank"))
                .hasMessageContaining("red.forces");
    }
}
