package org.sandtable.ui.lab;

import org.sandtable.lab.Results;

/** A tab of the results. */
interface Page {
    /** @param run the one of the findings' runs that the user has chosen to look into */
    void show(Findings findings, Results run);
}
