package org.sandtable.workbench.tests.pages;

import java.util.Arrays;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Image;

/** The manual, in its view or at the side of a dialog. */
public final class ManualPage {
    private final StyledText text;

    /** Presses F1. */
    public ManualPage() {
        Hands.press(SWT.F1);
        text = Ui.find("the manual to have the focus", () -> Optional.ofNullable(
                        Ui.display().getFocusControl())
                .filter(focused -> focused instanceof StyledText styled && styled.getCaret() == null)
                .map(StyledText.class::cast));
    }

    /** Waits for a heading to be at the top of the view. */
    public ManualPage awaitTop(String heading) {
        Ui.await(heading, () -> text.getLine(text.getLineIndex(1)).equals(heading));
        return this;
    }

    /** Clicks the first occurrence of some words, which must be in sight. */
    public ManualPage follow(String link) {
        int start = Ui.get(text::getText).indexOf(link);
        Hands.click(text, Ui.get(() -> text.getTextBounds(start + 1, start + 2)));
        return this;
    }

    public ManualPage tool(String tip) {
        Hands.clickTool(Ui.get(text::getParent), tip);
        return this;
    }

    public ManualPage search(String words) {
        Hands.press(SWT.CTRL, 'f');
        Hands.type(words);
        Hands.press(SWT.CR);
        return awaitTop("Found");
    }

    public long pictures() {
        return Ui.get(() -> Arrays.stream(text.getStyleRanges())
                .filter(range -> range.data instanceof Image)
                .count());
    }

    public String contents() {
        return Ui.get(text::getText);
    }
}
