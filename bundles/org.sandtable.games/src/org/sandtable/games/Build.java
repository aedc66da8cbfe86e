package org.sandtable.games;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.link.Image;
import org.sandtable.model.text.SourceText;
import org.sandtable.model.view.Scenario;
import org.sandtable.orders.Library;

/**
 * A game's disk, with all that a debugger needs to know about it. It never changes.
 *
 * @param files the scenario's, as they were when it was built
 * @param builtIns the built-in modules that went into it
 * @param players an empty seat is a person's
 * @param image the program on the disk
 */
public record Build(
        Scenario scenario,
        List<SourceText> files,
        List<SourceText> builtIns,
        Seating players,
        Image image,
        byte[] disk) {
    public Edition edition() {
        return Edition.of(scenario);
    }

    /** The same game on a disk that differs in its saved games. */
    public Build withDisk(byte[] played) {
        return new Build(scenario, files, builtIns, players, image, played);
    }

    /** The text that a position in the debug table refers to. */
    public Optional<SourceText> source(Path file) {
        return Stream.concat(files.stream(), builtIns.stream())
                .filter(source -> source.file().equals(file))
                .findFirst();
    }

    /** The built-in modules as they were then, whatever they are in this release. */
    public Library library() {
        var layout = new BuiltIns(edition().game());
        return module -> layout.pathsOf(module)
                .flatMap(
                        path -> builtIns.stream().filter(source -> source.file().equals(Path.of(path))))
                .findFirst();
    }
}
