package org.sandtable.ui.lab;

import java.util.Map;
import org.eclipse.core.resources.IProject;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.lab.Trial;
import org.sandtable.lab.Variant;
import org.sandtable.lab.study.Study;
import org.sandtable.lab.study.StudyRefused;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;

/**
 * What the form asks. The slow work of reading the scenario is left to {@link #study}, for any thread.
 *
 * @param framing makes the study from the scenario as it stands
 */
record Question(Version version, Trial trial, Framing framing) {
    /** A scenario with the texts that its editors have yet to save. */
    record Version(IProject scenario, Map<String, String> unsaved, String label) {
        static Version asEdited(IProject scenario) {
            Map<String, String> unsaved = Buffers.unsavedTexts(scenario);
            return new Version(scenario, unsaved, scenario.getName() + (unsaved.isEmpty() ? "" : ", unsaved"));
        }

        static Version asSaved(IProject scenario) {
            return new Version(scenario, Map.of(), scenario.getName() + " as saved");
        }

        Variant read(Trial trial) throws BuildException {
            Project project = Project.load(ScenarioProjects.folderOf(scenario), unsaved);
            project.edition();
            return new Variant(trial.describe(label), project, trial);
        }
    }

    @FunctionalInterface
    interface Framing {
        Study around(Variant subject) throws StudyRefused, BuildException;
    }

    Study study() throws StudyRefused, BuildException {
        return framing.around(version.read(trial));
    }
}
