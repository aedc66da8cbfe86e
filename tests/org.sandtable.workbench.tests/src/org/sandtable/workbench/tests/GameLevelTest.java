package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.model.Square;
import org.sandtable.workbench.tests.pages.Debugging;
import org.sandtable.workbench.tests.pages.Decisions;
import org.sandtable.workbench.tests.pages.Decisions.Move;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Emulator;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.Lists;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.TimelinePage;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/** The Decision and Timeline views, with opponents of the test's own on both sides. */
class GameLevelTest {
    private static final String STRATEGO = """
            opponent marcher

            import game
            import stratego.board
            import stratego.moves
            import stratego.ranks
            import stratego.view

            fun chooseMove(ref move: Move): bool {
                var candidate: Move
                var best = -1000
                while nextMove(candidate) {
                    let rows = int(rowOf(candidate.to)) - int(rowOf(candidate.from))
                    var score = int(columnOf(candidate.to))
                    if rows == (if me == red then 1 else -1) {
                        score += 100
                    }
                    consider(candidate.from, candidate.to, score, "gains ground")
                    if score > best {
                        best = score
                        move = candidate
                    }
                }
                return true
            }

            fun hear(report: Report) {
                if report.side == enemy and field.holder[report.move.to] == theirs {
                    believe(report.move.to, marshal, "it is bold")
                }
            }
            """;

    private static final String WARGAME = """
            opponent marcher

            import wargame.routes
            import wargame.squares
            import wargame.view

            fun move(number: byte, ref route: Route) {
                var goal = NOWHERE
                var best = -1000
                for direction in Direction {
                    let to = neighbour(army[number].at, direction)
                    let score = 30 - int(distance(to, 126))
                    if canStep(army[number], route, to) {
                        consider(army[number].at, to, score, "gains ground")
                        if score > best {
                            best = score
                            goal = to
                        }
                    }
                }
                addStep(army[number], route, goal)
            }

            fun aim(number: byte): Square {
                return NOWHERE
            }
            """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private Debugging debugging;
    private Decisions view;

    @Test
    void strategosMovesAreWeighedOnTheBoardAndInTheList() throws Exception {
        debug("stratego", STRATEGO);
        debugging.press(SWT.F9);
        Move reds = assertTheBestIsChosen("Turn 1, Red");
        awaitScoringLine(STRATEGO);
        assertSortsAndGoesBack(STRATEGO);

        // A click on a unit keeps its moves and the chosen one; one on a square selects the move that ends there.
        Move other = view.moves().stream()
                .filter(move -> !from(move).equals(from(reds)))
                .findFirst()
                .orElseThrow();
        click(from(other));
        Ui.await("one unit's moves", () -> view.moves().stream()
                .allMatch(move -> move.isChosen() || from(move).equals(from(other))));
        click(to(other));
        Ui.await("the move", () -> view.selected().equals(Optional.of(other)));

        debugging.stopAfter(() -> view.clickTool("Next Turn"));
        Move blues = view.awaitHeadline("Turn 1, Blue").chosen();
        debugging.stopAfter(() -> view.clickTool("Next Decision"));
        view.awaitHeadline("Turn 2, Red");
        String truth = blues.text().split(" ")[1];
        assertTrue(
                view.beliefs().contains(List.of(to(blues).toString(), truth, "marshal", "it is bold")),
                view.beliefs()::toString);
    }

    @Test
    void aWargameUnitShowsItsLastDecisionAndStopsTheGameAtItsNext() throws Exception {
        debug("wargame", WARGAME);
        debugging.press(SWT.F9);
        Move first = assertTheBestIsChosen("Turn 1, Blue");
        awaitScoringLine(WARGAME);
        String decided = view.headline();
        assertSortsAndGoesBack(WARGAME);

        debugging.press(SWT.CTRL, SWT.F9);
        view.awaitStatus("Stopped in turn 2").awaitHeadline("Turn 1, Red");
        view.boardMenu(to(first), 'u');
        click(to(first));
        view.awaitHeadline(decided);

        breakpoint("The Bridge: when Blue's 1st Rifles decides");
        debugging.press(SWT.F8);
        view.awaitStatus("The unit has decided").awaitHeadline("Turn 2, Blue").awaitHeadline(" at " + to(first) + " ");
        view.follow("Its earlier orders");
        view.awaitHeadline("Turn 1, Blue");
    }

    @Test
    void theGameStopsWhereItsEnabledBreakpointsSay() throws Exception {
        debug("stratego", STRATEGO);
        view.boardMenu(new Square(1, 5), 't');
        Dialog turn = new Dialog("Stop on Turn").fill("0");
        assertFalse(turn.offers("OK"));
        turn.fill("2").closeWith("OK");
        view.boardMenu(new Square(1, 5), 'c');
        debugging.press(SWT.F8);
        view.awaitStatus("turn 1, Blue to move. The computer's turn begins");

        TreeItem computersTurn = breakpoint("When the computer's turn begins");
        Lists.click("When the computer's turn begins");
        Tree list = Ui.get(computersTurn::getParent);
        Hands.drag(3, List.of(Ui.get(() -> list.toDisplay(Geometry.centerPoint(computersTurn.getBounds())))));
        Ui.await("the menu", () -> list.getMenu().isVisible());
        Hands.press('d');
        Ui.await("it to be disabled", () -> !computersTurn.getChecked());
        debugging.press(SWT.F8);
        view.awaitStatus("Turn 2 begins");

        Lists.click("On turn 2");
        Hands.press(SWT.DEL);
        Ui.await("it to be removed", () -> Debugging.breakpoints().size() == 1);
        workbench.menu("rpf");
        breakpoint("At a fight");
        debugging.press(SWT.F8);
        view.awaitStatus(" strikes ");
    }

