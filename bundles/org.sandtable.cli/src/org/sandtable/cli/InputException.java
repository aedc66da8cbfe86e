package org.sandtable.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.sandtable.games.AtomicFile;
import org.sandtable.model.text.Problem;

/** A file that the user named cannot be used. */
final class InputException extends Exception {
    private static final long serialVersionUID = 1L;

    InputException(Problem problem) {
        super(problem.toString());
    }

    InputException(Path file, String message) {
        this(Problem.error(file, "unusable", message));
    }

    static InputException unwritable(Path file, IOException cause) {
        return new InputException(file, "This cannot be written: " + AtomicFile.reasonFor(cause));
    }
}
