package org.sandtable.ui.editors.setups;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.sandtable.model.Setup;
import org.sandtable.model.SetupBook;
import org.sandtable.model.text.Severity;
import org.sandtable.ui.editors.graphical.Draft;
import org.sandtable.ui.editors.graphical.Editing;
import org.sandtable.ui.editors.widgets.Severities;

/** The names of a file's set-ups, of which one is always chosen. Those that the game would refuse are marked. */
final class SetupList {
    private final Table table;
    private List<String> names = List.of();
    private int chosen;

    SetupList(Composite parent, Editing editing, Runnable onChoice) {
        table = new Table(parent, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(table);
        table.addListener(SWT.Selection, event -> {
            int index = table.getSelectionIndex();
            // A name that is being typed belongs to the set-up that is being left.
            editing.commit();
            chosen = Math.max(0, index);
            onChoice.run();
        });
    }

    Control control() {
        return table;
    }

    int chosen() {
        return chosen;
    }

    void show(Draft draft) {
        List<Setup> setups = ((SetupBook) draft.document()).getSetups();
        int before = chosen;
        follow(setups.stream().map(Setup::getName).toList());
        table.setItemCount(setups.size());
        for (int i = 0; i < setups.size(); i++) {
            TableItem item = table.getItem(i);
            item.setText(names.get(i));
            item.setImage(Remark.problemsOf(draft, setups.get(i)).isEmpty() ? null : Severities.image(Severity.ERROR));
        }
        // A click selects its row before it ends the typing of a name, and that must not take the selection back.
        if (chosen != before || table.getSelectionCount() == 0) {
            table.setSelection(chosen);
        }
    }

    /** A set-up that has just come, or come back, is chosen. Otherwise the choice stays with its name, or its place. */
    private void follow(List<String> now) {
        List<String> before = names;
        names = now;
        if (!before.isEmpty() && now.size() == before.size() + 1) {
            chosen = IntStream.range(0, before.size())
                    .filter(i -> !before.get(i).equals(now.get(i)))
                    .findFirst()
                    .orElse(before.size());
        } else if (!before.isEmpty() && now.size() != before.size() && now.contains(before.get(chosen))) {
            chosen = now.indexOf(before.get(chosen));
        }
        chosen = Math.min(chosen, now.size() - 1);
    }
}
