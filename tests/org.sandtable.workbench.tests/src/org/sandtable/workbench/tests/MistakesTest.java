package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IResource;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/** Mistakes are marked, and trip up neither an editor nor a launch. {@code sandtable.fuzz} multiplies the trials. */
class MistakesTest {
    private static final int TIMES = Integer.getInteger("sandtable.fuzz", 1);
    private static final List<String> NUMBERS = List.of("0", "1", "9", "11", "23", "45", "100", "2147483647");

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void eachMistakeInAWargameIsMarkedAtItsLineBeforeItIsSaved() throws Exception {
        ScenarioProject scenario = workbench.blank("wargame");
        String reserve = "unit \"U\" GI icon blue_tank strength 0 move 4 at [1, 11]\n";
        edit(
                scenario,
                "blue.forces",
                text -> text.replace("[11, 8]", "[1, 6]")
                                .replace("[12, 8]", "[10, 8]")
                                .replace("blue_artillery", "red_artillery")
                                .replace("blue_engineers", "blue_enginers")
                        + reserve.replace("strength 0", "strength 1").repeat(25));
        edit(scenario, "red.forces", text -> text.replaceAll("(?m)^unit.*", ""));
        edit(scenario, "battlefield.map", text -> text.replace("nnna.", "nnna"));
        for (String expected : List.of(
                "blue.forces:6: Another unit starts",
                "blue.forces:7: A ground unit cannot be on",
                "blue.forces:8: 'red_artillery' is in slot",
                "blue.forces:11: There is no unit icon called 'blue_enginers'; did you mean 'blue_engineers'?",
                "blue.forces:39: An army has at most 30",
                "red.forces:2: An army needs a unit",
                "battlefield.map:34: This row has 21")) {
            scenario.awaitProblems(expected, all -> all.stream().anyMatch(problem -> problem.startsWith(expected)));
        }
    }

    private static void edit(ScenarioProject scenario, String file, UnaryOperator<String> change) {
        var page = new DesignPage(scenario, file);
        Ui.run(() -> {
            ITextEditor editor = page.editor().getAdapter(ITextEditor.class);
            var document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
            document.set(change.apply(document.get()));
        });
    }

    /** The test fails if anything is logged. */
    @Test
    void theGraphicalEditorsShowAnyScenarioThatParses() throws Exception {
        showSpoilt("wargame", List.of("battle.game", "terrain.icons", "battlefield.map", "blue.forces"));
        showSpoilt("stratego", List.of("skirmish.game", "units.icons", "skirmish.setups"));
    }

    private void showSpoilt(String game, List<String> names) throws Exception {
        ScenarioProject scenario = workbench.blank(game);
        List<DesignPage> pages =
                names.stream().map(name -> new DesignPage(scenario, name)).toList();
        List<String> originals = pages.stream().map(DesignPage::text).toList();
        for (int seed = 0; seed < TIMES; seed++) {
            var random = new Random(seed);
            for (int i = 0; i < names.size(); i++) {
                String text = originals.get(i);
                while (random.nextInt(3) > 0) {
                    text = spoil(text, random);
                }
                scenario.project()
                        .getFile(names.get(i))
                        .setContents(text.getBytes(StandardCharsets.UTF_8), IResource.FORCE, null);
            }
            names.forEach(name -> new DesignPage(scenario, name));
        }
    }

    /** Changes a number or a quoted text, or repeats or drops a line. */
    private static String spoil(String text, Random random) {
        String pattern = oneOf(List.of("(?<= |\\[)\\d+(?=[ ,\\]\n])", "\".*?\"", "(?m)^ *[^/\\s].*\n"), random);
        List<MatchResult> places =
                Pattern.compile(pattern).matcher(text).results().toList();
        MatchResult place = oneOf(places, random);
        String old = place.group();
        List<String> choices = old.endsWith("\n")
                ? List.of("", old + old)
                : old.startsWith("\"")
                        ? List.of(
                                "\"\"",
                                "\"x" + old.substring(1),
                                oneOf(places, random).group())
                        : NUMBERS;
        return text.substring(0, place.start()) + oneOf(choices, random) + text.substring(place.end());
    }

    @Test
    void anyAttributesOfALaunchStartAGameOrAreRefusedInWords() throws Exception {
        ScenarioProject scenario = workbench.blank("stratego");
        List<String> names = List.of(
                "scenario", "players", "blueOpponent", "redOpponent", "seed", "skipIntro", "stopAtComputersTurn");
        List<Object> values = List.of(
                "",
                " ",
                "TWO",
                "none",
                "Cadet",
                "../x",
                "%s\n",
                "-1",
                "9".repeat(19),
                "true",
                5,
                true,
                List.of("a"),
                Map.of("a", "b"));
        ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
        int started = 0;
        for (int seed = 0; seed < 8 * TIMES; seed++) {
            var random = new SplittableRandom(seed);
            scenario.configure(Map.of());
            var configuration = manager.getLaunchConfigurations()[0].getWorkingCopy();
            do {
                configuration.setAttribute("org.sandtable." + oneOf(names, random), oneOf(values, random));
            } while (random.nextBoolean());
            ILaunch launch = configuration.doSave().launch(ILaunchManager.RUN_MODE, null);
            if (launch.getProcesses().length == 0) {
                new Dialog("Cannot Run the Game").dismiss();
            } else {
                started++;
            }
        }
        assertTrue(started > 0 && started < 8 * TIMES, started + " started");
    }

    private static <T> T oneOf(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
