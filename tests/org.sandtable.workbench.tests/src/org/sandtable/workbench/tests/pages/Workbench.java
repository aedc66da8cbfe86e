package org.sandtable.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPerspectiveRegistry;
import org.eclipse.ui.IViewReference;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.workbench.welcome.WelcomeView;

/** The window. As an extension it clears up after each test, and fails the test if anything reached the error log. */
public final class Workbench implements BeforeEachCallback, AfterEachCallback {
    /** The test harness logs notes of its own, whose severity is 1. */
    private static final Pattern WARNING_OR_ERROR = Pattern.compile("^!ENTRY \\S+ [24] ", Pattern.MULTILINE);

    private static List<String> firstEditors;
    private static List<String> firstViews;
    private static String firstPart;

    private final List<ScenarioProject> copies = new ArrayList<>();

    static Shell shell() {
        return Ui.page().getWorkbenchWindow().getShell();
    }

    @Override
    public void beforeEach(ExtensionContext context) throws CoreException {
        // Not at the end of the test before, when the Debug view may still be labelling their launches.
        for (var configuration : DebugPlugin.getDefault().getLaunchManager().getLaunchConfigurations()) {
            configuration.delete();
        }
        if (firstEditors == null) {
            firstEditors = Ui.get(() -> Arrays.stream(Ui.page().getEditorReferences())
                    .map(IEditorReference::getName)
                    .toList());
            firstPart = Ui.get(() -> Ui.page().getActivePartReference().getPartName());
            Ui.run(() -> Ui.page().hideView(Ui.page().findViewReference(WelcomeView.ID)));
            firstViews = Ui.get(() -> Arrays.stream(Ui.page().getViewReferences())
                    .map(IViewReference::getId)
                    .toList());
        }
        Hands.activate(shell());
    }

    /** The names of the editors that were open before any test had run. */
    public List<String> firstEditors() {
        return firstEditors;
    }

    /** The name of the editor or view that was active before any test had run. */
    public String firstPart() {
        return firstPart;
    }

    /** A copy of a shipped scenario for one test, in a folder whose name has a space. */
    public ScenarioProject copyOf(String scenario) throws IOException, CoreException {
        ShippedScenarios.copy(scenario, folderFor(scenario));
        return adopt(folderFor(scenario));
    }

    /** A new "stratego" or "wargame" scenario for one test. */
    public ScenarioProject blank(String game) throws IOException, CoreException {
        ShippedScenarios.copyTemplate(game, folderFor("new " + game));
        return adopt(folderFor("new " + game));
    }

    private static Path folderFor(String name) {
        return ResourcesPlugin.getWorkspace().getRoot().getLocation().toPath().resolve("my " + name);
    }

    /** The scenario in a folder, which is deleted after the test. */
    public ScenarioProject adopt(Path folder) throws CoreException {
        var copy = new ScenarioProject(ScenarioProjects.open(folder));
        copies.add(copy);
        return copy;
    }

    /** Presses Ctrl+F11, and waits for the game. */
    public Emulator run() {
        return run(() -> Hands.press(SWT.CTRL, SWT.F11));
    }

    /** Presses F11, and waits for the game. */
    public Debugging debug() {
        return debug(() -> Hands.press(SWT.F11));
    }

    /** Waits for the debugged game that a gesture starts. */
    public Debugging debug(Runnable gesture) {
        return new Debugging(run(gesture));
    }

    /** Waits for the game that a gesture starts. */
    public Emulator run(Runnable gesture) {
        var before = Emulator.shown();
        gesture.run();
        return new Emulator(
                Ui.find("a new game", () -> Emulator.shown().filter(game -> !before.equals(Emulator.shown()))));
    }

    /** Opens a menu of the menu bar by its letter, and goes on through it by letters. */
    public void menu(String letters) {
        Hands.press(SWT.ALT, letters.charAt(0));
        Hands.type(letters.substring(1));
    }

    public List<String> menuItems(String title) {
        return Menus.ofWindow().stream()
                .filter(path -> path.size() == 2 && path.get(0).equals(title))
                .map(path -> path.get(1))
                .toList();
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException, CoreException {
        // A menu that a failed test left open would take the next tests' keys.
        if (Menus.isOneOpen()) {
            Hands.press(SWT.ESC);
        }
        Ui.run(() -> {
            Arrays.stream(shell().getShells())
                    .filter(dialog -> !dialog.isDisposed())
                    .forEach(Shell::close);
            Ui.page().closeAllEditors(false);
        });
        endGames();
        Ui.run(Workbench::restoreLayout);
        // The Debug view logs an error if a launch's configuration goes, with its project, while it labels the launch.
        Ui.await(
                "the labels to be made", () -> Arrays.stream(Job.getJobManager().find(null))
                        .noneMatch(job -> job.getClass().getSimpleName().equals("LabelJob")));
        for (ScenarioProject copy : copies) {
            copy.project().delete(true, true, null);
        }
        assertNothingWasLogged();
    }

    private static void endGames() throws CoreException {
        for (ILaunch launch : DebugPlugin.getDefault().getLaunchManager().getLaunches()) {
            launch.terminate();
            Ui.await("the game to end", launch::isTerminated);
            DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
        }
        IBreakpointManager breakpoints = DebugPlugin.getDefault().getBreakpointManager();
        breakpoints.removeBreakpoints(breakpoints.getBreakpoints(), true);
    }

    private static void restoreLayout() {
        IPerspectiveRegistry perspectives = PlatformUI.getWorkbench().getPerspectiveRegistry();
        Ui.page().setPerspective(perspectives.findPerspectiveWithId(perspectives.getDefaultPerspective()));
        Ui.page().closeAllEditors(false);
        // Another perspective would keep alive the views that it shares with this one.
        Arrays.stream(Ui.page().getOpenPerspectives())
                .filter(other -> !other.getId().equals(perspectives.getDefaultPerspective()))
                .forEach(other -> Ui.page().closePerspective(other, false, false));
        // A view left open would narrow the next test's editors.
        Arrays.stream(Ui.page().getViewReferences())
                .filter(view -> !firstViews.contains(view.getId()))
                .forEach(Ui.page()::hideView);
    }

    private static void assertNothingWasLogged() throws IOException {
        Path log = Platform.getLogFileLocation().toPath();
        String logged = Files.exists(log) ? Files.readString(log) : "";
        Files.deleteIfExists(log);
        assertFalse(WARNING_OR_ERROR.matcher(logged).find(), logged);
    }
}
