package org.sandtable.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.sandtable.games.NewFolder;
import org.sandtable.model.text.SourceText;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.FileKind;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.GameEdits;

/** Makes a scenario's folder from another, under a title of its own. The folder appears whole or not at all. */
public final class NewScenario {
    /** What a new scenario starts as. */
    @FunctionalInterface
    public interface Original extends NewFolder.Content {
        /** Only what Sandtable reads is copied, so not a link out of the folder. */
        static Original of(ScenarioFolder scenario) {
            return folder -> {
                for (SourceText source : scenario.sources()) {
                    Files.write(folder.resolve(source.file().getFileName()), source.bytes());
                }
            };
        }
    }

    private NewScenario() {}

    /** A name for the folder that is safe on any system: "La Haye Sainte!" gives "la-haye-sainte". */
    public static String folderName(String title) {
        return title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
    }

    /**
     * @return the game file, which is named after the folder
     * @throws java.nio.file.DirectoryNotEmptyException if the folder holds anything but hidden files
     */
    public static Path write(Original original, String title, Path folder) throws IOException {
        String game = folder.getFileName() + FileKind.GAME.extension();
        NewFolder.write(folder, draft -> {
            original.copyInto(draft);
            retitle(ScenarioFolder.load(draft), title, draft.resolve(game));
        });
        return folder.resolve(game);
    }

    private static void retitle(ScenarioFolder copy, String title, Path gameFile) throws IOException {
        Scenario scenario = copy.uncheckedScenario()
                .orElseThrow(() -> new IOException(
                        "The original has an error: " + copy.problems().get(0).message()));
        Path old = copy.gameFile();
        Edit edit = GameEdits.TITLE.change(scenario, title);
        Files.writeString(old, edit.applyTo(old.getFileName().toString(), Files.readString(old)));
        Files.move(old, gameFile);
    }
}
