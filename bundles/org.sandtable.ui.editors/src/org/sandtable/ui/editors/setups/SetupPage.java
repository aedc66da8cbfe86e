package org.sandtable.ui.editors.setups;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.sandtable.model.Setup;
import org.sandtable.model.SetupBook;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.SetupEdits;
import org.sandtable.scenario.setups.Formation;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.Draft;
import org.sandtable.ui.editors.graphical.Editing;
import org.sandtable.ui.editors.graphical.TypedText;
import org.sandtable.ui.editors.widgets.WrappingText;

/** The file's set-ups in a list, and the chosen one on the board with its tray and its hints. */
final class SetupPage implements Design {
    private final Editing editing;
    private final Random random = new Random();
    private final SetupList list;
    private final Button delete;
    private final Text nameField;
    private final TypedText name;
    private final Button fill;
    private final Button fit;
    private final SetupTable table;
    private final HintList hints;

    SetupPage(Composite parent, Editing editing) {
        this.editing = editing;
        var sash = new SashForm(parent, SWT.HORIZONTAL);

        Composite left = column(sash);
        list = new SetupList(left, editing, () -> show(editing.draft()));
        Composite listButtons = buttonRow(left);
        button(listButtons, "New", "Add an empty set-up", () -> add(() -> SetupEdits.add(board(), book())));
        button(listButtons, "Duplicate", "Add a copy", () -> add(() -> SetupEdits.duplicate(board(), setup())));
        delete = button(listButtons, "Delete", "A file keeps at least one set-up", this::delete);

        Composite right = column(sash);
        nameField = nameField(right);
        name = new TypedText(editing, nameField, this::rename).endingAtEnter();
        Composite tools = buttonRow(right);
        button(tools, "Mirror", "Swap left and right", () -> arrange("Mirror", Formation::mirrored));
        fill = button(tools, "Fill the Rest", "Place what is in the tray at random", this::fill);
        button(tools, "Clear", "Put every piece back in the tray", this::clear);
        fit = button(tools, "Fit to the Board", "Keep what still fits the board and army, and add the rest", this::fit);
        table = new SetupTable(right, editing, this::arrange);
        hints = new HintList(right, table::point);
        sash.setWeights(2, 7);

        editing.handle(IWorkbenchCommandConstants.EDIT_DELETE, list.control(), this::delete);
        editing.handle(IWorkbenchCommandConstants.FILE_RENAME, list.control(), this::startRenaming);
        list.control().addListener(SWT.DefaultSelection, event -> startRenaming());
    }

    private static Composite column(Composite parent) {
        var column = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(column);
        return column;
    }

    private static Composite buttonRow(Composite parent) {
        var row = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(4).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        return row;
    }

    private static Text nameField(Composite parent) {
        var row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        WidgetFactory.label(SWT.NONE).text("Name").create(row);
        var field = new WrappingText(row, () -> parent.layout(true, true));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(80, SWT.DEFAULT)
                .minSize(40, SWT.DEFAULT)
                .applyTo(field);
        return field.text();
    }

    private Button button(Composite row, String text, String tip, Runnable effect) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .tooltip(tip)
                .onSelect(event -> {
                    editing.commit();
                    effect.run();
                })
                .create(row);
    }

    @Override
    public void show(Draft draft) {
        list.show(draft);
        Setup setup = setup();
        Formation formation = Formation.of(board(), setup);
        name.show(setup.getName());
        delete.setEnabled(SetupEdits.canDelete(setup));
        fill.setEnabled(formation.canFill());
        fit.setEnabled(SetupEdits.isMisfit(board(), setup));
        table.show(formation);
        hints.show(Remark.on(draft, setup));
        nameField.requestLayout();
    }

    @Override
    public void setFocus() {
        table.setFocus();
    }

    private StrategoScenario board() {
        return (StrategoScenario) editing.draft().scenario();
    }

    private SetupBook book() {
        return (SetupBook) editing.draft().document();
    }

    private Setup setup() {
        return book().getSetups().get(list.chosen());
    }

    private void arrange(String label, UnaryOperator<Formation> change) {
        editing.apply(SetupEdits.arrange(label, setup(), change.apply(Formation.of(board(), setup()))));
    }

    private void fill() {
        arrange("Fill the Rest", formation -> formation.filled(random));
    }

    private void clear() {
        arrange("Clear", formation -> Formation.empty(formation.board()));
    }

    private void fit() {
        editing.apply(SetupEdits.fit(board(), List.of(setup()), random));
    }

    private void add(Supplier<Edit> addition) {
        editing.apply(addition.get());
        startRenaming();
    }

    private void startRenaming() {
        nameField.setFocus();
        nameField.selectAll();
    }

    private void rename(String typed) {
        if (!typed.isBlank()) {
            editing.apply(SetupEdits.rename(setup(), typed));
        }
    }

    private void delete() {
        if (SetupEdits.canDelete(setup())) {
            editing.apply(SetupEdits.delete(setup()));
        }
    }
}
