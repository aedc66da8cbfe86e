package org.sandtable.ui.editors.game;

import org.eclipse.swt.widgets.Composite;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.GraphicalEditor;

/** The editor of a {@code .game} file. */
public final class GameEditor extends GraphicalEditor {
    public GameEditor() {
        super("Scenario");
    }

    @Override
    protected Design createDesign(Composite parent) {
        return new GamePage(parent, this);
    }
}
