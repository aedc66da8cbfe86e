package org.sandtable.scenario.assist;

import java.util.List;
import java.util.Optional;
import org.sandtable.model.text.Problem;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;

/** Answers questions about one file as it stands, mistakes and all. It belongs to one thread at a time. */
public interface Assistant {
    /** What could be written at a caret, the likeliest first. */
    List<Proposal> proposals(int caret);

    /** What the word at an offset means. */
    Optional<Explanation> explain(int offset);

    List<OutlineEntry> outline();

    /** The thing whose name the caret touches. */
    Optional<Symbol> symbolAt(int caret);

    /** Changes only the space between words. A file with a syntax error is refused. */
    Edit format() throws EditRefused;

    /** Ways to mend one of this file's problems, the likeliest first. */
    List<Edit> fixes(Problem problem);
}
