package org.sandtable.games.packing;

/**
 * The last step of one way to spell the input as far as {@code end}.
 *
 * @param before null at the {@link #START}
 * @param distance how far back the latest copy reached; 0 if there has been none
 * @param bits what all the steps so far cost
 */
record Step(Step before, Kind kind, int end, int distance, int bits) {
    static final Step START = new Step(null, Kind.COPY, 0, 0, 0);

    enum Kind {
        /** Bytes as they are. Never follows more of them. */
        LITERALS,
        /** A copy from the same distance as the last. Only follows literals. */
        REPEAT,
        /** A copy of two bytes or more from a new distance. */
        COPY
    }

    int length() {
        return end - before.end;
    }
}
