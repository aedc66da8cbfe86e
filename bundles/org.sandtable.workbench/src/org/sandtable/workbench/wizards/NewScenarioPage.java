package org.sandtable.workbench.wizards;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.sandtable.exchange.NewScenario;
import org.sandtable.games.NewFolder;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;

/** Asks for a new scenario's title and folder, and what it starts as. */
final class NewScenarioPage extends FormPage {
    private record Start(String label, NewScenario.Original original) {}

    private final List<Start> starts = starts();
    private Path parent = ResourcesPlugin.getWorkspace().getRoot().getLocation().toPath();
    private Text title;
    private Combo start;
    private Text folder;

    NewScenarioPage() {
        super(
                "New Scenario",
                "Start from a small game that already plays, or from a copy of any scenario.",
                "new-banner");
    }

    private static List<Start> starts() {
        var starts = new ArrayList<Start>();
        starts.add(new Start(
                "A blank wargame, for the Color Computer 3", into -> ShippedScenarios.copyTemplate("wargame", into)));
        starts.add(new Start(
                "A blank Stratego, for the TI-99/4A", into -> ShippedScenarios.copyTemplate("stratego", into)));
        for (IProject own : ScenarioProjects.all()) {
            starts.add(new Start("A copy of " + own.getName(), into -> NewScenario.Original.of(Buffers.read(own))
                    .copyInto(into)));
        }
        for (String name : ShippedScenarios.names()) {
            starts.add(
                    new Start("A copy of " + name + ", as it was shipped", into -> ShippedScenarios.copy(name, into)));
        }
        return starts;
    }

    @Override
    Control createFields() {
        title = text("&Title:");
        start = choice("&Start from:", starts.stream().map(Start::label).toList());
        folder = path("F&older:", this::browse);
        title.addListener(SWT.Modify, event -> folder.setText(suggestedFolder()));
        return title;
    }

    private String suggestedFolder() {
        return parent.resolve(NewScenario.folderName(title())).toString();
    }

    private String browse() {
        parent = chooseParent(parent);
        return suggestedFolder();
    }

    String title() {
        return title.getText().strip();
    }

    NewScenario.Original original() {
        return starts.get(start.getSelectionIndex()).original();
    }

    Optional<Path> folder() {
        return pathIn(folder, parent);
    }

    @Override
    void changed() {
        if (title().isEmpty()) {
            setErrorMessage(null);
            setPageComplete(false);
        } else if (folder().filter(NewFolder::isFree).isEmpty()) {
            showFault(Optional.of("Name a folder that is new or empty."));
        } else {
            showFault(Optional.empty());
        }
    }
}
