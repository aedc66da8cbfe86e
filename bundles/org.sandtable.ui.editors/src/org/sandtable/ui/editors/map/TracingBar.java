package org.sandtable.ui.editors.map;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.map.Tracing.Measure;
import org.sandtable.ui.editors.widgets.Controls;
import org.sandtable.ui.editors.widgets.FileChooser;

/** Chooses and places a picture to trace over. Nothing here changes the scenario. */
final class TracingBar {
    private final GridCanvas canvas;
    private final Tracing tracing;
    private final TracedPicture picture;
    private final IAction toggle = Actions.EDITORS.toggle("Trace a Picture", "trace", this::switchTo);
    private final Composite bar;
    private final Text path;
    private final Label complaint;
    private final Button dragging;
    private final Map<Measure, Spinner> spinners = new EnumMap<>(Measure.class);

    /** Where a drag began, and the two measures that it changes as they were then. */
    private record Drag(Point start, Measure across, int startAcross, Measure down, int startDown) {}

    private Drag drag;

    TracingBar(Composite parent, GridCanvas canvas, Supplier<IFile> map) {
        this.canvas = canvas;
        tracing = new Tracing(map);
        picture = new TracedPicture(canvas);
        bar = new Composite(parent, SWT.NONE);
        bar.moveAbove(canvas);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(bar);
        RowLayoutFactory.swtDefaults().center(true).spacing(6).applyTo(bar);

        path = new Text(bar, SWT.BORDER);
        path.setMessage("A PNG, JPEG, GIF or BMP file");
        path.setText(tracing.picture());
        path.setLayoutData(new RowData(200, SWT.DEFAULT));
        path.addListener(SWT.DefaultSelection, event -> open(path.getText().strip()));
        WidgetFactory.button(SWT.PUSH)
                .text("Browse...")
                .onSelect(event -> browse())
                .create(bar);
        dragging = WidgetFactory.button(SWT.TOGGLE)
                .text("Place")
                .tooltip("Drag to move the picture; drag with the right button to stretch it")
                .create(bar);
        Stream.of(Measure.values()).forEach(this::addSpinner);
        complaint = new Label(bar, SWT.NONE);

        canvas.addListener(SWT.MouseDown, this::startDrag);
        canvas.addListener(SWT.MouseMove, this::continueDrag);
        canvas.addListener(SWT.MouseUp, event -> drag = null);
        toggle.setChecked(tracing.isShown());
        reveal(tracing.isShown());
    }

    private void addSpinner(Measure measure) {
        var pair = new Composite(bar, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(pair);
        new Label(pair, SWT.NONE).setText(measure.label);
        var spinner = new Spinner(pair, SWT.BORDER);
        boolean percent = measure == Measure.OPACITY;
        spinner.setValues(tracing.get(measure), measure.least, measure.most, percent ? 0 : 2, 5, percent ? 25 : 100);
        spinner.setToolTipText(percent ? "In per cent" : "In squares");
        spinner.addListener(SWT.Modify, event -> {
            tracing.set(measure, spinner.getSelection());
            canvas.redrawBackdrop();
        });
        spinners.put(measure, spinner);
    }

    IAction toggle() {
        return toggle;
    }

    /** Whether the mouse now works on the picture, and not on the map. */
    boolean isPlacing() {
        return toggle.isChecked() && dragging.getSelection();
    }

    Layer layer() {
        Layer layer = (gc, grid) -> {
            var place = new Rectangle(
                    grid.left() + points(Measure.LEFT),
                    grid.top() + points(Measure.TOP),
                    points(Measure.WIDTH),
                    points(Measure.HEIGHT));
            gc.setAlpha(value(Measure.OPACITY) * 255 / Measure.OPACITY.most);
            picture.draw(gc, place, grid.bounds().intersection(canvas.getClientArea()));
        };
        return layer.when(toggle::isChecked);
    }

    private int value(Measure measure) {
        return spinners.get(measure).getSelection();
    }

    private int points(Measure measure) {
        return value(measure) * canvas.grid().cell() / Tracing.SQUARE;
    }

    private void switchTo(boolean shown) {
        tracing.setShown(shown);
        reveal(shown);
    }

    private void reveal(boolean shown) {
        Controls.include(bar, shown);
        if (shown) {
            load();
        }
    }

    private void browse() {
        new FileChooser(bar.getShell(), "A Picture to Trace")
                .toOpen("Pictures", ".png", ".jpg", ".jpeg", ".gif", ".bmp")
                .map(Path::toString)
                .ifPresent(this::open);
    }

    private void open(String file) {
        path.setText(file);
        tracing.setPicture(file);
        load();
    }

    private void load() {
        String file = tracing.picture();
        complaint.setText(picture.load(file) || file.isEmpty() ? "" : "That file is missing, or is not a picture.");
        bar.requestLayout();
        canvas.redrawBackdrop();
    }

    private void startDrag(Event event) {
        if (isPlacing() && event.button != 2) {
            Measure across = event.button == 1 ? Measure.LEFT : Measure.WIDTH;
            Measure down = event.button == 1 ? Measure.TOP : Measure.HEIGHT;
            drag = new Drag(new Point(event.x, event.y), across, value(across), down, value(down));
        }
    }

    private void continueDrag(Event event) {
        if (drag != null) {
            shift(drag.across(), drag.startAcross(), event.x - drag.start().x);
            shift(drag.down(), drag.startDown(), event.y - drag.start().y);
        }
    }

    private void shift(Measure measure, int from, int points) {
        Spinner spinner = spinners.get(measure);
        spinner.setSelection(from + points * Tracing.SQUARE / canvas.grid().cell());
        spinner.notifyListeners(SWT.Modify, null);
    }
}
