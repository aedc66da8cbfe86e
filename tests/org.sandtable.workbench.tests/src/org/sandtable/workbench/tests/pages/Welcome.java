package org.sandtable.workbench.tests.pages;

import org.eclipse.swt.widgets.Canvas;
import org.sandtable.workbench.welcome.WelcomeView;

/** The welcome page. */
public final class Welcome {
    /** Opens it from the Help menu. */
    public Welcome(Workbench workbench) {
        workbench.menu("hw");
        Ui.await("the welcome page", () -> Ui.page().getActivePart() instanceof WelcomeView);
    }

    public void click(String card) {
        Hands.click(Ui.find("the card " + card, () -> Lists.visible(Canvas.class)
                .filter(canvas -> card.equals(canvas.getData()))
                .findFirst()));
    }

    public void awaitGone() {
        Ui.await("the welcome page to go", () -> Ui.page().findViewReference(WelcomeView.ID) == null);
    }
}
