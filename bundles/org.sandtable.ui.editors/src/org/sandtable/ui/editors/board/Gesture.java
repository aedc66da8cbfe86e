package org.sandtable.ui.editors.board;

import org.sandtable.model.Square;

/** One press, drag and release, by mouse or keyboard. Until it finishes it changes nothing, and paints a preview. */
public interface Gesture extends Layer {
    /** Called for the first square too. */
    void dragTo(Square square);

    /** @param onGrid false if the mouse was let go beyond the edge */
    void finish(boolean onGrid);
}
