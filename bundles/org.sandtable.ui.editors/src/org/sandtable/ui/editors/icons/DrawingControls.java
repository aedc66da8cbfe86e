package org.sandtable.ui.editors.icons;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.sandtable.model.view.Bitmap;
import org.sandtable.scenario.art.Transform;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.board.DrawingTool;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Tool;
import org.sandtable.ui.editors.graphical.Editing;

/** The buttons and keys that work on pixels. U, D, C, E and N are as in the wargame's manual. */
final class DrawingControls {
    private final Editing editing;
    private final Easel easel;
    private final GridCanvas canvas;
    private final Selection selection;
    private final Swatches inks;
    private final Map<Integer, Runnable> keys = new HashMap<>();
    private final List<IAction> tools = new ArrayList<>();
    private IAction selectTool;
    private boolean penWasDown;

    DrawingControls(Editing editing, Easel easel, Selection selection, Swatches inks, Control sheet) {
        this.editing = editing;
        this.easel = easel;
        this.selection = selection;
        this.inks = inks;
        canvas = easel.canvas();
        bindManualsKeys(sheet);
        canvas.addListener(SWT.KeyDown, this::key);
        for (Control control : List.of(canvas, sheet, inks)) {
            editing.handle(IWorkbenchCommandConstants.EDIT_COPY, control, selection::copy);
            editing.handle(IWorkbenchCommandConstants.EDIT_CUT, control, this::cut);
            editing.handle(IWorkbenchCommandConstants.EDIT_PASTE, control, this::paste);
        }
        editing.handle(IWorkbenchCommandConstants.EDIT_DELETE, canvas, () -> selection.erase("Erase"));
        editing.handle(IWorkbenchCommandConstants.EDIT_SELECT_ALL, canvas, () -> {
            selectTool.run();
            selection.selectAll();
        });
    }

    private void bindManualsKeys(Control sheet) {
        keys.put((int) 'u', canvas::penUp);
        keys.put((int) 'd', canvas::penDown);
        keys.put((int) 'e', sheet::setFocus);
        keys.put((int) 'n', () -> {
            canvas.penUp();
            selection.erase("Erase");
        });
        keys.put((int) 'c', () -> {
            penWasDown = canvas.isPenDown();
            inks.setFocus();
        });
        inks.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                canvas.setFocus();
                if (penWasDown) {
                    canvas.penDown();
                }
                penWasDown = false;
            }
        });
        inks.addListener(SWT.MouseUp, event -> canvas.setFocus());
        for (int digit = 0; digit <= 9; digit++) {
            int ink = digit;
            keys.put('0' + digit, () -> changeInk(ink));
        }
        keys.put((int) ',', () -> changeInk(inks.current() - 1));
        keys.put((int) '.', () -> changeInk(inks.current() + 1));
        keys.put((int) SWT.ESC, selection::drop);
    }

    /** What the pen has drawn so far keeps its colour. */
    private void changeInk(int ink) {
        boolean drawing = canvas.isPenDown();
        canvas.penUp();
        inks.setCurrent(Math.floorMod(ink, Bitmap.COLOURS));
        if (drawing) {
            canvas.penDown();
        }
    }

    /** Keys go by the character typed, whatever the keyboard's layout; arrows go with their modifiers. */
    private void key(Event event) {
        int modifiers = event.stateMask & SWT.MODIFIER_MASK;
        Runnable effect = keys.get(
                event.character == 0 ? modifiers | event.keyCode : (int) Character.toLowerCase(event.character));
        if (effect != null && (modifiers & ~SWT.SHIFT) == 0) {
            event.doit = false;
            effect.run();
        }
    }

    void fill(IContributionManager bar) {
        for (DrawingTool tool : DrawingTool.values()) {
            bar.add(toolAction(tool.label(), tool.icon(), keyOf(tool), tool.on(canvas, easel)));
        }
        selectTool = toolAction("Select", "select-pixels", 's', selection);
        bar.add(selectTool);
        tools.get(0).run();
        bar.add(new Separator());
        for (Transform transform : Transform.values()) {
            bar.add(transformAction(transform));
        }
        bar.add(new Separator());
        canvas.addZoomActions(bar);
    }

    private static char keyOf(DrawingTool tool) {
        return switch (tool) {
            case PENCIL -> 'p';
            case LINE -> 'l';
            case RECTANGLE -> 'r';
            case FILLED_RECTANGLE -> 'b';
            case FILL -> 'f';
            case PICKER -> 'i';
        };
    }

    private IAction toolAction(String label, String icon, char key, Tool tool) {
        int index = tools.size();
        Runnable take = () -> {
            canvas.penUp();
            tools.forEach(each -> each.setChecked(each == tools.get(index)));
            canvas.setTool(tool);
            if (tool != selection) {
                selection.drop();
            }
        };
        tools.add(Actions.EDITORS.toggle(label + " (" + Character.toUpperCase(key) + ")", icon, checked -> take.run()));
        keys.put((int) key, take);
        return tools.get(index);
    }

    private IAction transformAction(Transform transform) {
        int key =
                switch (transform) {
                    case FLIP_LEFT_RIGHT -> 'h';
                    case FLIP_TOP_BOTTOM -> 'v';
                    case ROTATE_LEFT -> 'q';
                    case ROTATE_RIGHT -> 'w';
                    case SHIFT_LEFT -> SWT.SHIFT | SWT.ARROW_LEFT;
                    case SHIFT_RIGHT -> SWT.SHIFT | SWT.ARROW_RIGHT;
                    case SHIFT_UP -> SWT.SHIFT | SWT.ARROW_UP;
                    case SHIFT_DOWN -> SWT.SHIFT | SWT.ARROW_DOWN;
                };
        Runnable effect = () -> {
            canvas.penUp();
            if (!selection.transform(transform)) {
                editing.status("Only a square can be rotated. Select one first.");
            }
        };
        keys.put(key, effect);
        return Actions.EDITORS.button(
                transform.label() + " (" + Action.convertAccelerator(key) + ")",
                transform.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                effect);
    }

    private void cut() {
        selection.copy();
        selection.erase("Cut");
    }

    private void paste() {
        selection
                .clipping()
                .ifPresentOrElse(
                        piece -> {
                            canvas.penUp();
                            boolean whole = piece.width() == easel.art().width()
                                    && piece.height() == easel.art().height();
                            selection.paste(piece);
                            if (whole) {
                                selection.drop();
                            } else {
                                selectTool.run();
                            }
                        },
                        () -> editing.status("The clipboard holds no pixels."));
    }
}
