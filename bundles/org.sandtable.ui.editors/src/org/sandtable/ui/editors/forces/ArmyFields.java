package org.sandtable.ui.editors.forces;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.sandtable.model.Army;
import org.sandtable.model.Side;
import org.sandtable.model.view.Combatant;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.ForcesEdits;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.editors.graphical.Editing;

/** The army's own line: its name, its side and its wait. */
final class ArmyFields {
    private final Muster muster;
    private final Editing editing;
    private final Text name;
    private final Combo side;
    private final Text wait;
    private Text typedIn;
    private boolean refreshing;

    @FunctionalInterface
    private interface Entry {
        Edit make(Army army, String typed) throws EditRefused;
    }

    ArmyFields(Composite header, Muster muster, Editing editing) {
        this.muster = muster;
        this.editing = editing;
        var parent = new Composite(header, SWT.NONE);
        name = field(parent, "Army", ForcesEdits::rename);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(80, SWT.DEFAULT)
                .minSize(40, SWT.DEFAULT)
                .applyTo(name);

        new Label(parent, SWT.NONE).setText("Side");
        side = new Combo(parent, SWT.READ_ONLY);
        side.setItems(Side.VALUES.stream().map(Wording::proper).toArray(String[]::new));
        side.addListener(SWT.Selection, event -> {
            Side chosen = Side.get(side.getSelectionIndex());
            muster.apply(() -> ForcesEdits.changeSide(muster.army(), chosen));
        });

        wait = field(parent, "Waits until turn", ForcesEdits::waitUntil);
        wait.setToolTipText("The computer moves no unit sooner, unless it is attacked or has a turn of its own");
        GridDataFactory.swtDefaults().hint(28, SWT.DEFAULT).applyTo(wait);
        GridLayoutFactory.fillDefaults().numColumns(parent.getChildren().length).applyTo(parent);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(parent);
    }

    private Text field(Composite parent, String label, Entry entry) {
        new Label(parent, SWT.NONE).setText(label);
        var text = new Text(parent, SWT.BORDER);
        text.addListener(SWT.Modify, event -> {
            if (!refreshing) {
                typedIn = text;
                editing.postpone(() -> {
                    String typed = text.getText();
                    typedIn = null;
                    muster.apply(() -> entry.make(muster.army(), typed));
                });
            }
        });
        text.addListener(SWT.DefaultSelection, event -> editing.commit());
        text.addListener(SWT.FocusOut, event -> editing.commit());
        return text;
    }

    void refresh() {
        Army army = muster.army();
        refreshing = true;
        show(name, army.getName());
        show(wait, Integer.toString(Combatant.waitsUntil(army)));
        refreshing = false;
        name.setToolTipText(LegacyActionTools.escapeMnemonics(army.getName()));
        side.select(army.getSide().getValue());
    }

    private void show(Text field, String value) {
        if (field != typedIn && !field.getText().equals(value)) {
            field.setText(value);
        }
    }
}
