package org.sandtable.workbench.welcome;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;

/** Help > About. The platform's own dialog leads on to lists of plug-ins, which are of no use here. */
public final class AboutHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        new About(HandlerUtil.getActiveShell(event)).open();
        return null;
    }

    private static final class About extends Dialog {
        private static final int WIDTH = 520;
        private static final int MARGIN = 24;

        About(Shell parent) {
            super(parent);
        }

        @Override
        protected void configureShell(Shell shell) {
            super.configureShell(shell);
            shell.setText("About Sandtable");
        }

        @Override
        protected Control createDialogArea(Composite parent) {
            var area = (Composite) super.createDialogArea(parent);
            GridLayoutFactory.fillDefaults()
                    .margins(MARGIN, MARGIN)
                    .spacing(0, MARGIN)
                    .applyTo(area);
            GridDataFactory column = GridDataFactory.fillDefaults().hint(WIDTH, SWT.DEFAULT);
            Version version = FrameworkUtil.getBundle(About.class).getVersion();
            String title = "Sandtable " + new Version(version.getMajor(), version.getMinor(), version.getMicro());
            column.applyTo(Masthead.create(area, title));
            WidgetFactory.label(SWT.WRAP)
                    .text(Masthead.HOMAGE + "\n\nBuilt on the Eclipse platform, and running on Java "
                            + Runtime.version().feature() + ".")
                    .layoutData(column.create())
                    .create(area);
            return area;
        }

        @Override
        protected void createButtonsForButtonBar(Composite parent) {
            createButton(parent, IDialogConstants.OK_ID, IDialogConstants.CLOSE_LABEL, true);
        }
    }
}
