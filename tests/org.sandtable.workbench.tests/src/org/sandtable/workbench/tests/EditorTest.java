package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Replacement;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Editor;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

class EditorTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void unsavedTypingMarksAnotherFileUntilItIsThrownAway() throws Exception {
        ScenarioProject stratego = workbench.copyOf("stratego");
        Editor icons = stratego.open("splash.icons").replace("picture sunset", "picture dusk");
        stratego.awaitProblems(
                "the game file to miss its picture",
                problems -> problems.size() == 1 && problems.get(0).matches("stratego.game:.*sunset.*"));

        icons.closeWithoutSaving();
        stratego.awaitNoProblems();
    }

    @Test
    void aSavedErrorIsMarkedOnceAndRefusesTheLaunch() throws Exception {
        ScenarioProject stratego = workbench.copyOf("stratego");
        Editor game = stratego.open("stratego.game").replace("sunset", "sunsat");
        stratego.awaitProblems("the error", problems -> problems.size() == 1);
        game.save();
        stratego.project().build(IncrementalProjectBuilder.FULL_BUILD, null);
        assertEquals(1, stratego.problems().size());

        Hands.press(SWT.CTRL, SWT.F11);
        var refusal = new Dialog("Cannot Run the Game");
        assertTrue(refusal.message().contains("stratego.game, line 11"), refusal.message());
        refusal.closeWith("Show the Error");
        assertEquals("sunsat", game.selection());
    }

    @Test
    void theBuilderMarksAFileThatNoEditorHasOpenAndOrdersAreColoured() throws Exception {
        ScenarioProject stratego = workbench.copyOf("stratego");
        byte[] source = "module mine // notes\nconst LIMIT = missing\n".getBytes(StandardCharsets.UTF_8);
        stratego.project().getFile("mine.orders").create(source, IResource.NONE, null);
        stratego.awaitProblems(
                "the unknown name",
                problems -> problems.size() == 1 && problems.get(0).startsWith("mine.orders:2:"));

        Editor orders = stratego.open("mine.orders");
        assertTrue(orders.colourOf("const").isPresent());
        assertNotEquals(orders.colourOf("const"), orders.colourOf("notes"));
        assertEquals(Optional.empty(), orders.colourOf("LIMIT"));
    }

    @Test
    void coloursFollowAChangeFarBeyondItsLine() throws Exception {
        Editor game = workbench.copyOf("stratego").open("stratego.game");
        assertEquals(
                4,
                Stream.of("format", "Waterloo", "10 by", "sunset")
                        .map(game::colourOf)
                        .distinct()
                        .count());

        game.replace("\"\"\"", " ");

        assertEquals(Optional.empty(), game.colourOf("Scouts"));
    }

    @Test
    void coloursFollowAnEditOfManyPlacesAtOnce() throws Exception {
        ScenarioProject stratego = workbench.copyOf("stratego");
        Editor game = stratego.open("stratego.game");
        var comment = new Replacement("stratego.game", 0, 0, "// a first line, long enough to move every word\n");
        var before = Stream.of("format", "10 by").map(game::colourOf).toList();

        Ui.run(() -> Buffers.apply(stratego.project(), new Edit("Comment", List.of(comment))));

        assertEquals(before, Stream.of("format", "10 by").map(game::colourOf).toList());
    }
}
