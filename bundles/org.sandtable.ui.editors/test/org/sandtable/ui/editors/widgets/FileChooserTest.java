package org.sandtable.ui.editors.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileChooserTest {
    @ParameterizedTest
    @CsvSource({
        "my war, my war.recording",
        "war 1.2, war 1.2.recording",
        "war.recording, war.recording",
        "WAR.RECORDING, WAR.RECORDING"
    })
    void aSavedFileEndsInItsExtensionOnce(String typed, String saved) {
        assertThat(FileChooser.withExtension(Path.of("games", typed), ".recording"))
                .isEqualTo(Path.of("games", saved));
    }
}
