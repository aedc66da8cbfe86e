package org.sandtable.ui.editors.game;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.forms.widgets.ColumnLayout;
import org.eclipse.ui.forms.widgets.FormToolkit;
import org.eclipse.ui.forms.widgets.ScrolledForm;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.edit.GameEdits;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.Draft;
import org.sandtable.ui.editors.graphical.Editing;

/** Every setting of the game file, in sections that flow into as many columns as there is room for. */
final class GamePage implements Design {
    private static final int LONGEST_HEADING = 60;

    private final Editing editing;
    private final FormToolkit toolkit;
    private final ScrolledForm form;
    private final Opponents opponents = new Opponents();
    private EClass game;
    private Sheet sheet;
    private Control lastFocus;

    GamePage(Composite parent, Editing editing) {
        this.editing = editing;
        toolkit = new FormToolkit(parent.getDisplay());
        form = toolkit.createScrolledForm(parent);
        Listener focusing = event -> rememberFocus(event.widget);
        parent.getDisplay().addFilter(SWT.FocusIn, focusing);
        form.addListener(SWT.Dispose, event -> {
            event.display.removeFilter(SWT.FocusIn, focusing);
            toolkit.dispose();
        });
        form.setData("org.eclipse.e4.ui.css.id", "scenario-form"); // for css/dark.css
        var columns = new ColumnLayout();
        columns.maxNumColumns = 3;
        columns.horizontalSpacing = 16;
        columns.verticalSpacing = 10;
        form.getBody().setLayout(columns);
    }

    @Override
    public void show(Draft draft) {
        Scenario scenario = draft.scenario();
        if (scenario.game().eClass() != game) {
            game = scenario.game().eClass();
            build(scenario);
        }
        form.setText(headingOf(scenario));
        sheet.show(scenario, opponents.addProblemTo(draft));
        form.reflow(true);
    }

    private void build(Scenario scenario) {
        for (Control old : form.getBody().getChildren()) {
            old.dispose();
        }
        sheet = new Sheet(editing, toolkit, form);
        new FrontSection(sheet);
        StorySections.add(sheet, opponents);
        if (scenario instanceof StrategoScenario) {
            StrategoSections.add(sheet);
        } else {
            WargameSections.add(sheet);
        }
    }

    /** The field below has the whole title. */
    private static String headingOf(Scenario scenario) {
        String title = Optional.of(GameEdits.TITLE.valueIn(scenario))
                .filter(text -> !text.isBlank())
                .orElse("Untitled");
        return LegacyActionTools.escapeMnemonics(
                title.length() > LONGEST_HEADING ? title.substring(0, LONGEST_HEADING) + "…" : title);
    }

    private void rememberFocus(Widget widget) {
        if (widget instanceof Control control
                && Stream.iterate(control, Objects::nonNull, Control::getParent).anyMatch(form.getBody()::equals)) {
            lastFocus = control;
        }
    }

    /** Coming back to the form does not scroll it to the top. */
    @Override
    public void setFocus() {
        if (lastFocus == null || lastFocus.isDisposed() || !lastFocus.setFocus()) {
            form.setFocus();
        }
    }
}
