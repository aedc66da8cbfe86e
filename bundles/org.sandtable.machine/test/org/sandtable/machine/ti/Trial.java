package org.sandtable.machine.ti;

import java.util.List;

/** Questions that are put to both our TI and MAME's. */
interface Trial {
    /** The file, beside the tests, that holds MAME's answers. */
    String recording();

    Bench bench();

    List<String> answers(Bench.Run run);

    default String expectedOfOurs(String mamesAnswer) {
        return mamesAnswer;
    }
}
