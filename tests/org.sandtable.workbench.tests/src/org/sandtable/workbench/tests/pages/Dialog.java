package org.sandtable.workbench.tests.pages;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** A dialog or a wizard. */
public final class Dialog {
    private final Shell shell;

    /** Waits for it to open. */
    public Dialog(String title) {
        shell = Ui.find("the dialog " + title, () -> Arrays.stream(Ui.display().getShells())
                .filter(open -> open.isVisible() && open.getText().equals(title))
                .findFirst());
        Hands.activate(shell);
    }

    public String message() {
        return Ui.get(() -> Ui.within(shell, Label.class).map(Label::getText).collect(Collectors.joining()));
    }

    /** Types over the last text field. */
    public Dialog fill(String value) {
        Text field = Ui.get(() -> Ui.within(shell, Text.class)
                .filter(text -> text.isVisible() && text.getEditable())
                .reduce((earlier, later) -> later)
                .orElseThrow());
        Hands.click(field);
        Hands.press(SWT.CTRL, 'a');
        Hands.type(value);
        Ui.await("the typing to show", () -> field.getText().equals(value));
        return this;
    }

    public void closeWith(String button) {
        Hands.click(Ui.find("the button " + button, () -> Ui.within(shell, Button.class)
                .filter(each ->
                        each.isEnabled() && each.getText().replace("&", "").equals(button))
                .findFirst()));
        Ui.await("the dialog to close", shell::isDisposed);
        Hands.activate(Workbench.shell());
    }
}
