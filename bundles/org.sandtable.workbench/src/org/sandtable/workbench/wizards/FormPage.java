package org.sandtable.workbench.wizards;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Text;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.ScenarioProjects;

/** A wizard's page of labelled fields, which is checked whenever one of them changes. */
abstract class FormPage extends WizardPage {
    private static final int COLUMNS = 3;
    private static final int FIELD_WIDTH = 420;

    private final List<IProject> scenarios = ScenarioProjects.all();
    private Composite form;
    private Combo scenario;
    private Control first;

    FormPage(String title, String description, String banner) {
        super(title, title, new Actions(FormPage.class).icon(banner));
        setDescription(description);
    }

    /** @return the field that has the focus at first */
    abstract Control createFields();

    abstract void changed();

    @Override
    public final void createControl(Composite parent) {
        form = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(COLUMNS).margins(10, 10).applyTo(form);
        Control made = createFields();
        setControl(form);
        first = made;
        changed();
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        first.setFocus();
    }

    final Composite form() {
        return form;
    }

    final <T extends Control> T field(String label, Function<Composite, T> make) {
        WidgetFactory.label(SWT.NONE).text(label).create(form);
        T field = make.apply(form);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .span(COLUMNS - 1, 1)
                .hint(FIELD_WIDTH, SWT.DEFAULT)
                .applyTo(field);
        field.addListener(SWT.Modify, event -> {
            if (first != null) {
                changed();
            }
        });
        return field;
    }

    final Text text(String label) {
        return field(label, parent -> new Text(parent, SWT.BORDER));
    }

    final Combo choice(String label, List<String> items) {
        Combo combo = field(label, parent -> new Combo(parent, SWT.READ_ONLY));
        items.forEach(combo::add);
        combo.select(0);
        return combo;
    }

    /** @param browse opens a dialog, and gives null if it is cancelled */
    final Text path(String label, Supplier<String> browse) {
        return path(label, "B&rowse...", browse);
    }

    final Text path(String label, String button, Supplier<String> browse) {
        Text text = text(label);
        ((GridData) text.getLayoutData()).horizontalSpan = 1;
        WidgetFactory.button(SWT.PUSH)
                .text(button)
                .onSelect(event -> Optional.ofNullable(browse.get()).ifPresent(text::setText))
                .create(form);
        return text;
    }

    /** Asks where a new scenario's folder goes. If the user cancels, it is where it was. */
    final Path chooseParent(Path old) {
        var dialog = new DirectoryDialog(getShell());
        dialog.setText("Where the Scenario's Folder Goes");
        dialog.setFilterPath(old.toString());
        return Optional.ofNullable(dialog.open()).map(Path::of).orElse(old);
    }

    /** The controls that an action adds to the form. */
    final List<Control> madeBy(Runnable making) {
        int before = form.getChildren().length;
        making.run();
        return Stream.of(form.getChildren()).skip(before).toList();
    }

    final void include(List<Control> controls, boolean included) {
        for (Control control : controls) {
            control.setVisible(included);
            if (control.getLayoutData() == null) {
                control.setLayoutData(new GridData());
            }
            ((GridData) control.getLayoutData()).exclude = !included;
        }
        form.layout();
    }

    final Combo scenarioChoice(String label, Optional<IProject> initial) {
        scenario = choice(label, scenarios.stream().map(IProject::getName).toList());
        scenario.select(initial.map(scenarios::indexOf).orElse(0));
        return scenario;
    }

    /** Empty if none is open. */
    final Optional<IProject> scenario() {
        return scenarios.isEmpty() ? Optional.empty() : Optional.of(scenarios.get(scenario.getSelectionIndex()));
    }

    static GridDataFactory wholeWidth() {
        return GridDataFactory.fillDefaults().span(COLUMNS, 1).grab(true, false).hint(FIELD_WIDTH, SWT.DEFAULT);
    }

    /** A name that is not a whole path counts from a folder. Empty if it cannot be a path. */
    static Optional<Path> pathIn(Text field, Path folder) {
        try {
            return Optional.of(folder.resolve(field.getText().strip()).normalize());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    final void showFault(Optional<String> fault) {
        setErrorMessage(fault.orElse(null));
        setPageComplete(fault.isEmpty());
    }
}
