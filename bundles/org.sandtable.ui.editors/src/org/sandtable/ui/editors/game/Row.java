package org.sandtable.ui.editors.game;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.edit.Setting;
import org.sandtable.ui.editors.graphical.TypedText;
import org.sandtable.ui.editors.widgets.WrappingText;

/**
 * A line of the form, built from left to right so that it reads as a phrase: fields, the words between them, and then
 * their defaults. Their problems show below it. A field that is emptied takes its default.
 */
final class Row {
    private static final int HEIGHT = 30;
    private static final int DIGIT_WIDTH = 9;
    private static final int NOTE_WIDTH = 150;
    private static final BigInteger LARGEST = BigInteger.valueOf(Integer.MAX_VALUE);

    private final Sheet sheet;
    private final Composite line;
    private final List<Setting<?>> settings = new ArrayList<>();
    private final List<Function<Scenario, String>> defaults = new ArrayList<>();

    Row(Sheet sheet, Composite section, String caption) {
        this.sheet = sheet;
        Label label = sheet.toolkit().createLabel(section, caption);
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, paddingOf(label))
                .applyTo(label);
        Composite cell = sheet.toolkit().createComposite(section);
        GridLayoutFactory.fillDefaults().spacing(0, 3).applyTo(cell);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(cell);
        line = sheet.toolkit().createComposite(cell);
        GridLayoutFactory.fillDefaults().numColumns(0).applyTo(line);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(line);
        var messages = new Messages(sheet, cell, 1);
        sheet.onShow(scenario -> messages.show(sheet.problemsOf(settings, scenario)));
    }

    /** What centres a control on a line as high as a text field. */
    private static int paddingOf(Control control) {
        return Math.max(0, HEIGHT - control.computeSize(SWT.DEFAULT, SWT.DEFAULT).y) / 2;
    }

    /** Makes room for one more control, which the caller makes. */
    Composite next() {
        ((GridLayout) line.getLayout()).numColumns++;
        return line;
    }

    Row words(String words) {
        sheet.toolkit().createLabel(next(), words);
        defaults.add(scenario -> words);
        return this;
    }

    /** It wraps and grows, so that any text is shown whole. */
    Row text(Setting<String> setting) {
        Text field = growingText();
        var typed = new TypedText(
                        sheet.editing(),
                        field,
                        text -> sheet.apply(scenario ->
                                setting.change(scenario, text.isBlank() ? setting.usualIn(scenario) : text)))
                .endingAtEnter();
        return bind(setting, field, Function.identity(), (scenario, value) -> typed.show(value));
    }

    /** Enter starts a paragraph. */
    Row paragraphs(Setting<String> setting) {
        Text field = growingText();
        var typed = new TypedText(sheet.editing(), field, text -> sheet.change(setting, text));
        return bind(setting, field, Function.identity(), (scenario, value) -> typed.show(value.replace("\n", "\n\n")));
    }

    private Text growingText() {
        var field = new WrappingText(next(), sheet::reflow);
        sheet.toolkit().adapt(field);
        sheet.toolkit().adapt(field.text(), true, false);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(field);
        return field.text();
    }

    /** Any number is written, and the checks then say if it is out of range. */
    Row number(Setting<Integer> setting, int digits) {
        Text field = sheet.toolkit().createText(next(), "", SWT.BORDER | SWT.RIGHT);
        GridDataFactory.swtDefaults().hint(digits * DIGIT_WIDTH, SWT.DEFAULT).applyTo(field);
        setting.range().ifPresent(range -> field.setToolTipText("From " + range.min() + " to " + range.max()));
        field.addListener(SWT.Verify, event -> event.doit = event.text.matches("\\d*"));
        var typed = new TypedText(
                sheet.editing(),
                field,
                text -> sheet.apply(scenario -> setting.change(
                        scenario,
                        text.isEmpty()
                                ? setting.usualIn(scenario)
                                : new BigInteger(text).min(LARGEST).intValue())));
        return bind(setting, field, String::valueOf, (scenario, value) -> typed.show(value.toString()));
    }

    Row check(Setting<Boolean> setting, String words) {
        Composite padded = sheet.toolkit().createComposite(next());
        Button box = sheet.toolkit().createButton(padded, words, SWT.CHECK);
        GridLayoutFactory.fillDefaults().margins(0, paddingOf(box)).applyTo(padded);
        box.addListener(SWT.Selection, event -> sheet.change(setting, box.getSelection()));
        return bind(setting, box, on -> on ? "on" : "off", (scenario, on) -> box.setSelection(on));
    }

    /** A value that is not on offer is listed as well, for its error to stand beside it. */
    <T> Row choice(Setting<T> setting, Function<Scenario, List<T>> offers, Function<T, String> wording) {
        var combo = new Combo(next(), SWT.READ_ONLY);
        sheet.toolkit().adapt(combo, true, false);
        GridDataFactory.swtDefaults().hint(130, SWT.DEFAULT).applyTo(combo);
        var listed = new ArrayList<T>();
        combo.addListener(SWT.Selection, event -> sheet.change(setting, listed.get(combo.getSelectionIndex())));
        // Scrolling the form past it must not change it.
        combo.addListener(SWT.MouseWheel, event -> event.doit = false);
        return bind(setting, combo, wording, (scenario, value) -> {
            List<T> now = Stream.concat(offers.apply(scenario).stream(), Stream.of(value))
                    .distinct()
                    .toList();
            if (!now.equals(listed)) {
                listed.clear();
                listed.addAll(now);
                // On GTK a list that is emptied loses the keyboard, so the old entries go last.
                int old = combo.getItemCount();
                now.stream().map(wording).forEach(combo::add);
                for (int i = 0; i < old; i++) {
                    combo.remove(0);
                }
            }
            combo.select(listed.indexOf(value));
        });
    }

    private <T> Row bind(Setting<T> setting, Control field, Function<T, String> wording, BiConsumer<Scenario, T> show) {
        settings.add(setting);
        sheet.claim(setting);
        // For a screen reader, since most fields have no label of their own.
        field.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = setting.name()));
        field.setData(setting);
        defaults.add(scenario -> wording.apply(setting.usualIn(scenario)));
        sheet.onShow(scenario -> {
            field.setEnabled(setting.appliesTo(scenario));
            show.accept(scenario, setting.valueIn(scenario));
        });
        return this;
    }

    /** Ends the line with the same phrase as it reads by default. */
    void withDefault() {
        withNote(scenario ->
                defaults.stream().map(part -> part.apply(scenario)).collect(Collectors.joining(" ", "default: ", "")));
    }

    void withNote(Function<Scenario, String> note) {
        Label label = Messages.wrapping(sheet, next(), "");
        label.setEnabled(false);
        ((GridData) label.getLayoutData()).widthHint = NOTE_WIDTH;
        sheet.onShow(scenario -> label.setText(LegacyActionTools.escapeMnemonics(note.apply(scenario))));
    }
}
