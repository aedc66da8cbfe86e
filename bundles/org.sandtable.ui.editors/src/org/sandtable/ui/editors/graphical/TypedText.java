package org.sandtable.ui.editors.graphical;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;

/**
 * Ties a text field to the document. What is typed counts as unsaved at once, and becomes one edit when the field is
 * left or the editor asks for it.
 */
public final class TypedText {
    private final Editing editing;
    private final Text text;
    private String shown = "";
    private boolean showing;
    private boolean typed;

    /** @param write makes the edit; if it makes none, the field goes back to what it showed */
    public TypedText(Editing editing, Text text, Consumer<String> write) {
        this.editing = editing;
        this.text = text;
        text.addListener(SWT.Modify, event -> {
            if (!showing && !typed) {
                typed = true;
                editing.postpone(() -> commit(write));
            }
        });
        text.addListener(SWT.FocusOut, event -> editing.commit());
        text.addListener(SWT.DefaultSelection, event -> editing.commit());
        // A field that wraps would otherwise take Tab for a character.
        text.addListener(SWT.Traverse, event -> event.doit |= event.character == SWT.TAB);
    }

    /** Makes Enter end the typing in a field that has several lines only so that it can wrap. */
    public TypedText endingAtEnter() {
        text.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                event.doit = false;
                editing.commit();
            }
        });
        return this;
    }

    /** Shows the document's value, unless the user is typing over it. */
    public void show(String value) {
        shown = value.replace("\n", text.getLineDelimiter());
        if (!typed && !text.getText().equals(shown)) {
            int caret = text.getCaretPosition();
            showing = true;
            text.setText(shown);
            showing = false;
            if (text.isFocusControl()) {
                text.setSelection(caret);
            }
        }
    }

    private void commit(Consumer<String> write) {
        if (!text.isDisposed()) {
            write.accept(text.getText());
            typed = false;
            show(shown.replace(text.getLineDelimiter(), "\n"));
        }
    }
}
