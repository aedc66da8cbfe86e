package org.sandtable.ui.editors.board;

import java.util.List;
import org.eclipse.swt.graphics.GC;
import org.sandtable.model.Square;
import org.sandtable.scenario.edit.Shapes;

/** What the {@link DrawingTool}s draw on, with whichever ink is chosen. */
public interface Surface {
    /** Whether a flood fill spreads from the one to the other. */
    boolean alike(Square one, Square other);

    /** Makes a square's ink the chosen one. */
    void pick(Square square);

    /** Shows what {@link #draw} would make of these squares. */
    void preview(GC gc, Grid grid, DrawingTool tool, List<Square> squares);

    /** @param squares for a pencil or a line, in the order drawn, and so perhaps some twice */
    void draw(DrawingTool tool, List<Square> squares);

    default List<Square> line(Square from, Square to) {
        return Shapes.line(from, to);
    }
}
