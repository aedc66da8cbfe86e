package org.sandtable.ui.editors.icons;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.sandtable.model.Artwork;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.ArtNames;
import org.sandtable.scenario.edit.ArtUses;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Mention;
import org.sandtable.scenario.edit.TerrainEdits;
import org.sandtable.scenario.validation.Range;
import org.sandtable.ui.editors.TextPages;
import org.sandtable.ui.editors.graphical.Editing;
import org.sandtable.ui.editors.graphical.TypedText;
import org.sandtable.ui.editors.widgets.Controls;

/** The name, slot and effects of the art on the easel, and where it is used. */
final class Details extends Composite {
    private static final Range MODIFIERS = Range.of(Literals.TERRAIN__MODIFIER).orElseThrow();

    private final Editing editing;
    private final IconPage page;
    private final Text name;
    private final TypedText typedName;
    private final Combo slot;
    private final Combo cost;
    private final Combo modifier;
    private final Button bombable;
    private final Table uses;
    private List<ArtUses.Use> listed = List.of();

    Details(Composite parent, Editing editing, IconPage page, SheetActions actions) {
        super(parent, SWT.NONE);
        this.editing = editing;
        this.page = page;
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(6, 3).applyTo(this);
        label("Name:");
        name = new Text(this, SWT.BORDER);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(80, SWT.DEFAULT)
                .minSize(40, SWT.DEFAULT)
                .applyTo(name);
        typedName = new TypedText(editing, name, this::rename);
        slot = choice(
                "Slot:",
                index -> actions.move(
                        new Slot(page.subject().slot().orElseThrow().kind(), index + 1)));
        cost = choice("Movement:", index -> setEffect(TerrainEdits::setCost, index));
        cost.setItems(words(0, Costs.WATER, Costs::inWords));
        modifier = choice("Combat:", index -> setEffect(TerrainEdits::setModifier, index + MODIFIERS.min()));
        modifier.setItems(words(MODIFIERS.min(), MODIFIERS.max(), Costs::modifierInWords));
        bombable = WidgetFactory.button(SWT.CHECK)
                .text("Bombing leaves an obstruction")
                .layoutData(GridDataFactory.swtDefaults().span(2, 1).create())
                .onSelect(event -> setEffect(TerrainEdits::setBombable, ((Button) event.widget).getSelection()))
                .create(this);
        GridDataFactory.swtDefaults().span(2, 1).applyTo(label("Used by:"));
        uses = new Table(this, SWT.BORDER | SWT.SINGLE);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(80, 20).applyTo(uses);
        uses.addListener(SWT.DefaultSelection, event -> goToUse(uses.getSelectionIndex()));
    }

    private Label label(String text) {
        return WidgetFactory.label(SWT.NONE)
                .text(text)
                .layoutData(GridDataFactory.swtDefaults().create())
                .create(this);
    }

    private Combo choice(String text, IntConsumer chosen) {
        label(text);
        var combo = new Combo(this, SWT.READ_ONLY);
        GridDataFactory.fillDefaults().hint(80, SWT.DEFAULT).applyTo(combo);
        combo.addListener(SWT.Selection, event -> chosen.accept(combo.getSelectionIndex()));
        combo.addListener(SWT.MouseWheel, event -> event.doit = false);
        return combo;
    }

    private static String[] words(int first, int last, IntFunction<String> inWords) {
        return IntStream.rangeClosed(first, last).mapToObj(inWords).toArray(String[]::new);
    }

    private void rename(String typed) {
        String wish = typed.strip().replace(' ', '_');
        if (page.subject().art().isPresent()) {
            page.attempt("Rename", subject -> ArtNames.rename(subject.art().orElseThrow(), wish));
        }
    }

    void startRenaming() {
        name.selectAll();
        name.setFocus();
    }

    private <T> void setEffect(BiFunction<Terrain, T, Edit> edit, T value) {
        page.attempt(
                "Terrain", subject -> edit.apply(subject.terrainWithEffects().orElseThrow(), value));
    }

    void show(Subject subject, List<Subject> sheet) {
        name.setEnabled(subject.art().isPresent());
        typedName.show(subject.art().map(Artwork::getName).orElse(""));
        showSlots(subject, sheet);
        showEffects(subject);
        showUses(subject);
    }

    private void showSlots(Subject subject, List<Subject> sheet) {
        showRow(slot, subject.slot().isPresent());
        slot.setEnabled(subject.art().isPresent());
        subject.slot().ifPresent(own -> {
            List<String> items = sheet.stream()
                    .filter(each -> each.is(own.kind()))
                    .map(each -> each.title()
                            + each.meaning()
                                    .map(meaning -> " (" + meaning + ")")
                                    .orElse(""))
                    .toList();
            if (!items.equals(List.of(slot.getItems()))) {
                slot.setItems(items.toArray(String[]::new));
            }
            slot.select(own.number() - 1);
        });
    }

    private void showEffects(Subject subject) {
        Optional<Terrain> effects = subject.terrainWithEffects();
        Stream.of(cost, modifier).forEach(combo -> showRow(combo, effects.isPresent()));
        Controls.include(bombable, effects.isPresent());
        effects.ifPresent(terrain -> {
            cost.select(terrain.getCost());
            modifier.select(terrain.getModifier() - MODIFIERS.min());
            bombable.setSelection(terrain.isBombable());
            bombable.setEnabled(terrain.isBombable() || WargameSlots.mayBeBombable(terrain.getSlot()));
        });
    }

    /** A field and the label before it. */
    private void showRow(Control field, boolean shown) {
        List<Control> all = List.of(getChildren());
        Controls.include(all.get(all.indexOf(field) - 1), shown);
        Controls.include(field, shown);
    }

    private void showUses(Subject subject) {
        listed = subject.art().map(ArtUses::of).orElse(List.of());
        List<String> lines = Stream.concat(
                        listed.stream().map(ArtUses.Use::words),
                        subject.slot().flatMap(own -> own.useByGame(subject.scenario())).stream())
                .toList();
        List<String> shown = lines.isEmpty() ? List.of("Nothing yet") : lines;
        if (!shown.equals(Stream.of(uses.getItems()).map(TableItem::getText).toList())) {
            uses.removeAll();
            shown.forEach(line -> new TableItem(uses, SWT.NONE).setText(line));
        }
    }

    private void goToUse(int index) {
        if (index >= 0 && index < listed.size()) {
            Mention mention = listed.get(index).mention();
            TextPages.reveal(
                    editing.getEditorSite().getPage(),
                    editing.file().getProject().getFile(mention.file()),
                    mention.offset(),
                    mention.length());
        }
    }
}
