package org.sandtable.ui.debug.breakpoints;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.sandtable.ui.debug.Ui;

/** Edits a line breakpoint's condition and hit count. */
final class ConditionDialog extends Dialog {
    private static final int CONDITION_COLUMNS = 56;

    private final StatementBreakpoint breakpoint;
    private Text condition;
    private Text hitCount;

    ConditionDialog(Shell parent, StatementBreakpoint breakpoint) {
        super(parent);
        this.breakpoint = breakpoint;
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Breakpoint at " + breakpoint.fileName() + ":" + breakpoint.line());
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        var area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).numColumns = 2;
        condition = field(area, "Stop only &if:", breakpoint.condition(), "score > 100 and to == [4, 9]");
        hitCount = field(
                area, "Stop only at &hit:", breakpoint.hitCount() == 0 ? "" : "" + breakpoint.hitCount(), "Every hit");
        hitCount.addModifyListener(event ->
                getButton(IDialogConstants.OK_ID).setEnabled(hitCount.getText().matches("[0-9]{0,9}")));
        return area;
    }

    private Text field(Composite area, String label, String value, String hint) {
        WidgetFactory.label(SWT.NONE).text(label).create(area);
        return WidgetFactory.text(SWT.BORDER)
                .text(value)
                .message(hint)
                .layoutData(GridDataFactory.fillDefaults()
                        .grab(true, false)
                        .hint(convertWidthInCharsToPixels(CONDITION_COLUMNS), SWT.DEFAULT)
                        .create())
                .create(area);
    }

    @Override
    protected void okPressed() {
        try {
            breakpoint.restrict(condition.getText().strip(), Integer.parseInt("0" + hitCount.getText()));
        } catch (CoreException e) {
            Ui.report(e);
        }
        super.okPressed();
    }
}
