package org.sandtable.ui.editors.icons;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.sandtable.model.Icon;
import org.sandtable.model.Picture;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.Screen;
import org.sandtable.scenario.art.Colours;
import org.sandtable.scenario.art.Patch;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.art.Transform;
import org.sandtable.scenario.edit.ArtEdits;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.FreshNames;
import org.sandtable.ui.editors.Actions;

/** What can be done to an icon or a picture as a whole. */
final class SheetActions {
    private static final Pattern SIZE = Pattern.compile("\\s*(\\d{1,3})\\s*(?:by|x)\\s*(\\d{1,3})\\s*");

    private final IconPage page;
    private final IAction newIcon = Actions.EDITORS.button("New Icon", "new-icon", this::newIcon);
    private final IAction newPicture = Actions.EDITORS.button("New Picture", "new-picture", this::newPicture);
    private final IAction duplicate = Actions.EDITORS.button("Duplicate", "duplicate-icon", this::duplicate);
    private final IAction otherSide = Actions.EDITORS.button(
            "Copy to the Other Side, Recoloured", "other-side", () -> copyToOtherSide(UnaryOperator.identity()));
    private final IAction otherSideFacing = Actions.EDITORS.button(
            "Copy to the Other Side, Recoloured and &Turned Round",
            "other-side-turned",
            () -> copyToOtherSide(art -> Transform.FLIP_LEFT_RIGHT.apply(art, Patch.faceOf(art))));
    private final IAction resize = Actions.EDITORS.button("&Resize Picture...", "zoom-fit", this::resize);
    private final IAction delete = Actions.EDITORS.button("Delete", "delete-icon", this::delete);
    private final IAction library = Actions.EDITORS.button("Library...", "library", this::borrow);
    private String lastShelf = "";

    SheetActions(IconPage page) {
        this.page = page;
    }

    void fillToolBar(IContributionManager bar) {
        var labelled = new ActionContributionItem(library);
        labelled.setMode(ActionContributionItem.MODE_FORCE_TEXT);
        bar.add(labelled);
        List.of(newIcon, newPicture, duplicate, otherSide, delete).forEach(bar::add);
    }

    void fillMenu(IContributionManager menu) {
        List.of(library, newIcon, newPicture).forEach(menu::add);
        menu.add(new Separator());
        List.of(duplicate, otherSide, otherSideFacing, resize).forEach(menu::add);
        menu.add(new Separator());
        menu.add(delete);
    }

    void show(Subject subject) {
        boolean drawn = subject.art().isPresent() && subject.pixels().isPresent();
        boolean hasOtherSide = drawn
                && subject.slot()
                        .flatMap(slot -> slot.opposite(subject.scenario()))
                        .isPresent();
        library.setEnabled(subject.slot().isPresent());
        newIcon.setEnabled(subject.slot().isPresent());
        duplicate.setEnabled(drawn);
        otherSide.setEnabled(hasOtherSide);
        otherSideFacing.setEnabled(hasOtherSide);
        resize.setEnabled(drawn && subject.slot().isEmpty() && Screen.of(subject.scenario()) == Screen.COCO);
        delete.setEnabled(subject.art().isPresent());
    }

    private void newIcon() {
        page.attempt("New Icon", subject -> {
            Slot own = subject.slot().orElseThrow();
            Slot free = subject.art().isEmpty() ? own : page.slots().freeSlotLike(own);
            page.goTo(free);
            return page.slots().draw(free, free.blank(subject.scenario()));
        });
    }

    private void newPicture() {
        Scenario scenario = page.subject().scenario();
        Screen screen = Screen.of(scenario);
        addPicture(
                "splash",
                new Patch(0, 0, screen.width(), screen.height())
                        .blank(Colours.of(scenario).nearest(0)));
    }

    private void addPicture(String wish, Bitmap pixels) {
        Scenario scenario = page.subject().scenario();
        String name = new FreshNames(scenario, Picture.class).take(wish);
        Edit edit = ArtEdits.addPicture(scenario, name, pixels.rows());
        page.attempt("New Picture", subject -> edit);
        page.goToPicture(edit.files().get(0), name);
    }

    private void duplicate() {
        Subject original = page.subject();
        if (original.slot().isEmpty()) {
            addPicture(original.art().orElseThrow().getName(), original.pixels().orElseThrow());
            return;
        }
        page.attempt("Duplicate", subject -> {
            Slot free = page.slots().freeSlotLike(subject.slot().orElseThrow());
            page.goTo(free);
            return page.slots().duplicate(subject.icon().orElseThrow(), free);
        });
    }

    private void copyToOtherSide(UnaryOperator<Bitmap> turn) {
        page.attempt("Copy to the Other Side", subject -> {
            Icon icon = subject.icon().orElseThrow();
            Slot.of(icon).opposite(subject.scenario()).ifPresent(page::goTo);
            return page.slots().copyToOtherSide(icon, turn.apply(new Bitmap(icon)));
        });
    }

    void move(Slot slot) {
        if (page.subject().icon().isPresent()) {
            page.attempt("Move", subject -> {
                Edit move = page.slots().move(subject.icon().orElseThrow(), slot);
                page.goTo(slot);
                return move;
            });
        }
    }

    void delete() {
        if (delete.isEnabled()) {
            page.attempt("Delete", subject -> page.slots().delete(subject.art().orElseThrow()));
        }
    }

    private void resize() {
        Bitmap old = page.subject().pixels().orElseThrow();
        String limits = "A width and a height, from 1 by 1 to " + Screen.COCO.width() + " by " + Screen.COCO.height();
        var dialog = new InputDialog(
                page.shell(),
                "Resize Picture",
                "The picture is cut or extended at its right and bottom edges.",
                old.width() + " by " + old.height(),
                text -> sizeIn(text).isPresent() ? null : limits);
        if (dialog.open() == Window.OK) {
            Patch size = sizeIn(dialog.getValue()).orElseThrow();
            page.redraw("Resize", Patch.allOf(old).cover(size.blank(0), old));
        }
    }

    private static Optional<Patch> sizeIn(String text) {
        return Optional.of(SIZE.matcher(text))
                .filter(Matcher::matches)
                .map(size -> new Patch(0, 0, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))))
                .filter(size -> size.width() * size.height() > 0
                        && size.width() <= Screen.COCO.width()
                        && size.height() <= Screen.COCO.height());
    }

    private void borrow() {
        var dialog = new LibraryDialog(page.shell(), page.subject(), lastShelf);
        dialog.ask()
                .ifPresent(order -> page.attempt("Library", subject -> {
                    var loan = order.loanFor(subject);
                    page.goTo(loan.places().keySet().iterator().next());
                    return loan.edit();
                }));
        lastShelf = dialog.openShelf();
    }
}
