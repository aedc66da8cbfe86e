package org.sandtable.ui.editors.forces;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.GraphicalEditor;

/** Edits a {@code .forces} file. */
public final class ForcesEditor extends GraphicalEditor {
    public ForcesEditor() {
        super("Forces");
    }

    @Override
    protected Design createDesign(Composite parent) {
        return new ForcesPage(parent, this);
    }

    @Override
    protected Optional<String> misfit(Scenario scenario) {
        return scenario instanceof WargameScenario ? Optional.empty() : Optional.of("Only a wargame has forces.");
    }
}
