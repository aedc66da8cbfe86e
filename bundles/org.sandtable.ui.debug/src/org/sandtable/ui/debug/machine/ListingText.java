package org.sandtable.ui.debug.machine;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.themes.ColorUtil;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.debug.machine.Listing;

/** A listing as text that can be copied, with an arrow at the next instruction. A double click leads to the source. */
final class ListingText {
    private static final String ARROW = "\u25B6";
    private static final RGB NEXT = new RGB(0x5F, 0xB0, 0x3C);
    private static final RGB SOURCE = new RGB(0x4C, 0x86, 0xD9);
    private static final RGB LOOKED_FOR = new RGB(0xE0, 0xA8, 0x30);
    private static final int INSTRUCTION_COLUMN = 25;
    private static final int NAMES_COLUMN = 58;
    private static final int LINES_OF_CONTEXT = 3;

    private final StyledText text;
    private Listing listing = new Listing("", List.of());
    private int nextLine;
    private int focusLine;

    ListingText(Composite parent, Consumer<Position> opener) {
        text = new StyledText(parent, SWT.READ_ONLY | SWT.FULL_SELECTION | SWT.H_SCROLL | SWT.V_SCROLL);
        text.setFont(JFaceResources.getTextFont());
        text.setLeftMargin(6);
        text.setData("org.eclipse.e4.ui.css.id", "disassembly"); // for css/dark.css

        text.addLineBackgroundListener(
                event -> event.lineBackground = backgroundOf(text.getLineAtOffset(event.lineOffset)));
        text.addLineStyleListener(event -> event.styles = stylesOf(event.lineOffset, event.lineText.length()));
        Runnable open = () ->
                listing.positionOf(text.getLineAtOffset(text.getCaretOffset())).ifPresent(opener);
        text.addListener(SWT.MouseDoubleClick, event -> open.run());
        text.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                open.run();
            }
        });
    }

    Control control() {
        return text;
    }

    /** @param focus the address to bring into view */
    void show(Listing code, Cpu cpu, int next, int focus) {
        boolean sameCode = code.title().equals(listing.title());
        int top = text.getTopIndex();
        listing = code;
        nextLine = code.indexOf(next).orElse(-1);
        focusLine = code.indexOf(focus).orElse(0);
        text.setText(IntStream.range(0, code.lines().size())
                .mapToObj(index -> wordsOf(index, cpu))
                .collect(Collectors.joining("\n")));
        text.setCaretOffset(text.getOffsetAtLine(focusLine));
        int rows = text.getClientArea().height / text.getLineHeight();
        boolean inView = sameCode && focusLine >= top + 1 && focusLine < top + rows - LINES_OF_CONTEXT;
        text.setTopIndex(inView ? top : focusLine - Math.max(rows / 3, LINES_OF_CONTEXT));
    }

    private String wordsOf(int index, Cpu cpu) {
        Listing.Line line = listing.lines().get(index);
        if (line instanceof Listing.Source source) {
            return padded(source.position().brief(), INSTRUCTION_COLUMN) + source.text();
        }
        var code = (Listing.Code) line;
        String place = (index == nextLine ? ARROW : " ") + " "
                + cpu.address(code.instruction().address()) + "  " + code.bytes();
        return (padded(padded(place, INSTRUCTION_COLUMN) + "    " + code.instruction(), NAMES_COLUMN) + code.names())
                .stripTrailing();
    }

    private static String padded(String words, int width) {
        return words + " ".repeat(Math.max(1, width - words.length()));
    }

    private Color backgroundOf(int index) {
        if (index == nextLine || index == focusLine) {
            return MachineView.tint(text, index == nextLine ? NEXT : LOOKED_FOR, 35);
        }
        return isSource(index) ? MachineView.tint(text, SOURCE, 12) : null;
    }

    private StyleRange[] stylesOf(int offset, int length) {
        Color quiet = MachineView.tint(text, text.getForeground().getRGB(), 78);
        var names = new Color(ColorUtil.blend(SOURCE, text.getForeground().getRGB(), 60));
        int left = Math.min(length, INSTRUCTION_COLUMN);
        if (isSource(text.getLineAtOffset(offset))) {
            return new StyleRange[] {new StyleRange(offset, length, null, null, SWT.BOLD)};
        }
        return new StyleRange[] {
            new StyleRange(offset + 1, Math.max(left - 1, 0), quiet, null),
            new StyleRange(offset + Math.min(length, NAMES_COLUMN), Math.max(length - NAMES_COLUMN, 0), names, null)
        };
    }

    private boolean isSource(int index) {
        return index < listing.lines().size() && listing.lines().get(index) instanceof Listing.Source;
    }
}
