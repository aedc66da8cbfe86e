package org.sandtable.ui.editors.icons;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.sandtable.model.IconSheet;
import org.sandtable.model.view.Bitmap;
import org.sandtable.scenario.art.ColourLimit;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.ArtEdits;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.SlotEdits;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.editors.TextPages;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.Draft;
import org.sandtable.ui.editors.graphical.Editing;
import org.sandtable.ui.editors.widgets.Controls;
import org.sandtable.ui.editors.widgets.ToolBars;

/** The graphical page: colours and preview, the easel and the details side by side, and the sheet below them. */
final class IconPage implements Design {
    private static final int DETAILS_WIDTH = 270;
    private static final int NARROW = 820;
    private static final int MARGIN = 5;

    /** Makes an edit from the subject as it is now. */
    interface Attempt {
        Edit make(Subject subject) throws EditRefused;
    }

    private final Editing editing;
    private final Composite body;
    private final Composite left;
    private final SheetActions actions = new SheetActions(this);
    private final PaletteStrip palette;
    private final Preview preview;
    private final Link crowding;
    private final Easel easel;
    private final Selection selection;
    private final Details details;
    private final Cards sheet;
    private List<Subject> subjects = List.of();
    private int current;

    IconPage(Composite parent, Editing editing) {
        this.editing = editing;
        body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .margins(MARGIN, MARGIN)
                .numColumns(3)
                .spacing(8, 4)
                .applyTo(body);
        var bars = new ToolBars(body);

        left = new Composite(body, SWT.NONE);
        GridDataFactory.fillDefaults().hint(SWT.DEFAULT, 1).applyTo(left);
        GridLayoutFactory.fillDefaults().applyTo(left);
        palette = new PaletteStrip(left, 8, editing::apply);
        preview = new Preview(left);
        GridDataFactory.swtDefaults().applyTo(preview);
        crowding = new Link(left, SWT.WRAP);
        GridDataFactory.fillDefaults().hint(1, SWT.DEFAULT).applyTo(crowding);

        var canvas = new GridCanvas(body);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        easel = new Easel(canvas, palette.swatches(), preview::sketch, this::redraw);
        selection = new Selection(easel);
        details = new Details(body, editing, this, actions);
        GridDataFactory.fillDefaults().grab(false, true).hint(DETAILS_WIDTH, 1).applyTo(details);
        sheet = Cards.in(body, 2);
        GridDataFactory.fillDefaults().span(3, 1).hint(1, 1).applyTo(sheet.getParent());

        bars.add(new DrawingControls(editing, easel, selection, palette.swatches(), sheet)::fill);
        bars.add(actions::fillToolBar);
        connect();
    }

    private void connect() {
        body.addListener(SWT.Resize, event -> arrange());
        easel.canvas().onPoint(square -> describePointed());
        crowding.addListener(SWT.Selection, event -> redraw("Mend Colours", limit().mend(easel.art())));
        sheet.onChoice(index -> {
            editing.commit();
            choose(index);
        });
        sheet.onOpen(this::setFocus);
        sheet.onDrop((from, to) -> subjects.get(to)
                .slot()
                .filter(slot -> subject().is(slot.kind()))
                .ifPresent(actions::move));
        editing.handle(IWorkbenchCommandConstants.EDIT_DELETE, sheet, actions::delete);
        editing.handle(IWorkbenchCommandConstants.FILE_RENAME, sheet, details::startRenaming);
        editing.handle(IWorkbenchCommandConstants.FILE_RENAME, easel.canvas(), details::startRenaming);
        var menu = new MenuManager();
        actions.fillMenu(menu);
        sheet.setMenu(menu.createContextMenu(sheet));
    }

