package org.sandtable.ui.help;

import java.util.List;
import org.commonmark.node.Node;

/**
 * A line of the styled text, which wraps it to the width of the view.
 *
 * @param source the heading, paragraph, row or block of code that it is from
 * @param tabs the tab stops, in pixels from the margin; what wraps goes on at the first
 */
record Line(Node source, List<Span> spans, List<Integer> tabs, Shade shade) {
    /** How far a line's background goes from the page's colour towards that of the text. */
    enum Shade {
        NONE(0),
        LIGHT(5),
        STRONG(13);

        final int percent;

        Shade(int percent) {
            this.percent = percent;
        }
    }
}
