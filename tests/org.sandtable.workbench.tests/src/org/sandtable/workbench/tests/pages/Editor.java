package org.sandtable.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;
import org.sandtable.ui.editors.TextPages;

/** A text editor. */
public final class Editor {
    private static final int RULER_MIDDLE = 6;

    private final IEditorPart part;
    private final StyledText text;

    Editor(IFile file) {
        this(Ui.get(() -> IDE.openEditor(Ui.page(), file)));
    }

    Editor(IEditorPart part) {
        this.part = part;
        text = Ui.get(
                () -> (StyledText) TextPages.bringForward(part).orElseThrow().getAdapter(Control.class));
        click();
    }

    public Editor click() {
        Ui.run(() -> Ui.page().bringToTop(part));
        Hands.click(text);
        Ui.await("the editor to have the focus", text::isFocusControl);
        return this;
    }

    /** Selects the first occurrence of a text, and types over it. */
    public Editor replace(String old, String typed) {
        String before = Ui.get(text::getText);
        int start = before.indexOf(old);
        assertTrue(start >= 0, "The file lacks " + old);
        Ui.run(() -> text.setSelection(start, start + old.length()));
        Hands.type(typed);
        String after = before.substring(0, start) + typed + before.substring(start + old.length());
        Ui.await("the typing to show", () -> text.getText().equals(after));
        return this;
    }

    public Editor save() {
        Hands.press(SWT.CTRL, 's');
        Ui.await("the file to be saved", () -> !part.isDirty());
        return this;
    }

    public void closeWithoutSaving() {
        Ui.run(() -> Ui.page().closeEditor(part, false));
    }

    /** The colour at the first occurrence of a text; empty for plain text. */
    public Optional<RGB> colourOf(String word) {
        return Ui.get(() -> {
            StyleRange style = text.getStyleRangeAtOffset(text.getText().indexOf(word));
            return Optional.ofNullable(style).map(range -> range.foreground).map(colour -> colour.getRGB());
        });
    }

    /** Puts the caret just after the first occurrence of a text. */
    public Editor caretAfter(String words) {
        int start = contents().indexOf(words);
        assertTrue(start >= 0, "The file lacks " + words);
        Ui.run(() -> text.setSelection(start + words.length()));
        return this;
    }

    public Editor caretBefore(String words) {
        caretAfter(words);
        Ui.run(() -> text.setSelection(text.getCaretOffset() - words.length()));
        return this;
    }

    /** Rests the pointer on the first occurrence of a text. */
    public void pointAt(String words) {
        int start = contents().indexOf(words);
        Ui.run(() -> text.setSelection(start));
        Hands.moveTo(() -> text.toDisplay(text.getLocationAtOffset(start)));
        Hands.moveTo(() -> text.toDisplay(Geometry.centerPoint(text.getTextBounds(start, start + words.length() - 1))));
    }

    /** The line, counted from 1, of the first occurrence of a text. */
    public int lineOf(String words) {
        assertTrue(contents().contains(words), "The file lacks " + words);
        return Ui.get(() -> text.getLineAtOffset(text.getText().indexOf(words)) + 1);
    }

    /** The place on the screen, in the ruler, beside the first occurrence of a text. */
    Point rulerBeside(String words) {
        int line = lineOf(words) - 1;
        caretAfter(words);
        return Ui.get(() -> {
            Control ruler = part.getAdapter(IVerticalRulerInfo.class).getControl();
            return ruler.toDisplay(RULER_MIDDLE, text.getLinePixel(line) + text.getLineHeight() / 2);
        });
    }

    public String contents() {
        return Ui.get(text::getText);
    }

    public Editor awaitText(String words) {
        Ui.await("the text to have " + words, () -> text.getText().contains(words));
        return this;
    }

    public String selection() {
        return Ui.get(text::getSelectionText);
    }
}
