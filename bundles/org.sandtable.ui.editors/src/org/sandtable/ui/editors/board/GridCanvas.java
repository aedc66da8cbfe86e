package org.sandtable.ui.editors.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.sandtable.model.Square;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.widgets.Pen;

/**
 * A zoomable grid of layers. The mouse and the keyboard make the same gestures: the arrows move a cursor, Space puts
 * the pen down and lifts it, Enter is a click, and Esc gives up.
 */
public final class GridCanvas extends Canvas {
    private static final int RULER_WIDTH = 20;
    private static final int MIDDLE_BUTTON = 2;
    private static final Color PEN_DOWN = new Color(255, 208, 0);

    private final Viewport viewport = new Viewport(this);
    private final Backdrop backdrop = new Backdrop(this);
    private final List<Layer> layers = new ArrayList<>();
    private final List<Consumer<Optional<Square>>> pointListeners = new ArrayList<>();
    private Tool tool = press -> Optional.empty();
    private Gesture gesture;
    private Square cursor = new Square(1, 1);
    private Optional<Square> pointed = Optional.empty();
    private boolean byKeyboard;
    private boolean showsCoordinates;
    private boolean hasBackdrop;
    private Point panning;

    public GridCanvas(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
        Layer coordinates = this::paintCoordinates;
        backdrop.add(coordinates.when(() -> showsCoordinates));
        layers.add(backdrop.when(() -> showsCoordinates || hasBackdrop));
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseDown, this::mouseDown);
        addListener(SWT.MouseMove, this::mouseMoved);
        addListener(SWT.MouseUp, this::mouseUp);
        addListener(SWT.MouseExit, event -> point(Optional.empty()));
        addListener(SWT.MouseWheel, this::wheel);
        addListener(SWT.KeyDown, this::key);
        addListener(SWT.FocusOut, event -> finish(true));
        addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    }

    /** @param grain a square's size is a multiple of this, so that the pixels of an icon in it come out equal */
    public void setGrid(int columns, int rows, int grain) {
        viewport.setGrid(columns, rows, grain);
        cursor = new Square(Math.min(cursor.column(), columns), Math.min(cursor.row(), rows));
        redraw();
    }

    public Grid grid() {
        return viewport.grid();
    }

    /** A layer below the others that is not painted again until the view moves, or {@link #redrawBackdrop}. */
    public void addBackdrop(Layer layer) {
        hasBackdrop = true;
        backdrop.add(layer);
    }

    public void redrawBackdrop() {
        backdrop.forget();
        redraw();
    }

    public void addLayer(Layer layer) {
        layers.add(layer);
    }

    public void setTool(Tool newTool) {
        gesture = null;
        tool = newTool;
        redraw();
    }

    public void showCoordinates(boolean shown) {
        showsCoordinates = shown;
        backdrop.forget();
        viewport.setRulerWidth(shown ? RULER_WIDTH : 0);
    }

    /** The listener hears of the square under the mouse, or under the cursor when that moves. */
    public void onPoint(Consumer<Optional<Square>> listener) {
        pointListeners.add(listener);
    }

    public Optional<Square> pointed() {
        return pointed;
    }

    /** Where the keyboard works, which is where the last gesture ended. */
    public Square cursor() {
        return cursor;
    }

    /** Moves the cursor as an arrow key does, dragging any gesture along. */
    public void moveCursor(Square square) {
        if (grid().contains(square)) {
            byKeyboard = true;
            dragTo(square);
            viewport.reveal(square);
            point(Optional.of(square));
        }
    }

    public boolean isPenDown() {
        return gesture != null;
    }

    public void penDown() {
        if (gesture == null) {
            byKeyboard = true;
            press(new Tool.Press(cursor, 1, SWT.NONE));
        }
    }

    public void penUp() {
        finish(true);
    }

    public void addZoomActions(IContributionManager bar) {
        bar.add(Actions.EDITORS.button("Zoom In (+)", "zoom-in", () -> viewport.zoom(1, cursor)));
        bar.add(Actions.EDITORS.button("Zoom Out (-)", "zoom-out", () -> viewport.zoom(-1, cursor)));
        bar.add(Actions.EDITORS.button("Fit to the Window (=)", "zoom-fit", viewport::fit));
    }

    private void press(Tool.Press press) {
        cursor = press.square();
        gesture = tool.press(press).orElse(null);
        dragTo(cursor);
    }

    private void dragTo(Square square) {
        cursor = square;
        if (gesture != null) {
            gesture.dragTo(square);
        }
        redraw();
    }

    private void finish(boolean onGrid) {
        Gesture finished = gesture;
        gesture = null;
        if (finished != null) {
            finished.finish(onGrid);
        }
        redraw();
    }

    private void point(Optional<Square> square) {
        if (!square.equals(pointed)) {
            pointed = square;
            pointListeners.forEach(listener -> listener.accept(square));
        }
    }

    private void mouseDown(Event event) {
        setFocus();
        finish(true);
        byKeyboard = false;
        if (event.button == MIDDLE_BUTTON) {
            panning = new Point(event.x, event.y);
        } else {
            grid().squareAt(event.x, event.y)
                    .ifPresent(square -> press(new Tool.Press(square, event.button, event.stateMask)));
        }
    }

    private void mouseMoved(Event event) {
        if (panning != null) {
            viewport.scrollBy(panning.x - event.x, panning.y - event.y);
            panning = new Point(event.x, event.y);
        }
        Square nearest = grid().nearest(event.x, event.y);
        if (gesture != null && !byKeyboard && !nearest.equals(cursor)) {
            dragTo(nearest);
        }
        point(grid().squareAt(event.x, event.y));
    }

    private void mouseUp(Event event) {
        mouseMoved(event);
        panning = null;
        finish(grid().bounds().contains(event.x, event.y));
    }

    private void wheel(Event event) {
        if ((event.stateMask & SWT.MOD1) != 0 && event.count != 0) {
            event.doit = false;
            viewport.zoom(Integer.signum(event.count), grid().nearest(event.x, event.y));
        }
    }

    private void key(Event event) {
        // Arrows with a modifier are left to the page.
        int arrow = (event.stateMask & SWT.MODIFIER_MASK) == 0 ? event.keyCode : SWT.NONE;
        switch (event.character == 0 ? arrow : event.character) {
            case SWT.ARROW_LEFT -> moveCursor(cursor.plus(-1, 0));
            case SWT.ARROW_RIGHT -> moveCursor(cursor.plus(1, 0));
            case SWT.ARROW_UP -> moveCursor(cursor.plus(0, -1));
            case SWT.ARROW_DOWN -> moveCursor(cursor.plus(0, 1));
            case SWT.SPACE -> {
                if (isPenDown()) {
                    penUp();
                } else {
                    penDown();
                }
            }
            case SWT.CR -> {
                penDown();
                penUp();
            }
            case SWT.ESC -> setTool(tool);
            case '+' -> viewport.zoom(1, cursor);
            case '-' -> viewport.zoom(-1, cursor);
            case '=' -> viewport.fit();
            default -> {
                return;
            }
        }
        event.doit = false;
    }

    private void paint(GC gc) {
        Grid grid = grid();
        Layer.paintAll(layers, gc, grid);
        if (gesture != null) {
            Layer.paintAll(List.of(gesture), gc, grid);
        }
        if (byKeyboard && isFocusControl()) {
            grid.outline(gc, cursor, isPenDown() ? PEN_DOWN : Pen.WHITE, 3);
            grid.outline(gc, cursor, Pen.BLACK, 1);
        }
    }

    private void paintCoordinates(GC gc, Grid grid) {
        int every = (RULER_WIDTH - 1) / grid.cell() + 1;
        for (int column = 1; column <= grid.columns(); column += every) {
            drawCentred(gc, column, grid.centre(new Square(column, 1)).x, grid.top() - RULER_WIDTH / 2);
        }
        for (int row = 1; row <= grid.rows(); row += every) {
            drawCentred(gc, row, grid.left() - RULER_WIDTH / 2 - 2, grid.centre(new Square(1, row)).y);
        }
    }

    private static void drawCentred(GC gc, int number, int x, int y) {
        Pen.centred(gc, Integer.toString(number), new Point(x, y));
    }
}