    @Test
    void strategosTimelineTakesTheDebuggerAlong() throws Exception {
        debug("stratego", STRATEGO);
        assertScrubs("Red", "Blue");
    }

    @Test
    void aWargamesTimelineTakesTheDebuggerAlong() throws Exception {
        debug("wargame", WARGAME);
        assertScrubs("Blue", "Red");
    }

    private void assertScrubs(String first, String second) {
        Moment present = debugging.press(SWT.CTRL, SWT.F9).moment();
        var timeline = new TimelinePage();
        int last = timeline.events().indexOf("Turn 2: " + first + " to move");
        assertEquals(last, timeline.place());
        Emulator emulator = debugging.emulator();
        int[] screen = emulator.picture().pixels();

        debugging.stopAfter(() -> timeline.clickRow(timeline.events().indexOf("Turn 1: " + second + " to move")));
        view.awaitStatus("Stopped in turn 1, " + second + " to move");
        Ui.await(
                "an earlier screen",
                () -> !Arrays.equals(screen, emulator.picture().pixels()));

        timeline.drag(1, 0.8, 0.6, 0.9, 0.4, 0.2, 0);
        view.awaitStatus("Stopped in turn 1, " + first + " to move").awaitHeadline("decided nothing yet");
        assertEquals(0, timeline.place());

        debugging.press(SWT.ARROW_RIGHT);
        view.awaitStatus(timeline.events().get(1));
        debugging.press(SWT.PAGE_DOWN);
        view.awaitStatus("Stopped in turn 2");
        debugging.press(SWT.CTRL, SWT.SHIFT, SWT.F9);
        assertEquals(0, timeline.place());
        assertEquals(present, debugging.press(SWT.END).moment());
        Ui.await(
                "the same screen",
                () -> Arrays.equals(screen, emulator.picture().pixels()));

        // Both games' last decision is then that of the side that moves second.
        debugging.press(SWT.SHIFT, SWT.F9);
        view.awaitStatus("Stopped in turn 1, " + second).awaitHeadline("Turn 1, " + second);
    }

    /** Leaves the game stopped as its first turn begins, with no breakpoint. */
    private void debug(String scenario, String opponent) throws Exception {
        ScenarioProject copy = scenario.equals("stratego") ? workbench.copyOf(scenario) : workbench.blank(scenario);
        copy.project().getFile("marcher.orders").create(opponent.getBytes(StandardCharsets.UTF_8), true, false, null);
        copy.configure(Map.of(
                "org.sandtable.players", "NONE",
                "org.sandtable.blueOpponent", "marcher",
                "org.sandtable.redOpponent", "marcher",
                "org.sandtable.seed", "7",
                "org.sandtable.skipIntro", true));
        copy.open("marcher.orders");
        workbench.menu("rpc");
        Ui.await("the breakpoint", () -> Debugging.breakpoints().size() == 1);
        debugging = workbench.debug();
        debugging.awaitStop();
        view = new Decisions().awaitStatus("The computer's turn begins");
        view.boardMenu(new Square(1, 5), 'c');
        Ui.await("the breakpoint to go", () -> Debugging.breakpoints().size() == 0);
    }

    private Move assertTheBestIsChosen(String when) {
        Move chosen =
                view.awaitHeadline(when).awaitHeadline("Why: gains ground").chosen();
        assertEquals(chosen, view.moves().get(0));
        assertTrue(view.headline().contains("the best of " + view.moves().size()), view::headline);
        return chosen;
    }

    private void assertSortsAndGoesBack(String source) {
        int lowest = view.moves().stream().mapToInt(Move::score).min().orElseThrow();
        assertTrue(lowest < view.chosen().score());
        view.sortBy(1);
        Ui.await("the worst on top", () -> view.moves().get(0).score() == lowest);
        Move worst = view.moves().get(0);
        view.sortBy(1);
        Ui.await("the best on top", () -> view.moves().get(0).isChosen());

        Ui.run(() -> Ui.page().closeAllEditors(false));
        view.select(worst);
        awaitScoringLine(source);

        StackFrame frame = debugging.stopAfter(view::goToScoring).frames().get(0);
        debugging.awaitLine("consider(");
        assertEquals(
                Integer.toString(worst.score()),
                assertDoesNotThrow(() -> frame.evaluate("score")).text());
        assertEquals(Optional.of(worst), view.selected());
    }

    private static void awaitScoringLine(String source) {
        String line = source.lines()
                .filter(each -> each.contains("consider("))
                .findFirst()
                .orElseThrow();
        Ui.await(
                "its line to be selected",
                () -> Ui.page()
                                        .getActiveEditor()
                                        .getSite()
                                        .getSelectionProvider()
                                        .getSelection()
                                instanceof ITextSelection selection
                        && selection.getText().equals(line));
    }

    private static TreeItem breakpoint(String label) {
        Ui.run(() -> Ui.page().showView(IDebugUIConstants.ID_BREAKPOINT_VIEW));
        return (TreeItem) Lists.line(label);
    }

    private void click(Square square) {
        view.board().click(square.column(), square.row());
    }

    private static Square from(Move move) {
        return move.squares().get(0);
    }

    private static Square to(Move move) {
        return move.squares().get(move.squares().size() - 1);
    }
}
