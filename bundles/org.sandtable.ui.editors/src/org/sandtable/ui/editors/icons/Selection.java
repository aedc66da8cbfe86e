package org.sandtable.ui.editors.icons;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.GC;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.scenario.art.Clipping;
import org.sandtable.scenario.art.Patch;
import org.sandtable.scenario.art.Transform;
import org.sandtable.ui.editors.board.Gesture;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.Tool;

/** The tool that frames and drags a part of the art, and what can be done to that part, or else to the whole. */
final class Selection implements Tool {
    /** A piece that was pasted or dragged remembers what it covers, so that dragging it on leaves no hole. */
    private record Lifted(Bitmap under, Bitmap piece, Patch place) {
        Bitmap result() {
            return place.cover(under, piece);
        }

        Lifted moved(int across, int down) {
            return new Lifted(under, piece, place.moved(across, down));
        }
    }

    private final Easel easel;
    private Optional<Patch> frame = Optional.empty();
    private Optional<Lifted> lifted = Optional.empty();

    Selection(Easel easel) {
        this.easel = easel;
        easel.canvas().addLayer((gc, grid) -> frame.ifPresent(patch -> Magnified.outline(gc, grid, patch)));
    }

    void drop() {
        select(Optional.empty());
    }

    void selectAll() {
        select(Optional.of(Patch.allOf(easel.art())));
    }

    /** Call when the art has changed: an undo may have made it smaller than the frame. */
    void check() {
        if (!patch().equals(patch().within(easel.art()))) {
            drop();
        }
    }

    private void select(Optional<Patch> patch) {
        frame = patch;
        lifted = Optional.empty();
        easel.canvas().redraw();
    }

    private Patch patch() {
        return frame.orElse(Patch.allOf(easel.art()));
    }

    /** @return false if it is a rotation, and what is selected is not square */
    boolean transform(Transform transform) {
        boolean suits = transform.suits(patch());
        if (suits) {
            easel.change(transform.label(), transform.apply(easel.art(), patch()));
        }
        return suits;
    }

    void erase(String label) {
        easel.change(label, patch().erase(easel.art()));
    }

    void copy() {
        String text = Clipping.write(patch().cutFrom(easel.art()), easel.colours());
        var clipboard = new Clipboard(easel.canvas().getDisplay());
        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
    }

    /** Empty if the clipboard holds no pixels. */
    Optional<Bitmap> clipping() {
        var clipboard = new Clipboard(easel.canvas().getDisplay());
        var text = (String) clipboard.getContents(TextTransfer.getInstance());
        clipboard.dispose();
        return Optional.ofNullable(text).flatMap(rows -> Clipping.read(rows, easel.colours()));
    }

    /** Pastes at the frame, or else at the cursor, but as far as possible on the art. */
    void paste(Bitmap piece) {
        Bitmap art = easel.art();
        Square cursor = easel.canvas().cursor();
        int x = Math.min(frame.map(Patch::x).orElse(cursor.column() - 1), art.width() - piece.width());
        int y = Math.min(frame.map(Patch::y).orElse(cursor.row() - 1), art.height() - piece.height());
        lay("Paste", new Lifted(art, piece, new Patch(Math.max(0, x), Math.max(0, y), piece.width(), piece.height())));
    }

    private void lay(String label, Lifted laid) {
        easel.change(label, laid.result());
        select(Optional.of(laid.place().within(easel.art())));
        lifted = Optional.of(laid);
    }

    @Override
    public Optional<Gesture> press(Press press) {
        Square start = press.square();
        if (press.button() != 1) {
            easel.pick(start);
            return Optional.empty();
        }
        if (frame.filter(patch -> patch.contains(start.column() - 1, start.row() - 1))
                .isEmpty()) {
            return Optional.of(new Framing(start));
        }
        Bitmap art = easel.art();
        boolean copying = (press.modifiers() & SWT.MOD1) != 0;
        Lifted held = lifted.filter(old -> !copying && old.result().equals(art))
                .orElseGet(() -> new Lifted(copying ? art : patch().erase(art), patch().cutFrom(art), patch()));
        return Optional.of(new Dragging(start, held));
    }

    private final class Framing implements Gesture {
        private final Square start;
        private Patch framed;

        Framing(Square start) {
            this.start = start;
        }

        @Override
        public void dragTo(Square end) {
            framed = new Patch(
                    Math.min(start.column(), end.column()) - 1,
                    Math.min(start.row(), end.row()) - 1,
                    Math.abs(start.column() - end.column()) + 1,
                    Math.abs(start.row() - end.row()) + 1);
        }

        @Override
        public void paint(GC gc, Grid grid) {
            easel.paint(gc, grid, easel.art());
            Magnified.outline(gc, grid, framed);
        }

        /** A mere click selects nothing. */
        @Override
        public void finish(boolean onGrid) {
            select(Optional.of(framed).filter(patch -> patch.width() * patch.height() > 1));
        }
    }

    private final class Dragging implements Gesture {
        private final Square start;
        private final Lifted held;
        private Lifted moved;

        Dragging(Square start, Lifted held) {
            this.start = start;
            this.held = held;
        }

        @Override
        public void dragTo(Square end) {
            moved = held.moved(end.column() - start.column(), end.row() - start.row());
        }

        @Override
        public void paint(GC gc, Grid grid) {
            easel.paint(gc, grid, moved.result());
            Magnified.outline(gc, grid, moved.place().within(easel.art()));
        }

        @Override
        public void finish(boolean onGrid) {
            lay("Move Pixels", moved);
        }
    }
}
