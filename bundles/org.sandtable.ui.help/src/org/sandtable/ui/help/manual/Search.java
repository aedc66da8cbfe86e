package org.sandtable.ui.help.manual;

import java.net.URI;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Document;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** Finds the sections that have all of some words, or longer words that begin so, in any letter case. */
public final class Search {
    public static final Search NOTHING = new Search("");

    private static final int MOST_RESULTS = 30;
    private static final int HEADING_WEIGHT = 10;
    private static final int EXCERPT_BEFORE = 50;
    private static final int EXCERPT_AFTER = 130;

    private record Candidate(URI address, String title, String text) {}

    private final List<Pattern> words;

    public Search(String query) {
        words = Arrays.stream(query.split("\\s+"))
                .filter(word -> !word.isEmpty())
                .map(word -> Pattern.compile("(?iu)(?<!\\p{L})" + Pattern.quote(word)))
                .toList();
    }

    public Stream<MatchResult> matchesIn(String text) {
        return words.stream().flatMap(word -> word.matcher(text).results());
    }

    /** A page of links, the best first. */
    public Page resultsIn(Manual manual) {
        List<Candidate> found = manual.pages().stream()
                .flatMap(Search::candidatesOf)
                .filter(this::hasAllWords)
                .sorted(Comparator.comparingLong(this::score).reversed())
                .limit(MOST_RESULTS)
                .toList();
        var heading = new Heading();
        heading.setLevel(1);
        Node document = with(new Document(), with(heading, new Text(found.isEmpty() ? "Nothing found" : "Found")));
        for (Candidate each : found) {
            Node link = with(new Link(each.address().toString(), null), new Text(each.title()));
            document.appendChild(with(new Paragraph(), link, new HardLineBreak(), new Text(excerptOf(each.text()))));
        }
        return new Page(URI.create("search"), document);
    }

    private static Stream<Candidate> candidatesOf(Page page) {
        String topic = page.title();
        return page.sections().stream()
                .map(section -> new Candidate(
                        section.address(),
                        section.title().equals(topic) ? topic : topic + " › " + section.title(),
                        section.text()));
    }

    private boolean hasAllWords(Candidate candidate) {
        String all = candidate.title() + " " + candidate.text();
        return words.stream().allMatch(word -> word.matcher(all).find());
    }

    private long score(Candidate candidate) {
        return HEADING_WEIGHT * matchesIn(candidate.title()).count()
                + matchesIn(candidate.text()).count();
    }

    /** Whole words around the first match. */
    private String excerptOf(String text) {
        int match = matchesIn(text).mapToInt(MatchResult::start).min().orElse(0);
        int start = text.lastIndexOf(' ', match - EXCERPT_BEFORE) + 1;
        int end = text.indexOf(' ', match + EXCERPT_AFTER);
        return (start > 0 ? "… " : "") + (end < 0 ? text.substring(start) : text.substring(start, end) + " …");
    }

    private static Node with(Node parent, Node... children) {
        Arrays.stream(children).forEach(parent::appendChild);
        return parent;
    }
}
