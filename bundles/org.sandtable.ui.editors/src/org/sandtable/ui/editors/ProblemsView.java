package org.sandtable.ui.editors;

import org.eclipse.ui.views.markers.MarkerSupportView;

/** The platform's list of problems, without the collapsed groups that would hide a beginner's first error. */
public final class ProblemsView extends MarkerSupportView {
    public static final String ID = "org.sandtable.ui.editors.problems";

    public ProblemsView() {
        super(ID);
    }
}
