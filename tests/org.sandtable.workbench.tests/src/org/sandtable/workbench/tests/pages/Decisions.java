package org.sandtable.workbench.tests.pages;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Table;
import org.sandtable.model.Square;
import org.sandtable.ui.debug.game.DecisionView;
import org.sandtable.ui.editors.board.GridCanvas;

/** The Decision view, with a game in it. */
public final class Decisions {
    private static final String TICK = "\u2714 ";
    private static final Pattern SQUARE = Pattern.compile("\\[\\d+, \\d+]");

    /** A row of the list. */
    public record Move(String text, int score, String reason) {
        public boolean isChosen() {
            return text.startsWith(TICK);
        }

        /** Those that it names: in Stratego where it begins and ends, in a wargame only where it ends. */
        public List<Square> squares() {
            return SQUARE.matcher(text)
                    .results()
                    .map(found -> Square.valueOf(found.group()))
                    .toList();
        }
    }

    private final CTabFolder tabs;
    private final Composite side;
    private final Table moves;
    private final Table beliefs;

    /** Waits for it to show. */
    public Decisions() {
        tabs = Ui.find("the Decision view", () -> Lists.visible(CTabFolder.class)
                .filter(folder ->
                        folder.getItemCount() > 0 && folder.getItem(0).getText().startsWith("Moves Weighed"))
                .findFirst());
        side = Ui.get(tabs::getParent);
        List<Table> tables = Ui.get(() -> Ui.within(tabs, Table.class).toList());
        moves = tables.get(0);
        beliefs = tables.get(1);
    }

    public Board board() {
        return new Board(Ui.get(
                () -> Ui.within(side.getParent(), GridCanvas.class).findFirst().orElseThrow()));
    }

    /** What was decided, and on a second line why. */
    public String headline() {
        return Ui.get(() -> Ui.within(side.getChildren()[0], Label.class)
                .map(Label::getText)
                .collect(Collectors.joining("\n")));
    }

    public Decisions awaitHeadline(String part) {
        Ui.await("the headline " + part, () -> headline().contains(part));
        return this;
    }

    /** Waits for the line above the view, such as "Stopped in turn 2, Red to move". */
    public Decisions awaitStatus(String part) {
        Ui.await("the status " + part, () -> Ui.page()
                .findViewReference(DecisionView.ID)
                .getContentDescription()
                .contains(part));
        return this;
    }

    /** From the top of the list down. */
    public List<Move> moves() {
        return Lists.rows(moves).stream()
                .map(cells -> new Move(cells.get(0), Integer.parseInt(cells.get(1)), cells.get(2)))
                .toList();
    }

    /** Waits for the move that has the tick. */
    public Move chosen() {
        return Ui.find(
                "a chosen move", () -> moves().stream().filter(Move::isChosen).findFirst());
    }

    public Optional<Move> selected() {
        return Ui.get(() ->
                IntStream.of(moves.getSelectionIndices()).mapToObj(moves()::get).findFirst());
    }

    /** Clicks its row. */
    public Decisions select(Move move) {
        Lists.clickRow(moves, moves().indexOf(move));
        Ui.await("the move to be selected", () -> selected().equals(Optional.of(move)));
        return this;
    }

    /** Clicks the button that goes to where the selected move, or else the chosen one, was scored. */
    public void goToScoring() {
        Hands.click(Ui.find(
                "the button",
                () -> Ui.within(side, Button.class).filter(Button::isEnabled).findFirst()));
    }

    /** Clicks a column's heading, from 0. */
    public void sortBy(int column) {
        Lists.clickHeading(moves, column);
    }

    /** Clicks the first of the links under the headline, which must start so. */
    public void follow(String words) {
        Link links = Ui.find("the link " + words, () -> Ui.within(side, Link.class)
                .filter(link -> link.getText().replaceAll("<.*?>", "").startsWith(words))
                .findFirst());
        Hands.click(links, Ui.get(() -> new Rectangle(0, 0, links.getSize().y, links.getSize().y)));
    }

    /** Square, truth, belief and reason, for each row. */
    public List<List<String>> beliefs() {
        return Lists.rows(beliefs);
    }

    /** A button of the view's tool bar, by its tip. */
    public void clickTool(String tip) {
        Hands.clickTool(Ui.get(side::getShell), tip);
    }

    /** Opens the board's menu on a square, and picks an entry by its letter. */
    public void boardMenu(Square square, char letter) {
        Board board = board().rightClick(square.column(), square.row());
        Ui.await("the menu", () -> board.canvas().getMenu().isVisible());
        Hands.press(letter);
    }
}
