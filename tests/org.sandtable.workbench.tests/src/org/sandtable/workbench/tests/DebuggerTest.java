package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.IExpression;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.debug.session.Cause;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.ui.debug.launch.Recordings;
import org.sandtable.ui.emulator.Emulation.State;
import org.sandtable.workbench.tests.pages.Debugging;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Editor;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

class DebuggerTest {
    private static final String COUNTER = """
            opponent counter

            import stratego.moves
            import stratego.view

            var turns: byte
            var shelf: byte[4]

            fun chooseMove(ref move: Move): bool {
                turns += 1
                var seen = 0
                var candidate: Move
                while nextMove(candidate) {
                    let from = candidate.from
                    let rank = field.rank[from]
                    // Later moves are better.
                    seen = next(seen)
                    consider(from, candidate.to, seen, "comes later")
                    move = candidate
                }
                return true
            }

            fun next(number: int): int {
                var sum = number
                sum += 1
                return sum
            }
            """;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private ScenarioProject stratego;

    /** Red is the given opponent, in a game that needs no player. */
    private Editor write(String opponent, boolean stopAtTurn) throws Exception {
        stratego = workbench.copyOf("stratego");
        stratego.project().getFile("counter.orders").create(opponent.getBytes(StandardCharsets.UTF_8), 0, null);
        stratego.configure(Map.of(
                "org.sandtable.players", "NONE",
                "org.sandtable.blueOpponent", "random",
                "org.sandtable.redOpponent", "counter",
                "org.sandtable.seed", "7",
                "org.sandtable.skipIntro", true,
                "org.sandtable.stopAtComputersTurn", stopAtTurn));
        return stratego.open("counter.orders");
    }

    private static String valueOf(String expression, Suspension stop) throws ExpressionException {
        return stop.frames().get(0).evaluate(expression).text();
    }

    @Test
    void theFunctionKeysStepBothWaysFromTheGamesScreenAndNeverReachTheGame() throws Exception {
        Editor source = write(COUNTER, false);
        Debugging.toggleBreakpoint(source, "// Later moves");
        assertEquals(List.of("counter.orders:" + source.lineOf("seen = next")), Debugging.breakpoints());

        Debugging debugging = workbench.debug();
        Suspension first = debugging.awaitStop();
        debugging.awaitLine("seen = next(seen)");
        debugging.awaitVariable("from", "\\[\\d+, 4\\]");
        debugging.awaitVariable("rank", "[a-zA-Z]+");

        Suspension inside = debugging.press(SWT.F5);
        assertEquals(
                List.of("next", "chooseMove"),
                inside.frames().stream().limit(2).map(StackFrame::function).toList());
        debugging.press(SWT.F6);
        debugging.awaitLine("sum += 1");
        debugging.press(SWT.F7);
        debugging.awaitLine("consider(");
        debugging.awaitVariable("seen", "1");

        debugging.press(SWT.SHIFT, SWT.F5);
        debugging.awaitLine("return sum");
        debugging.press(SWT.SHIFT, SWT.F6);
        debugging.awaitLine("sum += 1");
        assertEquals(first.moment(), debugging.press(SWT.SHIFT, SWT.F7).moment());
        assertEquals("1", valueOf("seen", debugging.press(SWT.F8)));
        assertEquals(
                first.moment(),
                debugging.stopAfter(() -> debugging.clickTool("Run Backwards")).moment());

        assertTrue(debugging.emulator().hasFocus());
        assertEquals(
                List.of(),
                debugging.game().ask(session -> session.recording().inputs()).join());
    }

    @Test
    void valuesAreShownChangedAndWatched() throws Exception {
        Editor source = write(COUNTER, false);
        Debugging.restrictBreakpoint(source, "seen = next", "seen >= 1", "2");
        Debugging debugging = workbench.debug();
        debugging.awaitStop();
        debugging.awaitVariable("seen", "2");

        debugging.typeVariable("seen", "40");
        debugging.awaitVariable("seen", "40");
        source.click().pointAt("seen)");
        Debugging.awaitHover("seen = 40");

        var expressions = DebugPlugin.getDefault().getExpressionManager();
        IExpression doubled = expressions.newWatchExpression("seen * 2");
        expressions.addExpression(doubled);
        debugging.awaitExpression("seen * 2", "80");
        source.click().caretAfter("move = cand");
        debugging.press(SWT.CTRL, 'r');
        debugging.awaitLine("move = candidate");
        debugging.awaitExpression("seen * 2", "82");
        expressions.removeExpression(doubled);

        Debugging.toggleBreakpoint(source, "var turns");
        debugging.press(SWT.F8);
        debugging.awaitNotice("turns changed from 1 to 2 at counter.orders:" + source.lineOf("turns += 1"));
    }

