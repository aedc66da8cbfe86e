package org.sandtable.compiler;

import java.util.List;
import java.util.stream.Collectors;
import org.sandtable.model.text.Problem;

/** The source has mistakes. */
public final class CompileException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient List<Problem> problems;

    public CompileException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}
