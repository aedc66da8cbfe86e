package org.sandtable.ui.editors.graphical;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.ui.editors.TextPages;
import org.sandtable.ui.editors.widgets.Controls;
import org.sandtable.ui.editors.widgets.Severities;

/** Holds a graphical page. While the page cannot be used, it is locked and a line above it says why. */
final class Notice extends Composite {
    private final IWorkbenchPage page;
    private final Composite bar;
    private final Label message;
    private final Button show;
    private final Composite body;
    private Runnable showError;

    Notice(Composite parent, IWorkbenchPage page) {
        super(parent, SWT.NONE);
        this.page = page;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
        bar = new Composite(this, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(3).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(bar);
        new Label(bar, SWT.NONE).setImage(Severities.image(Severity.ERROR));
        message = new Label(bar, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(message);
        show = WidgetFactory.button(SWT.PUSH)
                .text("Show the Error")
                .onSelect(event -> showError.run())
                .create(bar);
        body = new Composite(this, SWT.NONE);
        body.setLayout(new FillLayout());
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
        bar.setVisible(false);
        // A page has nothing to draw until it has been shown a model.
        body.setVisible(false);
    }

    Composite body() {
        return body;
    }

    boolean isClear() {
        return body.getEnabled();
    }

    void clear() {
        body.setVisible(true);
        lock(false);
    }

    void say(String reason) {
        message.setText(LegacyActionTools.escapeMnemonics(reason));
        show.setVisible(false);
        lock(true);
    }

    void pointAt(IProject scenario, Problem error) {
        IFile file = scenario.getFile(error.file().getFileName().toString());
        String place = file.exists() ? "%s, line %d: ".formatted(file.getName(), error.line()) : "";
        say("Read-only until this is mended. " + place + error.message());
        show.setVisible(file.exists());
        showError = () -> TextPages.reveal(page, file, error.offset(), error.length());
    }

    private void lock(boolean locked) {
        if (locked || !isClear()) {
            body.setEnabled(!locked);
            Controls.include(bar, locked);
            layout(true, true);
        }
    }
}
