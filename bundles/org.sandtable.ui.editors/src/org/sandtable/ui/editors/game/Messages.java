package org.sandtable.ui.editors.game;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.ui.editors.widgets.Controls;
import org.sandtable.ui.editors.widgets.Severities;

/** A place below some fields for what is wrong with them. It takes no room while nothing is. */
final class Messages {
    private final Composite line;
    private final Label icon;
    private final Label text;

    /** @param span how many of the parent's columns it takes */
    Messages(Sheet sheet, Composite parent, int span) {
        line = sheet.toolkit().createComposite(parent);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(line);
        GridDataFactory.fillDefaults().span(span, 1).grab(true, false).applyTo(line);
        icon = sheet.toolkit().createLabel(line, "");
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(icon);
        text = wrapping(sheet, line, "");
    }

    /** A label that takes the width that is left, and wraps in it. */
    static Label wrapping(Sheet sheet, Composite parent, String words) {
        Label label = sheet.toolkit().createLabel(parent, words, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(60, SWT.DEFAULT)
                .applyTo(label);
        return label;
    }

    /** A sentence across a whole section. */
    static Label caption(Sheet sheet, Composite section, String words) {
        Label label = wrapping(sheet, section, words);
        ((GridData) label.getLayoutData()).horizontalSpan = 2;
        return label;
    }

    void show(List<Problem> problems) {
        show(
                problems.stream().anyMatch(Problem::isError) ? Severity.ERROR : Severity.WARNING,
                problems.stream().map(Problem::message).distinct().collect(Collectors.joining("\n")));
    }

    void show(Severity severity, String message) {
        icon.setImage(Severities.image(severity));
        text.setText(LegacyActionTools.escapeMnemonics(message));
        Controls.include(line, !message.isEmpty());
    }
}
