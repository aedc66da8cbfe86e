package org.sandtable.ui.editors.game;

import static org.sandtable.model.view.CombatResults.COLUMNS;
import static org.sandtable.model.view.CombatResults.FACES;
import static org.sandtable.scenario.edit.WargameEdits.RESULTS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.sandtable.model.Wargame;
import org.sandtable.model.text.Severity;
import org.sandtable.scenario.edit.Results;
import org.sandtable.scenario.edit.Results.Entry;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.editors.graphical.TypedText;
import org.sandtable.ui.editors.widgets.Controls;

/** The Combat Results Table, a field an entry. Those that differ from the manual's are bold. */
final class ResultsGrid {
    private static final Results USUAL = Results.usual();

    private final Sheet sheet;
    private final Composite grid;
    private final List<Text> fields = new ArrayList<>();
    private final Messages messages;

    ResultsGrid(Sheet sheet, Composite section) {
        this.sheet = sheet;
        Messages.caption(
                sheet, section, "By die and odds, the strength that a battle costs the defender, then the attackers.");
        grid = sheet.toolkit().createComposite(section);
        GridLayoutFactory.fillDefaults().numColumns(1 + COLUMNS).spacing(1, 1).applyTo(grid);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(grid);
        addHeading("Die");
        for (int column = 0; column < COLUMNS; column++) {
            addHeading(Results.odds(column));
        }
        for (int die = 1; die <= FACES; die++) {
            addHeading(Integer.toString(die));
            for (int column = 0; column < COLUMNS; column++) {
                addField(die, column);
            }
        }
        messages = new Messages(sheet, section, 2);
        Control reset = sheet.link(
                section, "Use the manual's table", () -> sheet.apply(scenario -> RESULTS.rewrite(scenario, USUAL)));
        GridDataFactory.swtDefaults().span(2, 1).applyTo(reset);
        sheet.claim(RESULTS);
        sheet.onShow(scenario -> {
            messages.show(sheet.problemsOf(List.of(RESULTS), scenario));
            Controls.include(reset, ((Wargame) scenario.game()).getResults() != null);
        });
    }

    private void addHeading(String text) {
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.CENTER)
                .applyTo(sheet.toolkit().createLabel(grid, text));
    }

    private void addField(int die, int column) {
        Text field = sheet.toolkit().createText(grid, "", SWT.BORDER | SWT.CENTER);
        GridDataFactory.fillDefaults().grab(true, false).hint(20, SWT.DEFAULT).applyTo(field);
        Entry usual = USUAL.at(die, column);
        field.setToolTipText("Die %d at %s; default %s".formatted(die, Results.odds(column), usual));
        int index = fields.size();
        fields.add(field);
        field.addListener(SWT.KeyDown, event -> {
            int rows = event.keyCode == SWT.ARROW_DOWN ? 1 : event.keyCode == SWT.ARROW_UP ? -1 : 0;
            if (rows != 0) {
                event.doit = false;
                Text next = fields.get(Math.floorMod(index + rows * COLUMNS, fields.size()));
                next.setFocus();
                next.selectAll();
            }
        });
        var typed = new TypedText(sheet.editing(), field, text -> write(die, column, text));
        sheet.onShow(scenario -> {
            Entry entry = RESULTS.valueIn(scenario).at(die, column);
            typed.show(entry.toString());
            field.setFont(
                    entry.equals(usual)
                            ? null
                            : JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        });
    }

    private void write(int die, int column, String text) {
        Optional<Entry> entry = text.isBlank() ? Optional.of(USUAL.at(die, column)) : Entry.parse(text);
        if (entry.isPresent()) {
            messages.show(List.of());
            sheet.apply(scenario ->
                    RESULTS.change(scenario, RESULTS.valueIn(scenario).with(die, column, entry.get())));
        } else {
            messages.show(Severity.ERROR, Wording.quote(text) + " is no entry. Type two losses of 0-9, such as 2-1");
        }
        sheet.reflow();
    }
}
