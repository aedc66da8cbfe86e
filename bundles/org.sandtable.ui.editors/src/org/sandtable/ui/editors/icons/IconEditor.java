package org.sandtable.ui.editors.icons;

import org.eclipse.swt.widgets.Composite;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.GraphicalEditor;

/** The editor of {@code .icons} files. */
public final class IconEditor extends GraphicalEditor {
    public IconEditor() {
        super("Icons");
    }

    @Override
    protected Design createDesign(Composite parent) {
        return new IconPage(parent, this);
    }
}
