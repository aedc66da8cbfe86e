package org.sandtable.ui.debug.machine;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.sandtable.debug.machine.Sheet;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.editors.Actions;

/** What the video chip draws from, sheet by sheet. It follows a running game too. */
public final class VideoView extends MachineView {
    private static final String HINT = "Point at anything to see what it is, and its address.";
    private static final int MILLISECONDS_BETWEEN_LOOKS = 250;
    private static final int LARGEST_SCALE = 6;

    private final Runnable lookAgain = this::refreshIfInSight;
    private final List<SheetCanvas> canvases = new ArrayList<>();
    private Label legend;
    private ScrolledComposite scroller;
    private Composite shelf;
    private List<Sheet> sheets = List.of();
    private int scale = 2;

    @Override
    protected void createBody(Composite parent) {
        legend = caption(parent);
        legend.setText(HINT);
        scroller = new ScrolledComposite(parent, SWT.H_SCROLL | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(scroller);
        shelf = new Composite(scroller, SWT.NONE);
        RowLayoutFactory.swtDefaults().spacing(10).margins(3, 0).applyTo(shelf);
        scroller.setContent(shelf);
        scroller.addListener(SWT.Resize, event -> arrange());
        parent.addDisposeListener(event -> event.display.timerExec(-1, lookAgain));

        IToolBarManager tools = getViewSite().getActionBars().getToolBarManager();
        tools.add(Actions.EDITORS.button("Zoom In", "zoom-in", () -> zoomTo(Math.min(scale + 1, LARGEST_SCALE))));
        tools.add(Actions.EDITORS.button("Zoom Out", "zoom-out", () -> zoomTo(Math.max(scale - 1, 1))));
    }

    private void zoomTo(int newScale) {
        scale = newScale;
        show(sheets);
    }

    @Override
    protected void refresh(Debuggee game) {
        ask(game, Sheet::allOf, found -> {
            showBody();
            show(found);
            if (game.suspension().isEmpty()) {
                shelf.getDisplay().timerExec(MILLISECONDS_BETWEEN_LOOKS, lookAgain);
            }
        });
    }

    private void show(List<Sheet> found) {
        sheets = found;
        while (canvases.size() > sheets.size()) {
            canvases.remove(canvases.size() - 1).dispose();
        }
        while (canvases.size() < sheets.size()) {
            canvases.add(new SheetCanvas(shelf, words -> legend.setText(words.orElse(HINT))));
        }
        for (int i = 0; i < sheets.size(); i++) {
            canvases.get(i).show(sheets.get(i), scale);
        }
        arrange();
    }

    private void arrange() {
        int widest = canvases.stream().mapToInt(SheetCanvas::width).max().orElse(0);
        int room = scroller.getSize().x - scroller.getVerticalBar().getSize().x;
        shelf.setSize(shelf.computeSize(Math.max(room, widest), SWT.DEFAULT));
        shelf.layout();
    }

    @Override
    public void setFocus() {
        scroller.setFocus();
    }
}
