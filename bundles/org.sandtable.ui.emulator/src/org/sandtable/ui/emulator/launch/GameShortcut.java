package org.sandtable.ui.emulator.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.ILaunchShortcut2;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.statushandlers.StatusManager;
import org.sandtable.ui.editors.ScenarioProjects;

/** Run As > Sandtable Game, and the Run button. A scenario gets a configuration the first time that it is run. */
public final class GameShortcut implements ILaunchShortcut2 {
    @Override
    public void launch(ISelection selection, String mode) {
        launch(scenarioFor(selection), mode);
    }

    @Override
    public void launch(IEditorPart editor, String mode) {
        launch(scenarioFor(editor), mode);
    }

    @Override
    public ILaunchConfiguration[] getLaunchConfigurations(ISelection selection) {
        return configurationsOf(scenarioFor(selection)).toArray(ILaunchConfiguration[]::new);
    }

    @Override
    public ILaunchConfiguration[] getLaunchConfigurations(IEditorPart editor) {
        return configurationsOf(scenarioFor(editor)).toArray(ILaunchConfiguration[]::new);
    }

    @Override
    public IResource getLaunchableResource(ISelection selection) {
        return scenarioFor(selection).orElse(null);
    }

    @Override
    public IResource getLaunchableResource(IEditorPart editor) {
        return scenarioFor(editor).orElse(null);
    }

    /** Where nothing of a scenario is selected, as in the Emulator view, Run means "again". */
    private static Optional<IProject> scenarioFor(Object element) {
        return ScenarioProjects.of(element)
                .or(() -> lastLaunch().flatMap(GameShortcut::scenarioOf))
                .or(ScenarioProjects::atHand);
    }

    private static void launch(Optional<IProject> scenario, String mode) {
        if (scenario.isEmpty()) {
            MessageDialog.openInformation(null, "Run", "Select a scenario in the Project Explorer first.");
            return;
        }
        List<ILaunchConfiguration> existing = configurationsOf(scenario);
        Optional<ILaunchConfiguration> chosen = lastLaunch()
                .filter(existing::contains)
                .or(() -> existing.stream().findFirst());
        try {
            DebugUITools.launch(chosen.isPresent() ? chosen.get() : create(scenario.get()), mode);
        } catch (CoreException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW | StatusManager.LOG);
        }
    }

    private static ILaunchConfiguration create(IProject scenario) throws CoreException {
        var configuration = type().newInstance(null, manager().generateLaunchConfigurationName(scenario.getName()));
        GameSettings.plain(scenario.getName()).writeTo(configuration);
        return configuration.doSave();
    }

    private static List<ILaunchConfiguration> configurationsOf(Optional<IProject> scenario) {
        List<ILaunchConfiguration> found = new ArrayList<>();
        try {
            for (ILaunchConfiguration configuration : manager().getLaunchConfigurations(type())) {
                if (scenario.isPresent() && scenarioOf(configuration).equals(scenario)) {
                    found.add(configuration);
                }
            }
        } catch (CoreException e) {
            StatusManager.getManager().handle(e.getStatus());
        }
        return found;
    }

    private static Optional<IProject> scenarioOf(ILaunchConfiguration configuration) {
        try {
            return ScenarioProjects.named(GameSettings.of(configuration).scenario());
        } catch (CoreException unreadable) {
            return Optional.empty();
        }
    }

    private static Optional<ILaunchConfiguration> lastLaunch() {
        return Optional.ofNullable(DebugUITools.getLastLaunch(IDebugUIConstants.ID_RUN_LAUNCH_GROUP));
    }

    private static ILaunchConfigurationType type() {
        return manager().getLaunchConfigurationType(GameSettings.TYPE);
    }

    private static ILaunchManager manager() {
        return DebugPlugin.getDefault().getLaunchManager();
    }
}
