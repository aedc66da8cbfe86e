package org.sandtable.workbench.welcome;

import java.net.URI;
import java.util.List;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.part.ViewPart;
import org.sandtable.ui.emulator.launch.GameShortcut;
import org.sandtable.ui.help.ManualView;
import org.sandtable.ui.help.manual.Manual;
import org.sandtable.workbench.wizards.NewScenarioWizard;

/** Three ways to begin. The page makes way once one is taken. */
public final class WelcomeView extends ViewPart {
    public static final String ID = "org.sandtable.workbench.welcome";

    private static final int COLUMNS = 3;
    private static final int GAP = 24;
    private static final int WIDEST = 1080;
    private static final String READING = """
            New here? <a href="docs/tutorial.md">The tutorial</a> builds Waterloo step by step, and \
            <a href="%s">the manual</a> has the rest. F1 explains any editor or view.""".formatted(Manual.CONTENTS);

    private List<Card> cards;

    @Override
    public void createPartControl(Composite parent) {
        var scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        var page = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(COLUMNS)
                .equalWidth(true)
                .spacing(GAP, GAP)
                .applyTo(page);
        var row = Masthead.wrapping().span(COLUMNS, 1);
        row.applyTo(Masthead.create(page, "Welcome to Sandtable"));

        cards = List.of(
                new Card(
                        page,
                        "stratego",
                        "Play Stratego",
                        "Capture the computer's flag, on a TI-99/4A.",
                        () -> play(Showpiece.STRATEGO)),
                new Card(
                        page,
                        "invasion-north",
                        "Play Invasion North",
                        "Force a river crossing, on a Color Computer 3.",
                        () -> play(Showpiece.INVASION_NORTH)),
                new Card(page, "own", "Start My Own", "Draw a map, raise two armies and play it.", this::startOwn));
        cards.forEach(Masthead.wrapping()::applyTo);

        var reading = new Link(page, SWT.NONE);
        reading.setText(READING);
        reading.addListener(SWT.Selection, event -> ManualView.open(getSite().getPage(), URI.create(event.text)));
        row.applyTo(reading);
        row.applyTo(WidgetFactory.label(SWT.WRAP).text(Masthead.HOMAGE).create(page));

        scroller.setContent(page);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.addListener(SWT.Resize, event -> centre(page, scroller));
    }

    private static void centre(Composite page, ScrolledComposite scroller) {
        var room = scroller.getClientArea();
        var layout = (GridLayout) page.getLayout();
        layout.marginWidth = Math.max(GAP, (room.width - WIDEST) / 2);
        layout.marginHeight = GAP;
        layout.marginTop = 0;
        int height = page.computeSize(room.width, SWT.DEFAULT).y;
        layout.marginTop = Math.max(0, (room.height - height) / 2);
        scroller.setMinHeight(height);
        page.layout();
    }

    private void play(Showpiece showpiece) {
        IWorkbenchPage page = getSite().getPage();
        try {
            IProject scenario = FirstStart.reveal(showpiece, page);
            page.hideView(this);
            new GameShortcut().launch(new StructuredSelection(scenario), ILaunchManager.RUN_MODE);
        } catch (CoreException e) {
            FirstStart.report(e);
        }
    }

    private void startOwn() {
        var wizard = new NewScenarioWizard();
        wizard.init(getSite().getWorkbenchWindow().getWorkbench(), StructuredSelection.EMPTY);
        if (new WizardDialog(getSite().getShell(), wizard).open() == Window.OK) {
            getSite().getPage().hideView(this);
        }
    }

    @Override
    public void setFocus() {
        cards.get(0).setFocus();
    }
}
