package org.sandtable.ui.editors;

import java.util.Arrays;
import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.runtime.CoreException;

/** Marks a project as a scenario, and gives it the builder. */
public final class ScenarioNature implements IProjectNature {
    static final String ID = "org.sandtable.scenarioNature";

    private IProject project;

    @Override
    public void configure() throws CoreException {
        ICommand builder = project.getDescription().newCommand();
        builder.setBuilderName(ScenarioBuilder.ID);
        setBuilders(Stream.concat(otherBuilders(), Stream.of(builder)));
    }

    @Override
    public void deconfigure() throws CoreException {
        setBuilders(otherBuilders());
    }

    private Stream<ICommand> otherBuilders() throws CoreException {
        return Arrays.stream(project.getDescription().getBuildSpec())
                .filter(builder -> !builder.getBuilderName().equals(ScenarioBuilder.ID));
    }

    private void setBuilders(Stream<ICommand> builders) throws CoreException {
        IProjectDescription description = project.getDescription();
        description.setBuildSpec(builders.toArray(ICommand[]::new));
        project.setDescription(description, null);
    }

    @Override
    public IProject getProject() {
        return project;
    }

    @Override
    public void setProject(IProject project) {
        this.project = project;
    }
}
