package org.sandtable.ui.debug.change;

import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IStartup;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.source.Sources;

/** Offers the copy to a user who starts to type in a built-in opponent. */
public final class CopyOffer implements IStartup {
    @Override
    public void earlyStartup() {
        Ui.later(() -> Display.getCurrent().addFilter(SWT.KeyDown, CopyOffer::keyDown));
    }

    private static void keyDown(Event key) {
        boolean edits =
                key.character != 0 && key.character != SWT.ESC && (key.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) == 0;
        if (edits && key.widget instanceof StyledText text && !text.getEditable()) {
            Sources.editorOf(Ui.page().getActivePart())
                    .filter(editor -> editor.getAdapter(Control.class) == text)
                    .flatMap(CopyOpponent::builtInOpponentIn)
                    .ifPresent(opponent -> Ui.later(() -> offer(text.getShell(), opponent)));
        }
    }

    private static void offer(Shell shell, String opponent) {
        String question = "'%s' is built in, and cannot be changed. Copy it into the scenario, and change the copy?";
        int answer = MessageDialog.open(
                MessageDialog.QUESTION,
                shell,
                CopyOpponent.TITLE,
                question.formatted(opponent),
                SWT.SHEET,
                "&Copy",
                "Cancel");
        if (answer == 0) {
            CopyOpponent.run();
        }
    }
}
