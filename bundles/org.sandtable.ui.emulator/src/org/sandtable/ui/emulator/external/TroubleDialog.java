package org.sandtable.ui.emulator.external;

import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.PreferencesUtil;

/** Says why the emulator is not running, with the way to its settings. */
final class TroubleDialog extends MessageDialog {
    private final String details;

    private TroubleDialog(Shell parent, String message, String details) {
        super(
                parent,
                ExternalRun.TITLE,
                null,
                message,
                details.isEmpty() ? INFORMATION : ERROR,
                0,
                "Open &Preferences",
                "Close");
        this.details = details;
    }

    /** @param details the command and what it printed; empty if nothing was tried */
    static void offerPreferences(Shell parent, String message, String details) {
        if (new TroubleDialog(parent, message, details).open() == 0) {
            PreferencesUtil.createPreferenceDialogOn(parent, EmulatorsPage.ID, null, null)
                    .open();
        }
    }

    @Override
    protected Control createCustomArea(Composite parent) {
        if (details.isEmpty()) {
            return null;
        }
        return WidgetFactory.text(SWT.BORDER | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL)
                .text(details)
                .font(JFaceResources.getTextFont())
                .layoutData(GridDataFactory.fillDefaults()
                        .grab(true, true)
                        .hint(680, 260)
                        .create())
                .create(parent);
    }

    /** The buttons keep the focus, so that Enter opens Preferences. */
    @Override
    protected boolean customShouldTakeFocus() {
        return false;
    }
}
