package org.sandtable.games;

import java.util.List;
import java.util.stream.Collectors;
import org.sandtable.model.text.Problem;

/** A scenario cannot be built, for reasons that its designer can mend. */
public final class BuildException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient List<Problem> problems;

    public BuildException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}
