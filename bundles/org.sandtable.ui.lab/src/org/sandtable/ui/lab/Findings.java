package org.sandtable.ui.lab;

import java.util.List;
import org.sandtable.lab.Results;
import org.sandtable.lab.study.Study;

/** A study with its results at one moment, of a game or more. */
record Findings(Study study, List<Results> runs) {
    Results subject() {
        return runs.get(study.subject());
    }

    /** In each variant. */
    int played() {
        return subject().tally().games();
    }

    int wanted() {
        return subject().variant().trial().games();
    }
}
