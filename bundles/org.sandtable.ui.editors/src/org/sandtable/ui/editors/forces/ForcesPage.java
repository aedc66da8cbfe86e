package org.sandtable.ui.editors.forces;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.edit.ForcesEdits;
import org.sandtable.scenario.forces.Totals;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.Draft;
import org.sandtable.ui.editors.graphical.Editing;
import org.sandtable.ui.editors.widgets.Severities;

/** Lays out the parts of the forces editor, and keeps them in step. */
final class ForcesPage implements Design {
    private static final int MARGIN = 6;
    private static final int NARROW = 850;

    private final Muster muster;
    private final Forecaster forecaster;
    private final ArmyFields fields;
    private final CounterMap map;
    private final OutlookPanel panel;
    private final UnitTable table;
    private final CLabel totals;
    private final CLabel complaint;
    private final Map<IAction, BooleanSupplier> enablement = new HashMap<>();

    ForcesPage(Composite parent, Editing editing) {
        var page = new Composite(parent, SWT.NONE);
        muster = new Muster(editing, this::refresh);
        forecaster = new Forecaster(page, this::showOutlook);

        var header = new Composite(page, SWT.NONE);
        fields = new ArmyFields(header, muster, editing);
        var tools = new ToolBarManager(SWT.FLAT);
        tools.createControl(header);
        page.addListener(SWT.Resize, event -> layOut(header, page.getSize().x));

        var rows = new SashForm(page, SWT.VERTICAL);
        var columns = new SashForm(rows, SWT.HORIZONTAL);
        map = new CounterMap(columns, muster, forecaster::outlook, editing);
        panel = new OutlookPanel(columns, muster);
        columns.setWeights(60, 40);
        table = new UnitTable(rows, muster, editing);
        rows.setWeights(60, 40);

        var footer = new Composite(page, SWT.NONE);
        totals = new CLabel(footer, SWT.NONE);
        complaint = new CLabel(footer, SWT.RIGHT);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(0, MARGIN, 0, 0)
                .applyTo(footer);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(totals);

        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(page);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(header);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(rows);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(footer);

        addUnitActions(tools);
        table.offer(tools.getItems());
        tools.add(new Separator());
        map.addActions(tools);
        tools.update(true);
    }

    /** On a narrow page the tool bar goes below the fields. */
    private static void layOut(Composite header, int width) {
        GridLayoutFactory.fillDefaults()
                .numColumns(width < NARROW ? 1 : 2)
                .extendedMargins(MARGIN, MARGIN, MARGIN, 2)
                .applyTo(header);
        header.requestLayout();
    }

    private void addUnitActions(ToolBarManager tools) {
        BooleanSupplier hasUnit = () -> muster.selected().isPresent();
        tools.add(Actions.EDITORS.button(
                "Add a Unit", "unit-add", () -> muster.add(() -> ForcesEdits.add(muster.deployment()))));
        tools.add(action("Duplicate", "unit-duplicate", muster::duplicate, hasUnit));
        tools.add(action("Delete", "unit-delete", muster::delete, hasUnit));
        tools.add(action("Move Up", "unit-earlier", () -> muster.reorder(-1), () -> muster.canReorder(-1)));
        tools.add(action("Move Down", "unit-later", () -> muster.reorder(1), () -> muster.canReorder(1)));
    }

    private IAction action(String text, String icon, Runnable effect, BooleanSupplier enabled) {
        IAction action = Actions.EDITORS.button(text, icon, effect);
        enablement.put(action, enabled);
        return action;
    }

    @Override
    public void show(Draft draft) {
        map.show((WargameScenario) draft.scenario());
        muster.show(draft);
    }

    @Override
    public void setFocus() {
        if (!map.hasFocus()) {
            table.setFocus();
        }
    }

    private void refresh() {
        forecaster.follow(muster);
        fields.refresh();
        table.refresh();
        enablement.forEach((action, enabled) -> action.setEnabled(enabled.getAsBoolean()));
        showFooter();
        showOutlook();
    }

    private void showOutlook() {
        map.redraw();
        panel.show(forecaster.outlook());
    }

    private void showFooter() {
        totals.setText(Totals.of(muster.army()).inWords());
        Optional<Problem> problem = muster.problems().ofArmy().stream().findFirst();
        Optional<String> words = muster.refusal().or(() -> problem.map(Problem::message));
        boolean error =
                muster.refusal().isPresent() || problem.filter(Problem::isError).isPresent();
        complaint.setText(LegacyActionTools.escapeMnemonics(words.orElse("")));
        complaint.setImage(words.isEmpty() ? null : Severities.image(error ? Severity.ERROR : Severity.WARNING));
        complaint.requestLayout();
    }
}
