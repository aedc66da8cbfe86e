package org.sandtable.ui.editors.icons;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.widgets.Pen;
import org.sandtable.ui.editors.widgets.Tiles;

/** A sheet of icons, each with a few words beside it. It scrolls when it has too little room. */
final class Cards extends Tiles {

    private static final Color RESERVED = new Color(200, 120, 20);
    private static final int FONT_POINTS = 8;
    private static final int WIDTH_IN_LINES = 9;
    private static final int PADDING = 4;

    /** @param meaning what its slot is reserved for, if anything */
    record Card(Optional<Bitmap> art, String title, String note, String meaning) {
        Stream<String> lines() {
            return Stream.of(title, note, meaning).filter(line -> !line.isEmpty());
        }
    }

    private final Sprites sprites = new Sprites(this);
    private final ScrolledComposite scroller;
    private final int zoom;
    private final Font small;
    private final int lineHeight;
    private List<Card> cards = List.of();
    private IntPredicate marked = index -> index == current();
    private int artSize;
    private int mostLines;
    private int dropTarget = -1;

    private Cards(ScrolledComposite scroller, int zoom) {
        super(scroller);
        this.scroller = scroller;
        this.zoom = zoom;
        small = JFaceResources.managerFor(this)
                .create(FontDescriptor.createFrom(getFont()).setHeight(FONT_POINTS));
        var gc = new GC(this);
        gc.setFont(small);
        lineHeight = gc.getFontMetrics().getHeight();
        gc.dispose();
        scroller.setContent(this);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.addListener(SWT.Resize, event -> fit());
    }

    /** Lay out its {@link #getParent}, which does the scrolling. */
    static Cards in(Composite parent, int zoom) {
        return new Cards(new ScrolledComposite(parent, SWT.V_SCROLL | SWT.BORDER), zoom);
    }

    void show(Scenario scenario, List<Card> shown) {
        sprites.useColoursOf(scenario);
        artSize = zoom * scenario.iconSize();
        cards = shown;
        mostLines = (int)
                shown.stream().mapToLong(card -> card.lines().count()).max().orElse(1);
        fit();
        redraw();
    }

    /** Which cards are shown as chosen, if not just the current one. */
    void mark(IntPredicate chosen) {
        marked = chosen;
    }

    /** The listener hears of one card being dragged on to another. */
    void onDrop(BiConsumer<Integer, Integer> listener) {
        addListener(SWT.MouseMove, event -> {
            if ((event.stateMask & SWT.BUTTON1) != 0) {
                dropTarget = indexAt(event.x, event.y).orElse(-1);
                redraw();
            }
        });
        addListener(SWT.MouseUp, event -> {
            int target = dropTarget;
            dropTarget = -1;
            redraw();
            if (target >= 0 && target != current()) {
                listener.accept(current(), target);
            }
        });
    }

    private void fit() {
        scroller.setMinHeight(computeSize(scroller.getClientArea().width, SWT.DEFAULT).y);
    }

    @Override
    public void setCurrent(int index) {
        super.setCurrent(index);
        Rectangle box = boundsOf(index);
        int lowest = box.y + box.height - scroller.getClientArea().height;
        scroller.setOrigin(0, Math.min(box.y, Math.max(lowest, scroller.getOrigin().y)));
    }

    @Override
    public int count() {
        return cards.size();
    }

    @Override
    public String describe(int index) {
        return cards.get(index).lines().collect(Collectors.joining("\n"));
    }

    @Override
    protected int columns(int width) {
        return Math.max(1, width / smallestTile().x);
    }

    @Override
    protected Point smallestTile() {
        return new Point(
                artSize + 3 * PADDING + WIDTH_IN_LINES * lineHeight,
                Math.max(artSize + 2 * PADDING, mostLines * lineHeight + 2));
    }

    @Override
    protected void paint(GC gc, int index, Rectangle box) {
        Card card = cards.get(index);
        if (marked.test(index) || index == dropTarget) {
            gc.setBackground(Pen.ACCENT);
            gc.setAlpha(70);
            gc.fillRectangle(box);
            gc.setAlpha(255);
        }
        if (index == current() && isFocusControl()) {
            Pen.frame(gc, box, Pen.ACCENT, 1);
        }
        var place = new Rectangle(box.x + PADDING, box.y + (box.height - artSize) / 2, artSize, artSize);

        card.art().ifPresentOrElse(art -> sprites.draw(gc, art, place), () -> Pen.frame(gc, place, Pen.GREY, 1));
        paintWords(gc, card, box);
    }

    private void paintWords(GC gc, Card card, Rectangle box) {
        int left = artSize + 2 * PADDING;
        int y = box.y + (box.height - (int) card.lines().count() * lineHeight) / 2;
        gc.setFont(small);
        for (String line : card.lines().toList()) {
            boolean isMeaning = line.equals(card.meaning());
            gc.setForeground(isMeaning ? RESERVED : getForeground());
            gc.setAlpha(isMeaning || line.equals(card.title()) && card.art().isPresent() ? 255 : 165);
            gc.drawString(shorten(gc, line, box.width - left), box.x + left, y, true);
            y += lineHeight;
        }
        gc.setAlpha(255);
    }

    private static String shorten(GC gc, String text, int room) {
        String shown = text;
        for (int kept = Math.min(text.length() - 1, room); kept > 0 && gc.stringExtent(shown).x > room; kept--) {
            shown = text.substring(0, kept) + "…";
        }
        return shown;
    }
}
