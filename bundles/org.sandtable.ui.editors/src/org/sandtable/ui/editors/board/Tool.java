package org.sandtable.ui.editors.board;

import java.util.Optional;
import org.sandtable.model.Square;

/** What a press on a {@link GridCanvas} does. */
@FunctionalInterface
public interface Tool {
    /**
     * @param button 1 for the left one and for the keyboard, 3 for the right
     * @param modifiers as in {@code stateMask}
     */
    record Press(Square square, int button, int modifiers) {}

    /** Empty if the press is all there is to it. */
    Optional<Gesture> press(Press press);
}
