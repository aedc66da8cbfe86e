package org.sandtable.games.packing;

import java.util.Arrays;

/**
 * Finds where the input has said the same before. The earlier positions that begin with the same two bytes form a
 * binary search tree, ordered by the bytes that follow them, with later positions nearer the root. So one descent
 * meets the nearest match of every length, and splits the tree to make the new position its root.
 */
final class Matches {
    /** Positions that agree for so long count as the same. */
    static final int LONG = 64;

    private static final int NONE = -1;

    private final byte[] input;
    private final int[] roots = new int[1 << Short.SIZE];

    /** For each position, the subtree of those that sort before it, and then of those that sort after. */
    private final int[] children;

    private final int[] lengths = new int[LONG];
    private final int[] distances = new int[LONG];

    Matches(byte[] input) {
        this.input = input;
        children = new int[2 * input.length];
        Arrays.fill(roots, NONE);
    }

    /** Must be called for every position in turn. Gives the number of matches, each longer than the one before. */
    int findAt(int position) {
        if (position + 1 >= input.length) {
            return 0;
        }
        int pair = (input[position] & 0xFF) << Byte.SIZE | input[position + 1] & 0xFF;
        int node = roots[pair];
        roots[pair] = position;
        int limit = Math.min(LONG, input.length - position);
        int lesser = 2 * position;
        int greater = lesser + 1;
        int found = 0;
        while (node != NONE) {
            int length = agreement(position, position - node, limit);
            if (found == 0 || length > lengths[found - 1]) {
                lengths[found] = length;
                distances[found++] = position - node;
            }
            if (length == limit) {
                children[lesser] = children[2 * node];
                children[greater] = children[2 * node + 1];
                return found;
            }
            if (input[node + length] < input[position + length]) {
                children[lesser] = node;
                lesser = 2 * node + 1;
                node = children[lesser];
            } else {
                children[greater] = node;
                greater = 2 * node;
                node = children[greater];
            }
        }
        children[lesser] = NONE;
        children[greater] = NONE;
        return found;
    }

    int distance(int match) {
        return distances[match];
    }

    /** The whole length, even beyond {@link #LONG}. */
    int length(int match, int position) {
        return lengths[match] < LONG ? lengths[match] : agreement(position, distances[match]);
    }

    /** How many bytes from a position are the same as those a distance before them. */
    int agreement(int position, int distance) {
        return agreement(position, distance, input.length - position);
    }

    private int agreement(int position, int distance, int limit) {
        int length = 0;
        while (length < limit && input[position + length] == input[position + length - distance]) {
            length++;
        }
        return length;
    }
}
