package org.sandtable.exchange;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.games.AtomicFile;
import org.sandtable.model.text.SourceException;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.syntax.Wording;

/** The files that an edit changes, before and after. They are saved together or not at all. */
final class Rewrite {
    private final Path folder;
    private final Map<String, String> before = new HashMap<>();
    private final Map<String, String> after = new LinkedHashMap<>();

    Rewrite(Path folder, Edit edit) throws SourceException {
        this.folder = folder;
        for (String name : edit.files()) {
            Path file = folder.resolve(name);
            if (Files.isRegularFile(file)) {
                before.put(name, new String(new Source(file).bytes(), StandardCharsets.UTF_8));
            }
            after.put(name, edit.applyTo(name, before.getOrDefault(name, "")));
        }
    }

    void save() throws SourceException {
        var written = new ArrayList<String>();
        for (String name : after.keySet()) {
            try {
                write(name, after.get(name));
                written.add(name);
            } catch (IOException e) {
                String message = "This cannot be written: " + AtomicFile.reasonFor(e) + putBack(written);
                throw new Source(folder.resolve(name)).refusal(message);
            }
        }
    }

    /** @return the end of the message, which says what state the folder is in */
    private String putBack(List<String> written) {
        var stuck = new ArrayList<String>();
        for (String name : written) {
            try {
                if (before.containsKey(name)) {
                    write(name, before.get(name));
                } else {
                    Files.delete(folder.resolve(name));
                }
            } catch (IOException e) {
                stuck.add(name);
            }
        }
        return stuck.isEmpty()
                ? "; nothing was imported"
                : "; " + Wording.list(stuck, "and") + " could not be put back";
    }

    private void write(String name, String text) throws IOException {
        AtomicFile.write(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8));
    }
}
