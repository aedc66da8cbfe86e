package org.sandtable.model.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds what a misspelt name was meant to be. */
public final class Suggestions {
    /** Only so much of a name is compared, which bounds the work for absurd ones. */
    private static final int COMPARED_LENGTH = 64;

    private Suggestions() {}

    /** The known name that takes the fewest edits to reach, however many; ties go to the first in the alphabet. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        return nearest(name, known, 1).stream().findFirst();
    }

    /** So many of the known names, the nearest first. */
    public static List<String> nearest(String name, Collection<String> known, int count) {
        return known.stream()
                .map(candidate -> Map.entry(candidate, distance(name, candidate)))
                .sorted(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The nearest known name, if it is near enough for a slip of the fingers to explain the difference. */
    public static Optional<String> likely(String name, Collection<String> known) {
        return nearest(name, known).filter(found -> distance(name, found) <= Math.max(1, name.length() / 3));
    }

    /** The end of a message about an unknown name: {@code "; did you mean 'forest'?"}, or nothing if none is known. */
    public static String didYouMean(String name, Collection<String> known) {
        return asQuestion(nearest(name, known));
    }

    /** As {@link #didYouMean}, but nothing unless the name is a {@link #likely} slip. */
    public static String didYouMeanIfLikely(String name, Collection<String> known) {
        return asQuestion(likely(name, known));
    }

    private static String asQuestion(Optional<String> meant) {
        return meant.map(found -> "; did you mean '" + found + "'?").orElse("");
    }

    /** Insertions, deletions, changes and swaps of neighbours, whatever the letter case. */
    private static int distance(String one, String other) {
        char[] a = comparable(one);
        char[] b = comparable(other);
        int[][] edits = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int change = edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                edits[i][j] = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length][b.length];
    }

    private static char[] comparable(String name) {
        return name.substring(0, Math.min(name.length(), COMPARED_LENGTH))
                .toLowerCase(Locale.ROOT)
                .toCharArray();
    }
}
