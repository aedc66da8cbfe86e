package org.sandtable.workbench.welcome;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The application's icon and name over what it is for, as the welcome page and About have them. */
final class Masthead {
    static final String HOMAGE = "Sandtable is an independent homage to Stratego for the TI-99/4A and to Wargame "
            + "Designer. Its code and art are its own, and its scenarios are reconstructions.";

    private static final String PURPOSE = "Design a war game, play it on an emulated TI-99/4A or Color Computer 3, "
            + "and export a disk for the real machine.";
    private static final int ENLARGEMENT = 14;

    private Masthead() {}

    static Composite create(Composite parent, String title) {
        var masthead = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(20, 2).applyTo(masthead);
        ResourceManager resources = JFaceResources.managerFor(masthead);
        WidgetFactory.label(SWT.NONE)
                .image(resources.create(
                        ResourceLocator.imageDescriptorFromBundle(Masthead.class, "icons/application.svg")
                                .orElseThrow()))
                .layoutData(GridDataFactory.swtDefaults().span(1, 2).create())
                .create(masthead);
        WidgetFactory.label(SWT.NONE)
                .text(title)
                .font(resources.create(FontDescriptor.createFrom(JFaceResources.getDialogFont())
                        .setStyle(SWT.BOLD)
                        .increaseHeight(ENLARGEMENT)))
                .create(masthead);
        WidgetFactory.label(SWT.WRAP)
                .text(PURPOSE)
                .layoutData(wrapping().create())
                .create(masthead);
        return masthead;
    }

    /** For what takes the width that it is given, and as much height as it then needs. */
    static GridDataFactory wrapping() {
        return GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT);
    }
}
