package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.debug.session.Suspension;
import org.sandtable.model.Square;
import org.sandtable.workbench.tests.pages.Debugging;
import org.sandtable.workbench.tests.pages.Lab;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Workbench;

class BalanceLabTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    private Lab openLab() {
        workbench.menu("rl");
        return new Lab();
    }

    @Test
    void aGameOfTheResultsOpensInTheDebuggerAtAnyTurn() throws Exception {
        workbench.blank("wargame").open("red.forces");
        try (Lab lab = openLab()) {
            lab.enter("Games", 8).enter("First seed", 500).press("Run").awaitWords("^Of 8 games, Blue wins \\d+% \\(");
            lab.showTab("Map").awaitWords("In an average game");
            assertTrue(lab.showTab("Units").rows("Side").get(2).startsWith("Blue|Hussars|12|"));
            assertEquals(3, lab.showTab("Objectives").rows("Square").size());
            lab.showTab("Games").clickRow("Game", 2).enter("Turn", 3);
            Suspension stop =
                    workbench.debug(() -> lab.press("Open in the Debugger")).awaitStop();
            assertEquals(502, stop.game().seed().orElseThrow());
            assertEquals(3, stop.game().turn());
        }
    }

    @Test
    void unsavedChangesAreComparedAndSweptAndAStoppedRunKeepsItsResults() throws Exception {
        workbench.blank("wargame").open("red.forces").replace("strength 9", "strength 90");
        try (Lab lab = openLab()) {
            lab.enter("Games", 1_000_000)
                    .choose("Question", "Compare two")
                    .press("Run")
                    .awaitWords("against \\d+% in my new wargame as saved");
            lab.press("Stop").awaitWords("^Stopped at [\\d,]+ of 1,000,000 games");
            assertTrue(lab.showTab("Units").rows("Side").get(6).startsWith("Red|Town Guard|90|"));

            lab.enter("Games", 4)
                    .choose("Question", "Sweep a value")
                    .enter("From", 80)
                    .enter("To", 120)
                    .enter("Step", 20);
            lab.press("Run").awaitWords("^Blue Army: strength in % is 100 now.* of 4 games");
            assertEquals(3, lab.showTab("Overview").rows("Value").size());
        }
    }

    @Test
    void aFaultInARankingIsNamedAndItsGameLeadsToTheLine() throws Exception {
        ScenarioProject scenario = workbench.blank("stratego");
        scenario.project().getFile("mine.orders").create("""
                opponent mine
                import stratego.moves import stratego.view
                var calls: byte  var share: byte
                fun chooseMove(ref move: Move): bool {
                    calls += 1
                    share = 9 / (3 - calls)
                    return nextMove(move)
                }
                """.getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
        scenario.open("mine.orders");
        try (Lab lab = openLab()) {
            lab.choose("Blue", "random").choose("Red", "mine").enter("Games", 6).choose("Question", "Rank the set-ups");
            lab.press("Run").awaitWords("A fault stopped 6 games");
            assertEquals(3, lab.rows("Set-up").size());
            assertEquals(
                    List.of("mine.orders:6|6|divides by zero|1|3"),
                    lab.showTab("Games").rows("Line"));
            lab.clickRow("Line", 0);
            Debugging debugging = workbench.debug(() -> lab.press("Open in the Debugger"));
            Suspension stop = debugging.awaitStop();
            assertEquals(3, stop.game().turn());
            // The first game gives Blue the first set-up, whose back row starts with the Flag.
            assertEquals(
                    "Flag",
                    stop.game()
                            .board()
                            .pieceAt(new Square(1, scenario.model().rows()))
                            .orElseThrow()
                            .name());
            debugging.press(SWT.F8);
            debugging.awaitLine("9 / (3 - calls)");
        }
    }
}