    /** The details go under the colours when the easel needs their room. The sheet gets two fifths at most. */
    private void arrange() {
        Point size = body.getSize();
        boolean narrow = size.x < NARROW;
        boolean stacked = narrow || !subjects.isEmpty() && subject().slot().isEmpty();
        Controls.include(preview, !narrow);
        if (stacked != (details.getParent() == left)) {
            details.setParent(stacked ? left : body);
            details.moveBelow(stacked ? crowding : easel.canvas());
            ((GridData) easel.canvas().getLayoutData()).horizontalSpan = stacked ? 2 : 1;
            ((GridData) details.getLayoutData()).widthHint = stacked ? 1 : DETAILS_WIDTH;
            details.requestLayout();
            easel.canvas().requestLayout();
        }
        var data = (GridData) sheet.getParent().getLayoutData();
        int width = size.x - 2 * (MARGIN + sheet.getParent().getBorderWidth());
        int height = Math.min(sheet.computeSize(width, SWT.DEFAULT).y, size.y * 2 / 5);
        if (data.heightHint != height) {
            data.heightHint = height;
            body.layout(true);
        }
    }

    @Override
    public void show(Draft draft) {
        subjects = Subject.allOf(draft.scenario(), (IconSheet) draft.document());
        palette.show(draft.scenario());
        sheet.show(draft.scenario(), subjects.stream().map(Subject::card).toList());
        current = Math.min(current, subjects.size() - 1);
        showSubject();
    }

    private void choose(int index) {
        if (index != current) {
            current = index;
            selection.drop();
            showSubject();
        }
    }

    private void showSubject() {
        Subject subject = subject();
        arrange();
        sheet.setCurrent(current);
        easel.show(subject);
        selection.check();
        preview.show(subject);
        details.show(subject, subjects);
        actions.show(subject);
        int crowded = limit().crowded(easel.art()).size();
        crowding.setText(Wording.count(crowded, "span") + " of eight pixels, framed in red, "
                + (crowded == 1 ? "has" : "have") + " more than the TI's two colours. <a>Mend</a>");
        Controls.include(crowding, crowded > 0);
        if (easel.canvas().pointed().isPresent()) {
            describePointed();
        }
    }

    private void describePointed() {
        GridCanvas canvas = easel.canvas();
        editing.status(canvas.pointed()
                .filter(canvas.grid()::contains)
                .map(easel::describe)
                .orElse(""));
    }

    private ColourLimit limit() {
        return new ColourLimit(subject().scenario());
    }

    @Override
    public void setFocus() {
        if (!easel.canvas().setFocus()) {
            sheet.setFocus();
        }
    }

    Subject subject() {
        return subjects.get(current);
    }

    SlotEdits slots() {
        Draft draft = editing.draft();
        return new SlotEdits(draft.folder().path(), draft.scenario());
    }

    Shell shell() {
        return body.getShell();
    }

    void goTo(Slot slot) {
        goTo(subject -> subject.slot().equals(Optional.of(slot)));
    }

    /** A new picture goes with the others, which may be in another file. */
    void goToPicture(String file, String name) {
        if (file.equals(editing.file().getName())) {
            goTo(subject -> subject.slot().isEmpty() && subject.title().equals(name));
        } else {
            TextPages.open(
                    editing.getEditorSite().getPage(),
                    editing.file().getProject().getFile(file));
        }
    }

    private void goTo(Predicate<Subject> wanted) {
        IntStream.range(0, subjects.size())
                .filter(index -> wanted.test(subjects.get(index)))
                .findFirst()
                .ifPresent(this::choose);
    }

    /** Gives the subject new pixels. */
    void redraw(String label, Bitmap pixels) {
        attempt(
                label,
                subject -> Edit.of(
                        label,
                        List.of(subject.slot()
                                .map(slot -> slots().draw(slot, pixels))
                                .orElseGet(() -> ArtEdits.redraw(subject.art().orElseThrow(), pixels.rows())))));
    }

    /** Makes an edit, or says why it cannot be made. Whatever was being typed or drawn is finished first. */
    void attempt(String title, Attempt attempt) {
        editing.commit();
        easel.canvas().penUp();
        editing.draft();
        try {
            editing.apply(attempt.make(subject()));
        } catch (EditRefused e) {
            showSubject();
            // Not at once: a name is committed while the focus is on its way elsewhere.
            Controls.later(
                    body,
                    () -> MessageDialog.openWarning(shell(), title, LegacyActionTools.escapeMnemonics(e.getMessage())));
        }
    }
}
