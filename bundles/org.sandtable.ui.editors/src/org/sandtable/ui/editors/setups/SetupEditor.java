package org.sandtable.ui.editors.setups;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.validation.StrategoChecks;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.GraphicalEditor;

/** The editor of a {@code .setups} file. */
public final class SetupEditor extends GraphicalEditor {
    public SetupEditor() {
        super("Set-ups");
    }

    @Override
    protected Design createDesign(Composite parent) {
        return new SetupPage(parent, this);
    }

    @Override
    protected Optional<String> misfit(Scenario scenario) {
        if (!(scenario instanceof StrategoScenario board)) {
            return Optional.of("Set-ups belong to Stratego, and this scenario is a wargame.");
        }
        return StrategoChecks.hasBoard(board)
                ? Optional.empty()
                : Optional.of("There is no board to set up on. Mend its size or its set-up rows in the game file.");
    }
}
