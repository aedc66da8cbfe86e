package org.sandtable.workbench.tests.pages;

import java.util.List;
import java.util.function.Predicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.forms.widgets.Hyperlink;
import org.eclipse.ui.forms.widgets.ScrolledForm;
import org.sandtable.scenario.edit.Setting;

/** The scenario form. */
public final class FormPage extends DesignPage {
    public FormPage(ScenarioProject scenario, String fileName) {
        super(scenario, fileName);
    }

    /** The first such control, scrolled into view. */
    public <T extends Control> T find(Class<T> type, String what, Predicate<T> wanted) {
        T control = Ui.find(what, () -> all(type).stream().filter(wanted).findFirst());
        Ui.run(() -> all(ScrolledForm.class).get(0).showControl(control));
        Hands.awaitDelivery();
        return control;
    }

    public Control field(Setting<?> setting) {
        return find(
                Control.class,
                setting.name(),
                control -> control.getData() instanceof Setting<?> own
                        && own.name().equals(setting.name()));
    }

    public <T> T valueOf(Setting<T> setting) {
        return Ui.get(() -> setting.valueIn(editor().draft().scenario()));
    }

    /** Types over a field, and stays in it. */
    public void type(Control field, String text) {
        Hands.click(field);
        Hands.press(SWT.CTRL, 'a');
        Hands.press(SWT.BS);
        Hands.type(text);
        Ui.await("the typing to show", () -> ((Text) field).getText().equals(text));
    }

    /** Types over a field, and leaves it. */
    public void enter(Control field, String text) {
        type(field, text);
        Hands.press(SWT.TAB);
    }

    /** Takes the next entry of a drop-down list, or at its end the one before. */
    public void chooseAnother(Setting<?> setting) {
        var combo = (Combo) field(setting);
        Ui.run(combo::setFocus);
        Hands.press(Ui.get(() -> combo.getSelectionIndex() + 1 < combo.getItemCount()) ? SWT.ARROW_DOWN : SWT.ARROW_UP);
    }

    public void follow(String link) {
        Hands.click(find(Hyperlink.class, link, each -> each.getText().startsWith(link)));
    }

    /** The default and the messages beside a field. */
    public List<String> wordsBeside(Setting<?> setting) {
        Control field = field(setting);
        return Ui.get(() -> Ui.within(field.getParent().getParent(), Label.class)
                .filter(label -> label.isVisible() && !label.getText().isEmpty())
                .map(Label::getText)
                .toList());
    }
}
