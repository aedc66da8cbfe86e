package org.sandtable.ui.debug.machine;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.Region;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.debug.machine.Footprint;

/** The program's regions side by side and to scale, coloured by use, above a key. */
final class MemoryBars {
    private static final int MARGIN = 6;
    private static final int GAP = 12;
    private static final int BAR_HEIGHT = 28;
    private static final int TEXT_HEIGHT = 22;
    private static final Color SELECTED = new Color(0xE0, 0x3C, 0x3C);

    private final Canvas canvas;
    private Footprint footprint = new Footprint(List.of(), List.of(), 0);
    private Cpu cpu;
    private Optional<Footprint.Part> selected = Optional.empty();

    MemoryBars(Composite parent) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        GridDataFactory.fillDefaults()
                .hint(SWT.DEFAULT, BAR_HEIGHT + 2 * TEXT_HEIGHT + MARGIN)
                .applyTo(canvas);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(
                SWT.MouseMove,
                event -> canvas.setToolTipText(describe(event.x, event.y).orElse(null)));
    }

    static String nameOf(MemoryMap.Use use) {
        return use.name().toLowerCase(Locale.ROOT);
    }

    private static Color colourOf(MemoryMap.Use use) {
        return switch (use) {
            case CODE -> new Color(0x4C, 0x86, 0xD9);
            case DATA -> new Color(0xE0, 0xA8, 0x30);
            case VARIABLES -> new Color(0x4C, 0x9F, 0x50);
        };
    }

    void show(Footprint program, Cpu itsCpu) {
        footprint = program;
        cpu = itsCpu;
        select(Optional.empty());
    }

    void select(Optional<Footprint.Part> part) {
        selected = part;
        canvas.redraw();
    }

    private Stream<MemoryMap.Item> items() {
        return footprint.parts().stream().flatMap(part -> part.items().stream());
    }

    private Optional<String> describe(int x, int y) {
        return items().filter(item -> boundsOf(item).contains(x, y))
                .max(Comparator.comparingInt(MemoryMap.Item::size))
                .map(item -> LegacyActionTools.escapeMnemonics(item.name()) + ": " + Figures.count(item.size())
                        + " bytes at " + cpu.address(item.address()));
    }

    private void paint(GC gc) {
        Color free = MachineView.tint(canvas, canvas.getForeground().getRGB(), 15);
        for (Region region : footprint.regions()) {
            Rectangle bar = boundsOf(region);
            gc.setBackground(free);
            gc.fillRectangle(bar);
            String last = cpu.address(region.end() - 1);
            gc.drawString(cpu.address(region.start()), bar.x, 0, true);
            gc.drawString(last, bar.x + bar.width - gc.stringExtent(last).x, 0, true);
        }
        items().forEach(item -> {
            gc.setBackground(colourOf(item.use()));
            gc.fillRectangle(boundsOf(item));
        });
        gc.setBackground(SELECTED);
        selected.ifPresent(part -> part.items().forEach(item -> gc.fillRectangle(boundsOf(item))));
        int x = MARGIN;
        for (MemoryMap.Use use : MemoryMap.Use.values()) {
            x = paintKey(gc, x, colourOf(use), nameOf(use), footprint.bytesOf(use));
        }
        paintKey(gc, x, free, "free", footprint.free());
    }

    /** Returns where the next one goes. */
    private static int paintKey(GC gc, int x, Color colour, String name, int bytes) {
        String words = name + " " + Figures.count(bytes);
        Point size = gc.stringExtent(words);
        int y = TEXT_HEIGHT + BAR_HEIGHT + MARGIN;
        gc.setBackground(colour);
        gc.fillRectangle(x, y + (size.y - GAP) / 2, GAP, GAP);
        gc.drawString(words, x + GAP + MARGIN, y, true);
        return x + size.x + 3 * GAP;
    }

    private Rectangle boundsOf(MemoryMap.Item item) {
        return boundsOf(new Region(item.address(), item.address() + item.size()));
    }

    /** @param span within one of the regions */
    private Rectangle boundsOf(Region span) {
        List<Region> regions = footprint.regions();
        List<Region> before = regions.stream()
                .takeWhile(region -> !region.contains(span.start()))
                .toList();
        int offset = before.stream().mapToInt(Region::size).sum()
                + span.start()
                - regions.get(before.size()).start();
        int room = canvas.getClientArea().width - 2 * MARGIN - GAP * (regions.size() - 1);
        int left = offset * room / footprint.capacity();
        int right = (offset + span.size()) * room / footprint.capacity();
        return new Rectangle(MARGIN + GAP * before.size() + left, TEXT_HEIGHT, Math.max(right - left, 1), BAR_HEIGHT);
    }
}
