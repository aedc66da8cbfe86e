package org.sandtable.ui.help.manual;

import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** @param address from the root of the checkout, such as {@code docs/tutorial.md} */
public record Page(URI address, Node document) {
    private static final Parser MARKDOWN =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    /** A heading, and what follows it up to the next. */
    public record Section(URI address, Heading heading) {
        public String title() {
            return wordsOf(Stream.of(heading));
        }

        String text() {
            return wordsOf(from(heading.getNext()).takeWhile(block -> !(block instanceof Heading)));
        }
    }

    /** A file that is not Markdown, such as the licence, is shown as it stands. */
    static Page of(URI address, String text) {
        if (address.getPath().endsWith(".md")) {
            return new Page(address, MARKDOWN.parse(text));
        }
        var verbatim = new FencedCodeBlock();
        verbatim.setLiteral(text);
        var document = new Document();
        document.appendChild(verbatim);
        return new Page(address, document);
    }

    public String title() {
        return sections().stream().findFirst().map(Section::title).orElse(address.getPath());
    }

    /** Their anchors are those that GitHub gives. */
    public List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Node block : childrenOf(document)) {
            if (block instanceof Heading heading) {
                String anchor = wordsOf(Stream.of(heading))
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                        .replace(' ', '-');
                int earlier = uses.merge(anchor, 1, Integer::sum) - 1;
                sections.add(new Section(address.resolve("#" + anchor + (earlier == 0 ? "" : "-" + earlier)), heading));
            }
        }
        return sections;
    }

    public Optional<Section> section(URI link) {
        return sections().stream()
                .filter(section -> section.address().equals(link))
                .findFirst();
    }

    List<URI> links() {
        return allOf(Link.class)
                .map(link -> address.resolve(link.getDestination()))
                .toList();
    }

    List<URI> pictures() {
        return allOf(Image.class)
                .map(image -> address.resolve(image.getDestination()))
                .toList();
    }

    private <T extends Node> Stream<T> allOf(Class<T> kind) {
        return within(document).filter(kind::isInstance).map(kind::cast);
    }

    public static List<Node> childrenOf(Node parent) {
        return from(parent.getFirstChild()).toList();
    }

    private static Stream<Node> from(Node first) {
        return Stream.iterate(first, node -> node != null, Node::getNext);
    }

    private static Stream<Node> within(Node node) {
        return Stream.concat(Stream.of(node), childrenOf(node).stream().flatMap(Page::within));
    }

    private static String wordsOf(Stream<Node> nodes) {
        return nodes.flatMap(Page::within)
                .map(Page::ownText)
                .collect(Collectors.joining())
                .replaceAll("\\s+", " ")
                .strip();
    }

    private static String ownText(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        if (node instanceof FencedCodeBlock code) {
            return " " + code.getLiteral();
        }
        return node instanceof Link || node instanceof Delimited ? "" : " ";
    }
}
