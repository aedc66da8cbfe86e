package org.sandtable.ui.debug.game;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.code.Seats;
import org.sandtable.debug.game.Belief;
import org.sandtable.debug.game.Choice;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.GameEvent;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.game.Inquiry;
import org.sandtable.debug.game.Option;
import org.sandtable.debug.game.Words;
import org.sandtable.debug.session.Cause;
import org.sandtable.model.Square;
import org.sandtable.model.view.Scenario;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.editors.board.GridCanvas;

/** Shows why the computer did what it did: every move that it weighed, on the board and in a list. */
public final class DecisionView extends GamePart {
    public static final String ID = "org.sandtable.ui.debug.decisions";

    private static final String GO_BACK = "Go to When It Was Scored";

    /** Points. Any narrower, and the list goes under the board. */
    private static final int SIDE_BY_SIDE = 640;

    private SashForm sash;
    private DecisionBoard board;
    private Headline headline;
    private CTabFolder tabs;
    private MoveList moves;
    private BeliefList beliefs;
    private Label source;
    private Button goBack;
    private Optional<Inquiry> inquiry = Optional.empty();

    /** Per cent of the width, as it suits the game. While that stays the same, so does where the user put the sash. */
    private int boardsShare;

    @Override
    String invitation() {
        return "To see why the computer moves as it does, select a scenario and choose Run > Debug (F11).\n\n"
                + "Every move that it weighs will show here, with its score and its reason.";
    }

