package org.sandtable.ui.editors.map;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.GraphicalEditor;

/** Edits a {@code .map} file. */
public final class MapEditor extends GraphicalEditor {
    public MapEditor() {
        super("Map");
    }

    @Override
    protected Design createDesign(Composite parent) {
        return new MapPage(parent, this);
    }

    @Override
    protected Optional<String> misfit(Scenario scenario) {
        return scenario instanceof WargameScenario ? Optional.empty() : Optional.of("Only a wargame has a map.");
    }
}
