package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.debug.game.Choice;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.machine.Computer;
import org.sandtable.model.Square;
import org.sandtable.workbench.tests.pages.Debugging;
import org.sandtable.workbench.tests.pages.Decisions;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Editor;
import org.sandtable.workbench.tests.pages.Emulator;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/** Red makes a silly move in an ordinary game. The designer goes back, sees why, changes it, and Red thinks again. */
class WhyDidRedDoThatTest {
    /** Frames, in which Red has had its turn. */
    private static final int A_WHILE = 600;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void inStratego() throws Exception {
        Emulator game = run("stratego").awaitListening();
        Debugging debugging = attachLater(game);
        List<String> calls = debugging.awaitStop().frames().stream()
                .map(StackFrame::function)
                .toList();
        assertEquals(calls.stream().distinct().toList(), calls);
        Decision silly = debugging.press(SWT.SHIFT, SWT.F9).game().decision().orElseThrow();

        String scoring = stopWhereItWasScored(silly, "to", debugging);
        debugging.editor().caretAfter(scoring);
        Hands.type("x");
        new Dialog("Copy the Built-in Opponent").closeWith("Copy");
        Editor copy = theCopy(debugging, scoring);
        copy.caretBefore("consider(from, to, score, \"" + scoring);
        Hands.type("score -= 500" + SWT.CR);

        assertChoosesAgain(silly, debugging, copy);
    }

    @Test
    void inTheWargame() throws Exception {
        Emulator game = run("invasion-north").awaitListening().play('e', 'e');
        Debugging debugging = attachLater(game);
        debugging.awaitStop();
        Decision silly;
        do {
            silly = debugging.press(SWT.SHIFT, SWT.F9).game().decision().orElseThrow();
        } while (!reasonOf(silly).startsWith("a bridge to bomb"));

        String scoring = stopWhereItWasScored(silly, "square", debugging);
        Debugging.toggleBreakpoint(debugging.editor(), "fun planMoves");
        debugging.editor().caretAfter(scoring);
        workbench.menu("rc");
        Editor copy = theCopy(debugging, scoring);
        Debugging.toggleBreakpoint(copy, "fun planMoves");
        assertEquals(List.of(), Debugging.breakpoints());
        copy.replace("BRIDGE_WORTH - away", "int(square)").replace("BRIDGE_WORTH - away", "int(square)");

        assertChoosesAgain(silly, debugging, copy);
    }

    private Emulator run(String shipped) throws Exception {
        ScenarioProject scenario = workbench.copyOf(shipped);
        scenario.configure(Map.of("org.sandtable.skipIntro", true, "org.sandtable.seed", "1"));
        Ui.run(() -> ((ISetSelectionTarget) Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER))
                .selectReveal(new StructuredSelection(scenario.project())));
        return workbench.run();
    }

    private Debugging attachLater(Emulator game) {
        long now = game.ask(Computer::frames);
        game.clickTool("Fast-Forward");
        game.await("Red's turn to pass", computer -> computer.frames() > now + A_WHILE);
        return workbench.debug(() -> Hands.press(SWT.SHIFT, SWT.F11));
    }

    private static String reasonOf(Decision decision) {
        return decision.chosen()
                .flatMap(Choice::option)
                .map(option -> option.reason())
                .orElse("");
    }

    /** Gives the line's reason. The destination is the variable that holds the move's last square there. */
    private static String stopWhereItWasScored(Decision silly, String destination, Debugging debugging) {
        var view = new Decisions().awaitHeadline(silly.summary());
        assertEquals(silly.considered().size(), view.moves().size());
        Decisions.Move move = view.chosen();
        view.select(move);
        debugging.stopAfter(view::goToScoring);
        debugging.awaitLine(move.reason());
        Square to = move.squares().get(move.squares().size() - 1);
        debugging.awaitVariable(destination, Pattern.quote(to.toString()));
        assertTrue(debugging.showsReadOnlyText());
        return move.reason();
    }

    /** The game stays where it stood, and so do the pointer and the caret. */
    private static Editor theCopy(Debugging debugging, String scoring) {
        Ui.await("the copy", () -> !debugging.showsReadOnlyText());
        debugging.awaitLine(scoring);
        int caret = Ui.get(() -> ((ITextSelection) Ui.page()
                                .getActiveEditor()
                                .getSite()
                                .getSelectionProvider()
                                .getSelection())
                        .getStartLine()
                + 1);
        Editor copy = debugging.editor();
        assertEquals(copy.lineOf(scoring), caret);
        return copy;
    }

    private static void assertChoosesAgain(Decision silly, Debugging debugging, Editor copy) {
        Decision wiser = debugging.stopAfter(copy::save).game().decision().orElseThrow();
        assertEquals(silly.turn(), wiser.turn());
        assertEquals(silly.board().pieces(), wiser.board().pieces());
        assertNotEquals(silly.summary(), wiser.summary());
        new Decisions().awaitHeadline(wiser.summary());
        assertFalse(debugging.showsReadOnlyText());
    }
}
