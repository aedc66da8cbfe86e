package org.sandtable.ui.editors.icons;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.art.Colours;
import org.sandtable.scenario.edit.ArtEdits;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.ui.editors.widgets.Controls;

/** A scenario's sixteen colours, one of them chosen. A wargame's can be changed; the TI's are fixed. */
public final class PaletteStrip extends Composite {
    private final Swatches swatches;
    private final Button change;
    private final Consumer<Edit> apply;
    private Scenario scenario;

    /** @param columns 16 for one row, 8 for two */
    public PaletteStrip(Composite parent, int columns, Consumer<Edit> apply) {
        super(parent, SWT.NONE);
        this.apply = apply;
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(this);
        swatches = new Swatches(this, columns, 26);
        swatches.addListener(SWT.MouseDoubleClick, event -> changeColour());
        change = WidgetFactory.button(SWT.PUSH)
                .text("Change Colour...")
                .tooltip("Choose this colour from the 64 that the CoCo 3 has")
                .layoutData(GridDataFactory.swtDefaults().create())
                .onSelect(event -> changeColour())
                .create(this);
    }

    public void show(Scenario shown) {
        Colours colours = Colours.of(shown);
        if (scenario == null) {
            swatches.setCurrent(colours.nearest(0x000000));
        }
        scenario = shown;
        swatches.show(IntStream.range(0, Bitmap.COLOURS)
                .mapToObj(ink -> new Swatches.Swatch(colours.rgb(ink), "%X".formatted(ink), colours.name(ink)))
                .toList());
        Controls.include(
                change,
                shown instanceof WargameScenario wargame && wargame.palette().size() == Bitmap.COLOURS);
    }

    Swatches swatches() {
        return swatches;
    }

    private void changeColour() {
        if (change.getVisible() && scenario instanceof WargameScenario wargame) {
            int ink = swatches.current();
            new ColourChooser(getShell(), wargame.palette(), ink)
                    .ask()
                    .ifPresent(colour -> apply.accept(ArtEdits.setColour((WargameScenario) scenario, ink, colour)));
        }
    }
}
