package org.sandtable.model.text;

/** A file that is refused before it is parsed. */
public class SourceException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public SourceException(Problem problem) {
        super(problem.toString());
        this.problem = problem;
    }

    public final Problem problem() {
        return problem;
    }
}
