package org.sandtable.ui.editors.icons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.sandtable.games.library.ArtLibrary;
import org.sandtable.games.library.ArtLibrary.Shelf;
import org.sandtable.games.library.Loan;
import org.sandtable.games.library.Piece;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.EditRefused;

/** The library's shelves of one kind, in the scenario's colours, and where the chosen pieces would go. */
final class LibraryDialog extends Dialog {
    private static final int PUT_IN_SLOT = IDialogConstants.CLIENT_ID;

    /** @param intoOwnSlot whether the one piece goes where the subject is, rather than where there is room */
    record Order(List<Piece> pieces, boolean intoOwnSlot) {
        Loan loanFor(Subject subject) throws EditRefused {
            return intoOwnSlot
                    ? Loan.into(subject.scenario(), subject.slot().orElseThrow(), pieces.get(0))
                    : Loan.of(subject.scenario(), pieces);
        }
    }

    private final Subject subject;
    private final Scenario scenario;
    private final List<Shelf> shelves;
    private final List<Piece> chosen = new ArrayList<>();
    private List<Piece> onShow;
    private String openShelf;
    private Cards cards;
    private Label plan;

    /** @param shelf the title of the one to open at, if there is one for this kind of icon */
    LibraryDialog(Shell parent, Subject subject, String shelf) {
        super(parent);
        openShelf = shelf;
        this.subject = subject;
        scenario = subject.scenario();
        shelves = ArtLibrary.shelvesFor(scenario).stream()
                .filter(each -> subject.is(each.pieces().get(0).home().kind()))
                .toList();
    }

    Optional<Order> ask() {
        int answer = open();
        return answer == CANCEL ? Optional.empty() : Optional.of(new Order(chosen, answer == PUT_IN_SLOT));
    }

    String openShelf() {
        return openShelf;
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Library");
        var area = (Composite) super.createDialogArea(parent);
        ((GridLayout) area.getLayout()).numColumns = 2;
        var titles = new Table(area, SWT.BORDER | SWT.SINGLE);
        GridDataFactory.fillDefaults().applyTo(titles);
        shelves.forEach(shelf -> new TableItem(titles, SWT.NONE).setText(shelf.title()));
        titles.addListener(SWT.Selection, event -> show(shelves.get(titles.indexOf((TableItem) event.item))));
        cards = Cards.in(area, 3);
        GridDataFactory.fillDefaults().grab(true, true).hint(890, 460).applyTo(cards.getParent());
        cards.mark(index -> chosen.contains(onShow.get(index)));
        cards.addListener(SWT.Selection, event -> {
            if (event.button == 1) {
                toggle();
            }
        });
        cards.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.SPACE) {
                toggle();
            } else if (event.character == SWT.CR && getButton(OK).isEnabled()) {
                okPressed();
            }
        });
        plan = new Label(area, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .hint(1, convertHeightInCharsToPixels(3))
                .applyTo(plan);
        int first = Math.max(0, shelves.stream().map(Shelf::title).toList().indexOf(openShelf));
        titles.select(first);
        show(shelves.get(first));
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.SELECT_ALL_ID, "Choose &All", false);
        createButton(
                parent,
                PUT_IN_SLOT,
                "&Put in Slot " + subject.slot().orElseThrow().number(),
                false);
        createButton(parent, OK, "&Take", true);
        createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
        showPlan();
    }

    @Override
    protected void buttonPressed(int button) {
        if (button == IDialogConstants.SELECT_ALL_ID) {
            onShow.stream().filter(piece -> !chosen.contains(piece)).forEach(chosen::add);
            showPlan();
        } else {
            setReturnCode(button);
            close();
        }
    }

    private void show(Shelf shelf) {
        openShelf = shelf.title();
        onShow = shelf.pieces();
        cards.show(scenario, onShow.stream().map(this::cardOf).toList());
        cards.setCurrent(0);
    }

    private Cards.Card cardOf(Piece piece) {
        Cards.Card atHome = new Subject(scenario, Optional.of(piece.home()), Optional.of(piece.icon())).card();
        return new Cards.Card(Optional.of(piece.pixelsFor(scenario)), piece.name(), atHome.note(), atHome.meaning());
    }

    private void toggle() {
        Piece piece = onShow.get(cards.current());
        if (!chosen.remove(piece)) {
            chosen.add(piece);
        }
        showPlan();
    }

    private void showPlan() {
        cards.redraw();
        getButton(PUT_IN_SLOT).setEnabled(chosen.size() == 1);
        try {
            String places = Loan.of(scenario, chosen).places().entrySet().stream()
                    .map(place -> describe(place.getKey(), place.getValue()))
                    .collect(Collectors.joining("; "));
            plan.setText(
                    chosen.isEmpty()
                            ? "Click the pieces that you want, on any of the shelves."
                            : "Take puts " + places + ".");
            getButton(OK).setEnabled(!chosen.isEmpty());
        } catch (EditRefused e) {
            plan.setText(
                    e.getMessage() + ". Choose fewer, put one in the place of an icon, or delete some icons first.");
            getButton(OK).setEnabled(false);
        }
    }

    private String describe(Slot slot, Piece piece) {
        return piece.name() + " in " + slot.number()
                + slot.icon(scenario)
                        .map(old -> " (replacing " + old.getName() + ")")
                        .orElse("");
    }
}
