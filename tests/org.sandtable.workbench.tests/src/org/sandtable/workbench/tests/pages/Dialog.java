package org.sandtable.workbench.tests.pages;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** A dialog or a wizard. */
public final class Dialog {
    private final Shell shell;

    /** Waits for it to open. */
    public Dialog(String title) {
        shell = Ui.find("the dialog " + title, () -> titled(title));
        Hands.activate(shell);
    }

    public static boolean isOpen(String title) {
        return Ui.get(() -> titled(title)).isPresent();
    }

    private static Optional<Shell> titled(String title) {
        return Arrays.stream(Ui.display().getShells())
                .filter(open -> open.isVisible() && open.getText().strip().equals(title))
                .findFirst();
    }

    public String message() {
        return Ui.get(() -> Ui.within(shell, Label.class).map(Label::getText).collect(Collectors.joining()));
    }

    /** The visible controls of one type, in the order in which they were made. */
    public <T extends Control> List<T> all(Class<T> type) {
        return Ui.get(() -> Ui.within(shell, type).filter(Control::isVisible).toList());
    }

    public void awaitText(String part) {
        Ui.await(part, () -> all(Text.class).stream()
                .anyMatch(text -> text.getText().contains(part)));
    }

    private List<Text> fields() {
        return Ui.get(() -> all(Text.class).stream().filter(Text::getEditable).toList());
    }

    /** Types over the last text field. */
    public Dialog fill(String value) {
        return fill(fields().size() - 1, value);
    }

    public Dialog fill(int index, String value) {
        Text field = fields().get(index);
        Hands.click(field);
        Hands.press(SWT.CTRL, 'a');
        Hands.type(value);
        Ui.await("the typing to show", () -> field.getText().equals(value));
        return this;
    }

    public boolean offers(String button) {
        return Ui.get(() -> enabled(button)).isPresent();
    }

    private Optional<Button> enabled(String button) {
        return Ui.within(shell, Button.class)
                .filter(each ->
                        each.isEnabled() && each.getText().replace("&", "").equals(button))
                .findFirst();
    }

    public void dismiss() {
        Hands.press(SWT.ESC);
        awaitClosing();
    }

    public void awaitClosing() {
        Ui.await("the dialog to close", shell::isDisposed);
        Hands.activate(Workbench.shell());
    }

    public void closeWith(String button) {
        leaveWith(button);
        Hands.activate(Workbench.shell());
    }

    /** For a button that leads on to another dialog. */
    public void leaveWith(String button) {
        Hands.click(Ui.find("the button " + button, () -> enabled(button)));
        Ui.await("the dialog to close", shell::isDisposed);
    }
}
