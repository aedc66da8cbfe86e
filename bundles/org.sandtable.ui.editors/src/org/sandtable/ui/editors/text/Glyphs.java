package org.sandtable.ui.editors.text;

import java.util.Locale;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.sandtable.scenario.assist.Category;
import org.sandtable.ui.editors.Actions;

/** The small pictures and the two-tone labels of proposals, fixes and outlines. */
final class Glyphs {
    private Glyphs() {}

    /** Call on the UI thread. The workbench disposes of it. */
    static Image of(Category category) {
        return named(category.name().toLowerCase(Locale.ROOT));
    }

    static Image fix() {
        return named("fix");
    }

    private static Image named(String name) {
        return JFaceResources.getResources().get(Actions.EDITORS.icon("text/" + name));
    }

    static StyledString label(String name, String detail) {
        String gap = detail.matches("[(: ].+|") ? "" : "  ";
        return new StyledString(name).append(gap + detail, StyledString.QUALIFIER_STYLER);
    }
}
