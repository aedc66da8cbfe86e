package org.sandtable.ui.emulator.external;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.preference.ComboFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.FileFieldEditor;
import org.eclipse.jface.preference.StringFieldEditor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.sandtable.games.Edition.Machine;

/** Preferences > External Emulators. */
public final class EmulatorsPage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    static final String ID = "org.sandtable.ui.emulator.external";

    private static final int COLUMNS = 3;
    private static final int WIDTH = 400;

    public EmulatorsPage() {
        super(GRID);
    }

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Choice.STORE);
    }

    @Override
    protected void createFieldEditors() {
        note("Run > Run in External Emulator exports a scenario's disk, and starts your own emulator on it. "
                + "That emulator needs the machine's ROMs. F1 tells more.");
        for (Machine machine : Machine.values()) {
            fieldsFor(new Choice(machine));
        }
        note("Put an argument that has spaces in double quotes. Classic99 takes no disk as an argument, "
                + "so DSK1 is set in its classic99.ini.");
    }

    private void fieldsFor(Choice choice) {
        Composite parent = getFieldEditorParent();
        note(choice.machineName()).setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
        String[][] emulators = Emulator.of(choice.machine()).stream()
                .map(emulator -> new String[] {emulator.title, emulator.name()})
                .toArray(String[][]::new);
        addField(new ComboFieldEditor(choice.emulatorKey(), "Emulator:", emulators, parent));
        addField(new FileFieldEditor(choice.programKey(), "Program:", parent) {
            /** A name alone is looked for on the search path when it is run. */
            @Override
            protected boolean checkState() {
                return true;
            }
        });
        addField(new StringFieldEditor(choice.argumentsKey(), "Extra arguments:", parent));
    }

    private Label note(String text) {
        return WidgetFactory.label(SWT.WRAP)
                .text(text)
                .layoutData(GridDataFactory.fillDefaults()
                        .span(COLUMNS, 1)
                        .indent(0, 12)
                        .hint(WIDTH, SWT.DEFAULT)
                        .create())
                .create(getFieldEditorParent());
    }
}
