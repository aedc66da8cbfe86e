package org.sandtable.workbench.wizards;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.sandtable.exchange.ExportKind;
import org.sandtable.exchange.Exporter;
import org.sandtable.ui.editors.widgets.LastFolder;

/** Asks which scenario goes to which file. */
final class ExportPage extends FormPage {
    private static final int USUAL_MAP_SCALE = 4;

    private final ExportKind kind;
    private final Optional<IProject> initial;
    private Text file;
    private Optional<Spinner> scale = Optional.empty();

    ExportPage(String title, ExportKind kind, Optional<IProject> initial) {
        super(title, kind.description() + ".", "export-banner");
        this.kind = kind;
        this.initial = initial;
    }

    @Override
    Control createFields() {
        scenarioChoice("&Scenario:", initial).addListener(SWT.Selection, event -> suggestFile());
        file = path("&To file:", this::browse);
        if (kind.isPicture()) {
            Spinner times = field("&Enlarge:", parent -> new Spinner(parent, SWT.BORDER));
            times.setValues(kind == ExportKind.MAP ? USUAL_MAP_SCALE : 1, 1, Exporter.MAX_SCALE, 0, 1, 1);
            GridDataFactory.swtDefaults().span(2, 1).applyTo(times);
            scale = Optional.of(times);
        }
        if (kind == ExportKind.DISK) {
            WidgetFactory.label(SWT.WRAP)
                    .text("""
                            The disk carries the scenario's source, so that a friend can import it.

                            To start Stratego on a TI-99/4A, in Extended BASIC: RUN "DSK1.STRATEGO"
                            To start a wargame on a Color Computer 3: RUN "M\"""")
                    .layoutData(wholeWidth().indent(0, 16).create())
                    .create(form());
        }
        suggestFile();
        return file;
    }

    Optional<Path> file() {
        return pathIn(file, LastFolder.get()).filter(path -> !Files.isDirectory(path));
    }

    int scale() {
        return scale.map(Spinner::getSelection).orElse(1);
    }

    private void suggestFile() {
        String part = kind.isPicture() ? "-" + kind : "";
        scenario()
                .ifPresent(scenario -> file.setText(LastFolder.get()
                        .resolve(scenario.getName() + part + "." + kind.extension())
                        .toString()));
    }

    private String browse() {
        var dialog = new FileDialog(getShell(), SWT.SAVE);
        dialog.setFilterPath(LastFolder.get().toString());
        file().ifPresent(path -> dialog.setFileName(path.getFileName().toString()));
        return dialog.open();
    }

    @Override
    void changed() {
        if (scenario().isEmpty()) {
            showFault(Optional.of("There is no open scenario to export."));
        } else {
            showFault(file().isEmpty() ? Optional.of("Give the name of a file.") : Optional.empty());
        }
        String kept = kind == ExportKind.DISK ? " Saved games that still fit are kept." : "";
        setMessage(file().filter(Files::exists).isPresent() ? "This file will be replaced." + kept : null, WARNING);
    }
}
