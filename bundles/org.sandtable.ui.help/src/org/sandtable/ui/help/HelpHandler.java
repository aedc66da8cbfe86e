package org.sandtable.ui.help;

import java.net.URI;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.DialogTray;
import org.eclipse.jface.dialogs.TrayDialog;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sandtable.ui.help.manual.Manual;
import org.sandtable.ui.help.manual.Topics;

/** F1. A dialog keeps the user from the views, so it gets the manual in a tray at its side, until F1 comes again. */
public final class HelpHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Shell shell = HandlerUtil.getActiveShell(event);
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        if (shell.getData() instanceof TrayDialog dialog) {
            toggleTray(dialog);
        } else if (!(shell.getData() instanceof Dialog)) {
            ManualView.open(window.getActivePage(), pageOn(HandlerUtil.getActivePartId(event)));
        }
        return null;
    }

    private static void toggleTray(TrayDialog dialog) {
        if (dialog.getTray() != null) {
            dialog.closeTray();
            return;
        }
        URI page = pageOn(subjectOf(dialog).getClass().getSimpleName());
        dialog.openTray(new DialogTray() {
            @Override
            protected Control createContents(Composite parent) {
                var reader = new Reader(parent, page);
                reader.focusPage();
                return reader.control();
            }
        });
    }

    private static Object subjectOf(TrayDialog dialog) {
        if (dialog instanceof WizardDialog wizard) {
            return wizard.getCurrentPage().getWizard();
        }
        if (dialog instanceof PreferenceDialog preferences && preferences.getSelectedPage() != null) {
            return preferences.getSelectedPage();
        }
        return dialog;
    }

    private static URI pageOn(String subject) {
        return Optional.ofNullable(subject).flatMap(Topics::of).orElse(Manual.CONTENTS);
    }
}
