package org.sandtable.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.sandtable.games.AtomicFile;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.scenario.syntax.Wording;

/** The files that differ between a scenario and what it is to become. They are saved together or not at all. */
final class Rewrite {
    private final Path folder;
    private final Map<String, byte[]> before;
    private final Map<String, byte[]> after;

    Rewrite(Path folder, List<SourceText> old, List<SourceText> changed) {
        this.folder = folder;
        before = Source.bytesByName(old);
        after = Source.bytesByName(changed);
        after.entrySet().removeIf(file -> Arrays.equals(file.getValue(), before.get(file.getKey())));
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

    private void write(String name, byte[] bytes) throws IOException {
        AtomicFile.write(folder.resolve(name), bytes);
    }
}
