package org.sandtable.games.packing;

import org.sandtable.games.packing.Step.Kind;

/**
 * Chooses the steps that spell the input in the fewest bits, as a shortest path from its first position to its last.
 * Two short cuts keep the time in proportion to the input: only a few {@link Arrivals} are followed up, and a long
 * match is taken whole.
 */
final class Parse {
    private final Matches matches;
    private final Arrivals byLiterals;
    private final Arrivals byCopy;

    private Parse(byte[] input) {
        matches = new Matches(input);
        byLiterals = new Arrivals(input.length);
        byCopy = new Arrivals(input.length);
    }

    /** The last step. */
    static Step of(byte[] input) {
        var parse = new Parse(input);
        parse.offerLiterals(Step.START, 1);
        parse.matches.findAt(0);
        for (int position = 1; position < input.length; ) {
            parse.followArrivals(position);
            position = parse.offerCopies(position);
        }
        return withCheapestEnding(parse.cheapestAt(input.length));
    }

    /**
     * The short cuts can lose a few bits again and again in noise, which would let an unpacker that works in place
     * overtake its input. So the steps from some point on give way to plain literals, if those cost less.
     */
    private static Step withCheapestEnding(Step last) {
        Step best = last;
        for (Step step = last.before(); step != null; step = step.before()) {
            int bits = step.bits() + Encoding.literalBits(last.end() - step.end());
            if (step.kind() != Kind.LITERALS && bits < best.bits()) {
                best = new Step(step, Kind.LITERALS, last.end(), step.distance(), bits);
            }
        }
        return best;
    }

    private void followArrivals(int position) {
        for (int rank = 0; byCopy.at(position, rank) != null; rank++) {
            offerLiterals(byCopy.at(position, rank), position + 1);
        }
        for (int rank = 0; byLiterals.at(position, rank) != null; rank++) {
            Step literals = byLiterals.at(position, rank);
            offerLiterals(literals.before(), position + 1);
            int distance = literals.distance();
            for (int length = distance == 0 ? 0 : matches.agreement(position, distance); length > 0; length--) {
                byCopy.offer(literals, Kind.REPEAT, position + length, distance, Encoding.repeatBits(length));
            }
        }
    }

    private void offerLiterals(Step before, int end) {
        byLiterals.offer(before, Kind.LITERALS, end, before.distance(), Encoding.literalBits(end - before.end()));
    }

    /** Gives the next position to go on from. */
    private int offerCopies(int position) {
        Step before = cheapestAt(position);
        int found = matches.findAt(position);
        int length = 1;
        for (int match = 0; match < found; match++) {
            int distance = matches.distance(match);
            for (int longest = matches.length(match, position); length < longest; ) {
                length++;
                byCopy.offer(before, Kind.COPY, position + length, distance, Encoding.copyBits(distance, length));
            }
        }
        int next = position + (length < Matches.LONG ? 1 : length);
        for (int skipped = position + 1; skipped < next; skipped++) {
            matches.findAt(skipped);
        }
        return next;
    }

    private Step cheapestAt(int position) {
        Step literals = byLiterals.at(position, 0);
        Step copy = byCopy.at(position, 0);
        return copy == null || literals != null && literals.bits() < copy.bits() ? literals : copy;
    }
}
