package org.sandtable.ui.editors.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.forms.events.IHyperlinkListener;
import org.eclipse.ui.forms.widgets.ColumnLayoutData;
import org.eclipse.ui.forms.widgets.ExpandableComposite;
import org.eclipse.ui.forms.widgets.FormToolkit;
import org.eclipse.ui.forms.widgets.ImageHyperlink;
import org.eclipse.ui.forms.widgets.ScrolledForm;
import org.eclipse.ui.forms.widgets.Section;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Setting;
import org.sandtable.ui.editors.graphical.Editing;

/** What the sections of the form share: how they are made, how they hear of the model, and how they change it. */
final class Sheet {
    private static final int SECTION_WIDTH = 440;

    private final Editing editing;
    private final FormToolkit toolkit;
    private final ScrolledForm form;
    private final List<Consumer<Scenario>> views = new ArrayList<>();
    private final List<Setting<?>> settings = new ArrayList<>();
    private List<Problem> problems = List.of();

    Sheet(Editing editing, FormToolkit toolkit, ScrolledForm form) {
        this.editing = editing;
        this.toolkit = toolkit;
        this.form = form;
    }

    Editing editing() {
        return editing;
    }

    FormToolkit toolkit() {
        return toolkit;
    }

    /** The body of a new section, with a column for labels and one for fields. */
    Composite section(String title) {
        // A rule under the title, since a title bar makes its background image anew at every paint.
        Section section = toolkit.createSection(form.getBody(), ExpandableComposite.EXPANDED);
        toolkit.createCompositeSeparator(section);
        section.setText(title);
        section.setLayoutData(new ColumnLayoutData(SECTION_WIDTH));
        Composite body = toolkit.createComposite(section);
        GridLayoutFactory.swtDefaults().numColumns(2).spacing(10, 5).applyTo(body);
        section.setClient(body);
        return body;
    }

    ImageHyperlink link(Composite parent, String text, Runnable effect) {
        ImageHyperlink link = toolkit.createImageHyperlink(parent, SWT.NONE);
        link.setText(text);
        link.addHyperlinkListener(IHyperlinkListener.linkActivatedAdapter(event -> {
            editing.commit();
            effect.run();
        }));
        return link;
    }

    void onShow(Consumer<Scenario> view) {
        views.add(view);
    }

    /** Notes that a field shows this setting's problems. */
    void claim(Setting<?> setting) {
        settings.add(setting);
    }

    void show(Scenario scenario, List<Problem> found) {
        problems = found;
        views.forEach(view -> view.accept(scenario));
    }

    void reflow() {
        form.reflow(true);
    }

    List<Problem> problems() {
        return problems;
    }

    List<Problem> problemsOf(List<? extends Setting<?>> owners, Scenario scenario) {
        return problems.stream()
                .filter(problem -> owners.stream().anyMatch(setting -> setting.has(scenario, problem)))
                .toList();
    }

    List<Problem> problemsBesideFields(Scenario scenario) {
        return problemsOf(settings, scenario);
    }

    /** Any typing goes first, so that the edit is made from the text that it will change. */
    void apply(Function<Scenario, Edit> gesture) {
        editing.commit();
        editing.apply(gesture.apply(editing.draft().scenario()));
    }

    <T> void change(Setting<T> setting, T value) {
        apply(scenario -> setting.change(scenario, value));
    }
}
