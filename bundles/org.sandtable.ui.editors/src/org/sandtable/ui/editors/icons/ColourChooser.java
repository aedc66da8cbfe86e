package org.sandtable.ui.editors.icons;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.sandtable.model.view.MachineColours;

/** Asks for one of the CoCo 3's 64 colours. Those that the palette has already carry their digit. */
final class ColourChooser extends Dialog {
    private static final int COLUMNS = 16;

    /** Four squares side by side, with more blue in each; in a square, red grows to the right and green downwards. */
    private static final List<Integer> ORDER = IntStream.range(0, 64)
            .mapToObj(index -> gun(index % 4) << 2 | gun(index / COLUMNS) << 1 | gun(index % COLUMNS / 4))
            .toList();

    private final List<Integer> palette;
    private final int pixel;
    private int chosen;

    ColourChooser(Shell parent, List<Integer> palette, int pixel) {
        super(parent);
        this.palette = palette;
        this.pixel = pixel;
        chosen = Math.max(0, ORDER.indexOf(palette.get(pixel)));
    }

    /** The two bits of a gun lie three apart. */
    private static int gun(int level) {
        return (level & 2) << 2 | level & 1;
    }

    OptionalInt ask() {
        return open() == OK ? OptionalInt.of(ORDER.get(chosen)) : OptionalInt.empty();
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Change Colour");
        var area = (Composite) super.createDialogArea(parent);
        new Label(area, SWT.NONE)
                .setText("The CoCo 3 has these 64 colours. Every pixel of colour %X, in all the art, will change."
                        .formatted(pixel));
        var swatches = new Swatches(area, COLUMNS, 36);
        swatches.show(ORDER.stream().map(this::swatchOf).toList());
        swatches.setCurrent(chosen);
        var name = new Label(area, SWT.NONE);
        name.setText(swatches.describe(chosen));
        swatches.onChoice(index -> {
            chosen = index;
            name.setText(swatches.describe(index));
            name.requestLayout();
        });
        swatches.onOpen(this::okPressed);
        swatches.setFocus();
        return area;
    }

    private Swatches.Swatch swatchOf(int colour) {
        int rgb = MachineColours.coco(colour);
        String mark = palette.contains(colour) ? "%X".formatted(palette.indexOf(colour)) : "";
        return new Swatches.Swatch(rgb, mark, "Colour %s, #%06X".formatted(colour, rgb));
    }
}
