package org.sandtable.ui.help;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Display;
import org.sandtable.ui.help.Line.Shade;
import org.sandtable.ui.help.manual.Manual;
import org.sandtable.ui.help.manual.Page;

/** Turns a page into lines of styled text for one width. */
final class Typesetter {
    private static final int INDENT = 24;
    private static final int CODE_INDENT = 8;
    private static final String IN_PLACE_OF_A_PICTURE = "\uFFFC";
    private static final Span LINE_BREAK = Span.plain("\n");

    private final Page page;
    private final ResourceManager resources;
    private final Font body;
    private final int width;
    private final List<Line> lines = new ArrayList<>();

    private Typesetter(Page page, ResourceManager resources, Font body, int width) {
        this.page = page;
        this.resources = resources;
        this.body = body;
        this.width = width;
    }

    /** @param resources keeps the fonts and the images */
    static List<Line> set(Page page, ResourceManager resources, Font body, int width) {
        var typesetter = new Typesetter(page, resources, body, width);
        for (Node block : Page.childrenOf(page.document())) {
            typesetter.block(block, 0, "");
            typesetter.lines.add(new Line(block, List.of(), List.of(), Shade.NONE));
        }
        return typesetter.lines;
    }

    /** @param bullet stands before a paragraph's first line */
    private void block(Node block, int indent, String bullet) {
        if (block instanceof Heading heading) {
            int enlargement = Math.max(0, 11 - 4 * heading.getLevel());
            Font font = resources.create(
                    FontDescriptor.createFrom(body).setStyle(SWT.BOLD).increaseHeight(enlargement));
            paragraph(block, font, indent, bullet);
        } else if (block instanceof Paragraph) {
            paragraph(block, body, indent, bullet);
        } else if (block instanceof ListBlock) {
            list(block, indent + INDENT);
        } else if (block instanceof BlockQuote) {
            Page.childrenOf(block).forEach(inner -> block(inner, indent + INDENT, ""));
        } else if (block instanceof FencedCodeBlock code) {
            code(block, code.getLiteral(), indent);
        } else if (block instanceof IndentedCodeBlock code) {
            code(block, code.getLiteral(), indent);
        } else if (block instanceof TableBlock) {
            table(block);
        }
    }

    private void paragraph(Node block, Font font, int indent, String bullet) {
        List<Integer> tabs = indent == 0 ? List.of() : List.of(indent);
        String tab = indent == 0 ? "" : "\t";
        List<Span> line = new ArrayList<>(List.of(Span.plain(bullet + tab)));
        for (Span span : spansIn(block, new TextStyle(font, null, null))) {
            if (span == LINE_BREAK) {
                lines.add(new Line(block, line, tabs, Shade.NONE));
                line = new ArrayList<>(List.of(Span.plain(tab)));
            } else {
                line.add(span);
            }
        }
        lines.add(new Line(block, line, tabs, Shade.NONE));
    }

    private void list(Node list, int indent) {
        List<Node> items = Page.childrenOf(list);
        for (int index = 0; index < items.size(); index++) {
            String bullet = list instanceof OrderedList ordered ? ordered.getMarkerStartNumber() + index + "." : "  •";
            for (Node block : Page.childrenOf(items.get(index))) {
                block(block, indent, block.getPrevious() == null ? bullet : "");
            }
        }
    }

    private void code(Node block, String code, int indent) {
        var style = new TextStyle(fixedWidth(body), null, null);
        code.lines()
                .forEach(line -> lines.add(new Line(
                        block, List.of(new Span("\t" + line, style)), List.of(indent + CODE_INDENT), Shade.LIGHT)));
    }

    private void table(Node table) {
        List<Node> rows = Page.childrenOf(table).stream()
                .flatMap(part -> Page.childrenOf(part).stream())
                .toList();
        List<List<List<Span>>> cells = rows.stream()
                .map(row -> cellsOf(row, row == rows.get(0) ? styled(body, SWT.BOLD) : body))
                .toList();
        try (var columns = new Columns(cells, body, width)) {
            for (int row = 0; row < rows.size(); row++) {
                Shade stripe = row % 2 == 0 ? Shade.LIGHT : Shade.NONE;
                for (List<Span> line : columns.linesOf(cells.get(row))) {
                    lines.add(new Line(rows.get(row), line, columns.tabs(), row == 0 ? Shade.STRONG : stripe));
                }
            }
        }
    }

    private List<List<Span>> cellsOf(Node row, Font font) {
        return Page.childrenOf(row).stream()
                .map(cell -> spansIn(cell, new TextStyle(font, null, null)))
                .toList();
    }

    private List<Span> spansIn(Node parent, TextStyle style) {
        return Page.childrenOf(parent).stream()
                .flatMap(node -> spansOf(node, new TextStyle(style)).stream())
                .toList();
    }

    /** @param style the node's own copy of that around it */
    private List<Span> spansOf(Node node, TextStyle style) {
        if (node instanceof Text text) {
            return List.of(new Span(text.getLiteral(), style));
        } else if (node instanceof HtmlInline html) {
            return List.of(new Span(html.getLiteral(), style));
        } else if (node instanceof SoftLineBreak) {
            return List.of(new Span(" ", style));
        } else if (node instanceof HardLineBreak) {
            return List.of(LINE_BREAK);
        } else if (node instanceof Code code) {
            style.font = fixedWidth(style.font);
            return List.of(new Span(code.getLiteral(), style));
        } else if (node instanceof Image image) {
            return picture(image, style);
        } else if (node instanceof Emphasis) {
            style.font = styled(style.font, SWT.ITALIC);
        } else if (node instanceof StrongEmphasis) {
            style.font = styled(style.font, SWT.BOLD);
        } else if (node instanceof Link link) {
            linkTo(page.address().resolve(link.getDestination()), style);
        }
        return spansIn(node, style);
    }

    /** A link to a file of the checkout that the product lacks stays plain text. */
    private static void linkTo(URI address, TextStyle style) {
        if (address.isAbsolute() || Manual.file(address).isPresent()) {
            style.data = address;
            style.underline = true;
            style.foreground = JFaceColors.getHyperlinkText(Display.getCurrent());
        }
    }

    private List<Span> picture(Image node, TextStyle style) {
        return Manual.file(page.address().resolve(node.getDestination()))
                .map(file -> resources.create(ImageDescriptor.createFromURL(file)))
                .map(image -> {
                    Rectangle size = image.getBounds();
                    int shown = Math.min(size.width, width - 2);
                    style.metrics = new GlyphMetrics(size.height * shown / size.width, 0, shown);
                    style.data = image;
                    return List.of(new Span(IN_PLACE_OF_A_PICTURE, style));
                })
                .orElseGet(() -> spansIn(node, style));
    }

    private Font styled(Font font, int style) {
        return resources.create(FontDescriptor.createFrom(font).withStyle(style));
    }

    private Font fixedWidth(Font around) {
        return resources.create(
                FontDescriptor.createFrom(JFaceResources.getTextFont()).setHeight(around.getFontData()[0].getHeight()));
    }
}
