package org.sandtable.ui.editors.text;

import java.util.List;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider.IStyledLabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.edit.Mention;
import org.sandtable.scenario.syntax.Wording;

/** Lists the uses of a name, as they were when they were asked for. Opening one goes there. */
public final class ReferencesView extends ViewPart {
    public static final String ID = "org.sandtable.ui.editors.references";

    private TableViewer table;

    private record Row(Subject origin, Mention use) {}

    private static final class Labels extends LabelProvider implements IStyledLabelProvider {
        @Override
        public StyledString getStyledText(Object row) {
            Mention use = ((Row) row).use();
            return new StyledString(use.file() + ":" + use.line() + "   ", StyledString.QUALIFIER_STYLER)
                    .append(use.lineText());
        }
    }

    @Override
    public void createPartControl(Composite parent) {
        table = new TableViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION);
        table.setContentProvider(ArrayContentProvider.getInstance());
        table.setLabelProvider(new DelegatingStyledCellLabelProvider(new Labels()));
        table.addOpenListener(event -> {
            if (table.getStructuredSelection().getFirstElement() instanceof Row row) {
                row.origin().reveal(getSite().getPage(), row.use());
            }
        });
        setContentDescription("Put the caret in a name, and choose Navigate > Find References.");
    }

    void show(Subject origin, Symbol symbol) {
        List<Row> rows = symbol.uses().stream().map(use -> new Row(origin, use)).toList();
        setContentDescription("'" + symbol.name() + "' has " + Wording.count(rows.size(), "reference"));
        table.setInput(rows);
        table.setSelection(new StructuredSelection(rows.stream().limit(1).toList()));
    }

    @Override
    public void setFocus() {
        table.getControl().setFocus();
    }
}