    @Test
    void editedSourceIsStaleAndACompileErrorLeavesTheSessionAlive() throws Exception {
        Editor source = write(COUNTER, false);
        Debugging.toggleBreakpoint(source, "seen = next");
        Debugging debugging = workbench.debug();
        debugging.awaitStop();
        debugging.awaitLine("seen = next");

        source.click().caretAfter("turns += 1");
        Hands.type(SWT.CR + "turns = nonsense");
        debugging.awaitNotice("Stale: the game runs counter.orders as it was");
        source.save();
        debugging.awaitNotice("an error in counter.orders:" + source.lineOf("nonsense"));
        debugging.press(SWT.F6);
        debugging.awaitLine("consider(");
        assertTrue(debugging.showsReadOnlyText());

        Suspension again = debugging.stopAfter(
                () -> source.click().replace("nonsense", "9").save());
        debugging.awaitLine("seen = next");
        assertFalse(debugging.showsReadOnlyText());
        assertEquals("9", valueOf("turns", again));
        Ui.await("the notice to go", () -> !debugging.emulator().labels().contains("Stale"));
    }

    @Test
    void aFaultyOpponentIsStoppedWithItsLineSeedAndTurnAndCanBeTerminated() throws Exception {
        String faults =
                "turns += 1\n shelf[turns + 3] = 1\n shelf[0] = 9 / (turns - 1)\n while turns > 0 { shelf[1] += 1 }\n";
        Editor source = write(COUNTER.replace("turns += 1\n", faults), true);
        Debugging debugging = workbench.debug();
        assertEquals("The computer's turn begins", debugging.awaitStop().cause().describe());

        debugging.emulator().clickTool("Fast-Forward");
        for (String fault : List.of("shelf[turns + 3]", "9 / (turns - 1)", "while turns > 0")) {
            Suspension stop = debugging.press(SWT.F8);
            if (stop.cause() instanceof Cause.Hit) {
                debugging.press(SWT.F8);
            }
            debugging.awaitLine(fault);
            debugging.awaitNotice("counter.orders:" + source.lineOf(fault) + ": ");
            debugging.awaitNotice("(seed 7, turn 1)");
        }
        debugging.emulator().clickTool("Fast-Forward");
        Hands.press(SWT.F8);
        debugging.emulator().awaitState(State.RUNNING);
        debugging.stopAfter(() -> debugging.clickTool("Suspend"));
        Hands.press(SWT.F8);
        debugging.emulator().awaitState(State.RUNNING);
        Hands.press(SWT.CTRL, SWT.F2);
        debugging.emulator().awaitState(State.TERMINATED);
    }

    @Test
    void aRecordingIsDebuggedWithoutItsScenario(@TempDir Path folder) throws Exception {
        Debugging.toggleBreakpoint(write(COUNTER, false), "return true");
        Debugging original = workbench.debug();
        Suspension stop = original.awaitStop();
        Path file = folder.resolve("for a friend.recording");
        Recordings.save(original.game().emulation(), file);
        Ui.await("the recording", () -> Files.exists(file));
        Ui.run(() -> Ui.page().closeAllEditors(false));
        stratego.project().delete(true, true, null);

        Debugging replay = workbench.debug(() -> Recordings.open(file));
        assertEquals(valueOf("move", stop), valueOf("move", replay.stopAfter(() -> replay.game()
                .run(session -> session.goTo(stop.moment())))));
        replay.awaitLine("return true");
        assertTrue(replay.showsReadOnlyText());
        Debugging.toggleBreakpoint(replay.editor(), "turns += 1");
        replay.press(SWT.SHIFT, SWT.F8);
        replay.awaitLine("turns += 1");

        Files.writeString(file, "no recording");
        Recordings.open(file);
        new Dialog("Cannot Open the Recording").closeWith("OK");
        assertFalse(replay.game().isTerminated());
    }
}
