package org.sandtable.scenario.assist;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of a completion list.
 *
 * @param detail shown faintly after the label
 * @param start where the word being typed starts; the snippet takes its place
 */
public record Proposal(
        String label, String detail, Category category, int start, Snippet snippet, Explanation explanation) {
    private static final Pattern PART_START = Pattern.compile("(?<=[_ .-])|(?<=[a-z])(?=[A-Z])");

    /** Whether the label starts so, or a part such as the {@code Move} of {@code nextMove}, in any letter case. */
    public boolean matches(String typed) {
        return startsWith(typed) || PART_START.matcher(label).results().anyMatch(part -> has(typed, part.start()));
    }

    /** Those that match, in their order, but with those that start with the typed text first. */
    public static List<Proposal> matching(String typed, Stream<Proposal> all) {
        return all.filter(proposal -> proposal.matches(typed))
                .sorted(Comparator.comparing(proposal -> !proposal.startsWith(typed)))
                .toList();
    }

    private boolean startsWith(String typed) {
        return has(typed, 0);
    }

    private boolean has(String typed, int index) {
        return label.regionMatches(true, index, typed, 0, typed.length());
    }
}
