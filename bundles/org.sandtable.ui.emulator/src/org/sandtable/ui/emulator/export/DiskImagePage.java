package org.sandtable.ui.emulator.export;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.sandtable.ui.editors.ScenarioProjects;

/** Asks which scenario goes to which file. */
final class DiskImagePage extends WizardPage {
    private final List<IProject> scenarios = ScenarioProjects.all();
    private final Optional<IProject> initial;
    private File folder;
    private Combo scenario;
    private Text file;

    DiskImagePage(Optional<IProject> initial, File folder) {
        super("diskImage", "Disk Image", null);
        this.initial = initial;
        this.folder = folder;
        setDescription("Write a scenario's game as a disk that starts on the real computer.");
    }

    @Override
    public void createControl(Composite parent) {
        var page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(3).margins(10, 10).applyTo(page);
        var wide = GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false);

        WidgetFactory.label(SWT.NONE).text("&Scenario:").create(page);
        scenario = new Combo(page, SWT.READ_ONLY);
        wide.copy().span(2, 1).applyTo(scenario);
        scenarios.forEach(each -> scenario.add(each.getName()));
        scenario.select(initial.map(scenarios::indexOf).orElse(0));
        scenario.addListener(SWT.Selection, event -> suggestFile());

        WidgetFactory.label(SWT.NONE).text("&To file:").create(page);
        file = WidgetFactory.text(SWT.BORDER)
                .layoutData(wide.copy().hint(380, SWT.DEFAULT).create())
                .onModify(event -> validate())
                .create(page);
        WidgetFactory.button(SWT.PUSH)
                .text("B&rowse...")
                .onSelect(event -> browse())
                .create(page);

        WidgetFactory.label(SWT.NONE)
                .text("""
                        To start Stratego on a TI-99/4A, in Extended BASIC: RUN "DSK1.STRATEGO"
                        To start a wargame on a Color Computer 3: RUN "M\"""")
                .layoutData(wide.copy().span(3, 1).indent(0, 16).create())
                .create(page);
        setControl(page);
        suggestFile();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        file.setFocus();
    }

    IProject scenario() {
        return scenarios.get(scenario.getSelectionIndex());
    }

    /** A bare name goes beside the file that was suggested. */
    Path file() {
        return folder.toPath().resolve(file.getText().strip());
    }

    private void suggestFile() {
        file.setText(new File(folder, scenario.getText() + ".dsk").getPath());
    }

    private void browse() {
        var dialog = new FileDialog(getShell(), SWT.SAVE);
        dialog.setFilterPath(folder.getPath());
        dialog.setFileName(new File(file.getText()).getName());
        String chosen = dialog.open();
        if (chosen != null) {
            folder = new File(chosen).getParentFile();
            file.setText(chosen);
        }
    }

    private void validate() {
        Optional<String> fault = fault();
        setErrorMessage(fault.orElse(null));
        setPageComplete(fault.isEmpty());
        boolean replaces = fault.isEmpty() && Files.exists(file());
        setMessage(replaces ? "This file will be replaced. Saved games that still fit are kept." : null, WARNING);
    }

    private Optional<String> fault() {
        if (scenarios.isEmpty()) {
            return Optional.of("There is no open scenario to export.");
        }
        try {
            return Files.isDirectory(file()) ? Optional.of("Give the name of a file.") : Optional.empty();
        } catch (InvalidPathException e) {
            return Optional.of("That cannot be the name of a file: " + e.getReason() + ".");
        }
    }
}
