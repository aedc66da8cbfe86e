package org.sandtable.ui.lab;

import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Spinner;

/** A column of labelled fields. */
final class Fields {
    private static final int LABEL_WIDTH = 72;

    private final Composite body;

    Fields(Composite parent) {
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 5).applyTo(body);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(body);
    }

    /** Takes a control out of its grid, or puts it back. */
    static void setShown(Control control, boolean shown) {
        ((GridData) control.getLayoutData()).exclude = !shown;
        control.setVisible(shown);
    }

    void setShown(boolean shown) {
        setShown(body, shown);
    }

    <T> Choice<T> choice(String label, Function<T, String> text) {
        return new Choice<>(field(label, parent -> new Combo(parent, SWT.READ_ONLY)), text);
    }

    Spinner number(String label, int value, int min, int max) {
        Spinner spinner = field(label, parent -> new Spinner(parent, SWT.BORDER));
        spinner.setValues(value, min, max, 0, 1, 10);
        return spinner;
    }

    Button check(String text) {
        return field("", parent -> WidgetFactory.button(SWT.CHECK).text(text).create(parent));
    }

    private <C extends Control> C field(String label, Function<Composite, C> maker) {
        WidgetFactory.label(SWT.NONE)
                .text(label)
                .layoutData(new GridData(LABEL_WIDTH, SWT.DEFAULT))
                .create(body);
        C control = maker.apply(body);
        GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(control);
        return control;
    }
}
