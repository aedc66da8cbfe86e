package org.sandtable.debug.game;

import java.util.Arrays;
import java.util.List;

/** Where each option stands among a decision's. It goes by order alone, so that one huge score flattens no others. */
public final class Ranking {
    private final int[] scores;

    public Ranking(List<Option> options) {
        scores = options.stream().mapToInt(Option::score).distinct().sorted().toArray();
    }

    /** From 0 for the lowest score to 1 for the highest. */
    public double merit(Option option) {
        return scores.length == 1 ? 1 : Arrays.binarySearch(scores, option.score()) / (scores.length - 1.0);
    }
}
