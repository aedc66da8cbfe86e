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
import org.sandtable.ui.editors.graphical.TypedText;

/** The army's own line: its name, its side and its wait. */
final class ArmyFields {
    private final Muster muster;
    private final Editing editing;
    private final Text nameField;
    private final TypedText name;
    private final Combo side;
    private final TypedText wait;

    @FunctionalInterface
    private interface Entry {
        Edit make(Army army, String typed) throws EditRefused;
    }

    ArmyFields(Composite header, Muster muster, Editing editing) {
        this.muster = muster;
        this.editing = editing;
        var parent = new Composite(header, SWT.NONE);
        nameField = field(parent, "Army");
        name = typed(nameField, ForcesEdits::rename);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(80, SWT.DEFAULT)
                .minSize(40, SWT.DEFAULT)
                .applyTo(nameField);

        new Label(parent, SWT.NONE).setText("Side");
        side = new Combo(parent, SWT.READ_ONLY);
        side.setItems(Side.VALUES.stream().map(Wording::proper).toArray(String[]::new));
        side.addListener(SWT.Selection, event -> {
            Side chosen = Side.get(side.getSelectionIndex());
            muster.apply(() -> ForcesEdits.changeSide(muster.army(), chosen));
        });

        Text waitField = field(parent, "Waits until turn");
        wait = typed(waitField, ForcesEdits::waitUntil);
        waitField.setToolTipText("The computer moves no unit sooner, unless it is attacked or has a turn of its own");
        GridDataFactory.swtDefaults().hint(28, SWT.DEFAULT).applyTo(waitField);
        GridLayoutFactory.fillDefaults().numColumns(parent.getChildren().length).applyTo(parent);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(parent);
    }

    private static Text field(Composite parent, String label) {
        new Label(parent, SWT.NONE).setText(label);
        return new Text(parent, SWT.BORDER);
    }

    private TypedText typed(Text field, Entry entry) {
        return new TypedText(editing, field, typed -> muster.apply(() -> entry.make(muster.army(), typed)));
    }

    void refresh() {
        Army army = muster.army();
        name.show(army.getName());
        wait.show(Integer.toString(Combatant.waitsUntil(army)));
        nameField.setToolTipText(LegacyActionTools.escapeMnemonics(army.getName()));
        side.select(army.getSide().getValue());
    }
}
