package org.sandtable.lab.study;

import java.util.List;
import java.util.Optional;
import org.sandtable.lab.Results;
import org.sandtable.lab.Variant;
import org.sandtable.lab.report.Sheet;

/** A question about a scenario. The results that answer it are those of its variants, in order, of a game or more. */
public sealed interface Study permits Balance, Comparison, Sweep, Ranking {
    List<Variant> variants();

    /** Which of the variants is the scenario as it stands. */
    default int subject() {
        return 0;
    }

    Verdict verdict(List<Results> runs);

    /** The figures behind the verdict, if they are more than any run has. */
    Optional<Sheet> sheet(List<Results> runs);
}