    @Override
    void createContent(Composite parent) {
        sash = new SashForm(parent, SWT.HORIZONTAL);
        sash.addListener(
                SWT.Resize,
                event -> sash.setOrientation(sash.getSize().x < SIDE_BY_SIDE ? SWT.VERTICAL : SWT.HORIZONTAL));
        createBoard();
        var side = new Composite(sash, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 6).applyTo(side);
        headline = new Headline(side, this::ask);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(headline.control());
        createLists(side);
        source = new Label(side, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(source);
        goBack = WidgetFactory.button(SWT.PUSH)
                .text(GO_BACK)
                .tooltip("Turns time back, and stops on the line that scored the move (Enter, or a double click)")
                .onSelect(event -> goBack())
                .create(side);
        getViewSite().getActionBars().getToolBarManager().add(StopMenu.dropDown(parent));
    }

    private void createBoard() {
        board = new DecisionBoard(sash);
        GridCanvas canvas = board.canvas();
        canvas.setTool(press -> {
            if (press.button() == 1) {
                inquiry.ifPresent(shown -> pointAt(shown, press.square()));
            }
            return Optional.empty();
        });
        var menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(this::fillBoardMenu);
        canvas.setMenu(menu.createContextMenu(canvas));
    }

    private void createLists(Composite side) {
        tabs = new CTabFolder(side, SWT.FLAT);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(1, 1).applyTo(tabs);
        moves = new MoveList(tabs);
        moves.list().on(SWT.Selection, option -> inquiry.ifPresent(shown -> ask(shown.selecting(option))));
        moves.list().on(SWT.DefaultSelection, option -> goBack());
        beliefs = new BeliefList(tabs);
        beliefs.list().on(SWT.Selection, row -> {
            inquiry.ifPresent(shown -> ask(shown.marking(row.piece().id())));
            row.belief().map(Belief::source).ifPresent(this::showSource);
        });
        Stream.of(moves.list(), beliefs.list())
                .forEach(list -> new CTabItem(tabs, SWT.NONE).setControl(list.control()));
        tabs.setSelection(0);
    }

    private void fillBoardMenu(IMenuManager menu) {
        inquiry.ifPresent(
                shown -> shown.board().pieceAt(board.canvas().cursor()).ifPresent(piece -> {
                    Debuggee game = game().orElseThrow();
                    if (Seats.isTaken(piece.id().side(), game.session().players())) {
                        menu.add(ACTIONS.button(
                                "Show Its &Last Decision", "decision", () -> ask(shown.about(piece.id()))));
                        menu.add(StopMenu.forUnit(piece, game));
                    }
                }));
        if (goBack.isEnabled()) {
            menu.add(ACTIONS.button("&" + GO_BACK, "scored", this::goBack));
        }
        menu.add(new Separator());
        menu.add(new StopMenu());
        menu.add(new Separator());
        board.canvas().addZoomActions(menu);
    }

    @Override
    Control mainControl() {
        return board.canvas();
    }

    @Override
    void begin(Debuggee next) {
        Scenario scenario = next.session().build().scenario();
        inquiry = Optional.empty();
        board.begin(scenario);
        int share = scenario.columns() > scenario.rows() ? 58 : 40;
        if (share != boardsShare) {
            boardsShare = share;
            sash.setWeights(share, 100 - share);
        }
        tabs.setSelection(0);
        show(GameView.NOT_BEGUN, Optional.empty());
    }

    @Override
    void show(GameView view, Optional<Cause> stop) {
        display(inquiry.map(shown -> shown.following(view)).orElseGet(() -> Inquiry.of(view)));
        String where = view.turn() == 0
                ? "before the first turn"
                : "in turn " + view.turn() + ", " + Words.of(view.side()) + " to move";
        String hint = view.decision().isPresent() ? " Shift+F9 goes back to the last decision." : "";
        setContentDescription(
                stop.map(cause -> "Stopped " + where + remark(view, cause)).orElse("Running, " + where + "." + hint));
    }

    private static String remark(GameView view, Cause cause) {
        return view.event()
                .filter(event -> event.kind() != GameEvent.Kind.TURN && event.kind() != GameEvent.Kind.SECOND_SIDE)
                .map(GameEvent::text)
                .or(() -> Optional.of(cause.describe())
                        .filter(words -> !(cause instanceof Cause.Plain) || cause == Cause.Plain.PLAYED_AGAIN))
                .map(words -> ". " + words + ".")
                .orElse(".");
    }

    /** A click on the enemy of the side that decides asks what it believes; any other is about its moves. */
    private void pointAt(Inquiry shown, Square square) {
        Inquiry next = shown.pointingAt(square);
        boolean aboutEnemy = next.selected().isEmpty()
                && next.unit()
                        .filter(unit -> unit.side() != BeliefList.believer(next))
                        .isPresent();
        tabs.setSelection(aboutEnemy ? 1 : 0);
        ask(next);
    }

    private void ask(Inquiry next) {
        display(next);
        next.selected().map(Option::source).ifPresent(this::showSource);
    }

    private void display(Inquiry next) {
        inquiry = Optional.of(next);
        board.show(next);
        headline.show(next);
        moves.show(next);
        beliefs.show(next);
        tabs.getItem(0).setText("Moves Weighed (" + next.options().size() + ")");
        tabs.getItem(1).setText("What " + Words.of(BeliefList.believer(next)) + " Believes");
        // The list may have cut a selected move's reason short.
        String footer = LegacyActionTools.escapeMnemonics(
                next.selected().map(option -> option.reason() + "\n").orElse("")
                        + inHand().map(option -> "Scored at " + option.source().brief())
                                .orElse(""));
        if (!footer.equals(source.getText())) {
            source.setText(footer);
            source.requestLayout();
        }
        goBack.setEnabled(inHand().isPresent());
    }

    private void showSource(Position line) {
        game().ifPresent(game -> game.show(line));
    }

    /** The selected move, or else the chosen one. */
    private Optional<Option> inHand() {
        return inquiry.flatMap(shown -> shown.selected()
                .or(() -> shown.decision().flatMap(Decision::chosen).flatMap(Choice::option)));
    }

    private void goBack() {
        inHand().ifPresent(option -> {
            display(inquiry.orElseThrow().selecting(option));
            game().ifPresent(game -> game.run(session -> session.goTo(option.moment())));
        });
    }
}
