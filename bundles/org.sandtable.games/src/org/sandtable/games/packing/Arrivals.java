package org.sandtable.games.packing;

/**
 * The cheapest few ways to reach each position. One that costs more may still win, if its distance can be repeated, so
 * no two have the same distance.
 */
final class Arrivals {
    static final int KEPT = 4;

    /** For each position, the cheapest first. */
    private final Step[] steps;

    Arrivals(int lastPosition) {
        steps = new Step[KEPT * (lastPosition + 1)];
    }

    /** Null if there are not so many. */
    Step at(int position, int rank) {
        return rank < KEPT ? steps[KEPT * position + rank] : null;
    }

    void offer(Step before, Step.Kind kind, int end, int distance, int stepBits) {
        int bits = before.bits() + stepBits;
        int first = KEPT * end;
        int place = first;
        while (place < first + KEPT - 1 && steps[place] != null && steps[place].distance() != distance) {
            place++;
        }
        if (steps[place] == null || bits < steps[place].bits()) {
            for (; place > first && bits < steps[place - 1].bits(); place--) {
                steps[place] = steps[place - 1];
            }
            steps[place] = new Step(before, kind, end, distance, bits);
        }
    }
}
