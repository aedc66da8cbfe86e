package org.sandtable.ui.help;

import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.node.Node;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.PaintObjectEvent;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.themes.ColorUtil;
import org.sandtable.ui.help.manual.Page;
import org.sandtable.ui.help.manual.Search;

/** Shows one page, which can be selected and copied. A click or Enter follows a link, and Tab goes to the next. */
final class PageViewer {
    private static final int MARGIN = 16;
    private static final int LEADING = 3;
    private static final int NARROWEST = 120;
    private static final int WIDEST = 900;
    private static final RGB HIGHLIGHTER = new RGB(255, 200, 0);
    private static final int HIGHLIGHT_PERCENT = 35;

    /**
     * @param top the heading, paragraph or row at the top of the view
     * @param search its words are highlighted
     */
    record Place(Page page, Node top, Search search) {}

    private final StyledText text;
    private final ResourceManager resources;
    private final Consumer<URI> follow;
    private Place place;
    private List<Line> lines = List.of();
    private int width;

    PageViewer(Composite parent, Place first, Consumer<URI> follow) {
        this.place = first;
        this.follow = follow;
        text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        resources = JFaceResources.managerFor(text);
        text.setLineSpacing(LEADING);
        text.setCaret(null);
        text.addPaintObjectListener(PageViewer::paintPicture);
        text.addLineBackgroundListener(event -> event.lineBackground = shadeAt(event.lineOffset));
        text.addListener(SWT.Resize, event -> fit());
        text.addListener(SWT.MouseMove, this::point);
        text.addListener(SWT.MouseUp, this::click);
        text.addListener(SWT.Traverse, this::traverse);
    }

    StyledText control() {
        return text;
    }

    /** Where the reader has scrolled to. */
    Place place() {
        return lines.isEmpty()
                ? place
                : new Place(place.page(), lines.get(text.getLineIndex(0)).source(), place.search());
    }

    void show(Place shown) {
        place = shown;
        if (width == 0) {
            return;
        }
        lines = Typesetter.set(place.page(), resources, text.getFont(), width);
        text.setText(lines.stream().map(line -> Span.textOf(line.spans())).collect(Collectors.joining("\n")));
        IntStream.range(0, lines.size()).forEach(this::style);
        place.search().matchesIn(text.getText()).forEach(match -> highlight(match.start(), match.end()));
        int top = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).source() == place.top())
                .findFirst()
                .orElse(0);
        text.setCaretOffset(text.getOffsetAtLine(top));
        text.setTopIndex(top);
    }

    /** Tables and pictures are set for a width. */
    private void fit() {
        int room = text.getClientArea().width;
        int fitting = Math.min(WIDEST, room - 2 * MARGIN);
        if (fitting >= NARROWEST) {
            Place before = place();
            text.setMargins((room - fitting) / 2, 0, (room - fitting) / 2, 0);
            if (fitting != width) {
                width = fitting;
                show(before);
            }
        }
    }

    private void style(int index) {
        Line line = lines.get(index);
        int offset = text.getOffsetAtLine(index);
        List<StyleRange> ranges = Span.rangesOf(line.spans());
        ranges.forEach(range -> range.start += offset);
        text.replaceStyleRanges(offset, text.getLine(index).length(), ranges.toArray(StyleRange[]::new));
        if (!line.tabs().isEmpty()) {
            text.setLineTabStops(
                    index, 1, line.tabs().stream().mapToInt(Integer::intValue).toArray());
            text.setLineWrapIndent(index, 1, line.tabs().get(0));
        }
    }

    private void highlight(int start, int end) {
        for (StyleRange range : text.getStyleRanges(start, end - start)) {
            range.background = tinted(HIGHLIGHTER, HIGHLIGHT_PERCENT);
            text.setStyleRange(range);
        }
    }

    private Color shadeAt(int offset) {
        int percent =
                lines.isEmpty() ? 0 : lines.get(text.getLineAtOffset(offset)).shade().percent;
        return tinted(text.getForeground().getRGB(), percent);
    }

    private Color tinted(RGB colour, int percent) {
        return new Color(ColorUtil.blend(colour, text.getBackground().getRGB(), percent));
    }

    private static void paintPicture(PaintObjectEvent event) {
        if (event.style.data instanceof Image image) {
            GlyphMetrics room = event.style.metrics;
            Rectangle size = image.getBounds();
            int y = event.y + event.ascent - room.ascent;
            event.gc.setInterpolation(SWT.HIGH);
            event.gc.drawImage(image, 0, 0, size.width, size.height, event.x, y, room.width, room.ascent);
        }
    }

    private void point(Event event) {
        boolean overLink = linkUnder(event).isPresent();
        text.setCursor(overLink ? event.display.getSystemCursor(SWT.CURSOR_HAND) : null);
    }

    private void click(Event event) {
        if (event.button == 1 && text.getSelectionCount() == 0) {
            linkUnder(event).ifPresent(follow);
        }
    }

    /** Beyond the last link and before the first, Tab leaves the page as usual. */
    private void traverse(Event event) {
        Point selection = text.getSelection();
        List<StyleRange> links = Arrays.stream(text.getStyleRanges())
                .filter(range -> range.data instanceof URI)
                .toList();
        if (event.detail == SWT.TRAVERSE_RETURN) {
            event.doit = false;
            linkAt(selection.x).ifPresent(follow);
        } else if (event.detail == SWT.TRAVERSE_TAB_NEXT) {
            select(links.stream().filter(link -> link.start >= selection.y).findFirst(), event);
        } else if (event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
            select(links.stream().filter(link -> link.start < selection.x).reduce((earlier, later) -> later), event);
        }
    }

    private void select(Optional<StyleRange> link, Event traversal) {
        link.ifPresent(range -> text.setSelection(range.start, range.start + range.length));
        traversal.doit = link.isEmpty();
    }

    private Optional<URI> linkUnder(Event mouse) {
        return linkAt(text.getOffsetAtPoint(new Point(mouse.x, mouse.y)));
    }

    private Optional<URI> linkAt(int offset) {
        if (offset < 0 || offset >= text.getCharCount()) {
            return Optional.empty();
        }
        StyleRange range = text.getStyleRangeAtOffset(offset);
        return range != null && range.data instanceof URI link ? Optional.of(link) : Optional.empty();
    }
}
