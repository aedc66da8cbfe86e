package org.sandtable.lab.study;

import java.util.List;
import org.sandtable.lab.Results;
import org.sandtable.lab.report.Words;

/** An answer in a designer's words: a few of them, and then the sentences that bear them out. */
public record Verdict(String headline, String reasons) {
    /** Warns of the games that a fault stopped, which bend every figure. */
    Verdict withFaultsOf(List<Results> runs) {
        int faults = runs.stream().mapToInt(run -> run.tally().faults()).sum();
        return faults == 0
                ? this
                : new Verdict(
                        headline, reasons + " A fault stopped " + Words.games(faults) + ", counted as undecided.");
    }

    @Override
    public String toString() {
        return headline + ". " + reasons;
    }
}
