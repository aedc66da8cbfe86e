package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.ui.debug.DebugPerspective;
import org.sandtable.workbench.tests.pages.Menus;
import org.sandtable.workbench.tests.pages.Offers;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/** All that the user is offered is declared by our bundles, or is named in {@code wanted.txt}. No menu is empty. */
class NothingStrayTest {
    private static final String RUN = "Run in External Emulator";
    private static final String LAB = "Balance Lab";
    private static final String COPY = "Copy the Built-in Opponent into This Scenario";

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private final Set<String> seen = new TreeSet<>();

    @Test
    void inTheListsOfViewsPerspectivesPreferencesAndWizards() throws Exception {
        Stream.of(Offers.views(), Offers.perspectives(), Offers.preferencePages(), Offers.wizards())
                .flatMap(List::stream)
                .filter(id -> !Offers.isOurs(id))
                .forEach(seen::add);

        assertTrue(seen.contains(IPageLayout.ID_PROJECT_EXPLORER));
        assertEquals(Set.of(), stray());
    }

    @Test
    void inTheMenusAndToolBarsOfBothPerspectives() throws Exception {
        look();
        ScenarioProject scenario = workbench.blank("wargame");
        scenario.project().getFile("mine.orders").create("opponent mine\n".getBytes(StandardCharsets.UTF_8), 0, null);
        scenario.open("mine.orders");
        look();
        for (Object selected : List.of(scenario.project(), scenario.project().getFile("battlefield.map"))) {
            select(selected);
            look();
        }
        Ui.run(DebugPerspective::open);
        Ui.run(() -> Ui.page().showView(IDebugUIConstants.ID_DEBUG_VIEW));
        look();

        assertTrue(seen.containsAll(List.of("Exit", "Shift Left", "Close Project", "Copy Stack")), seen.toString());
        assertEquals(Set.of(), stray());
    }

    @Test
    void aScenariosCommandsAreInTheMenuOfItsFolderAndFilesAlone() throws Exception {
        ScenarioProject scenario = workbench.blank("wargame");
        assertEquals(Set.of(RUN, LAB, COPY), scenarioCommandsFor(scenario.project()));
        assertEquals(Set.of(RUN, LAB), scenarioCommandsFor(scenario.project().getFile("battlefield.map")));
        assertEquals(Set.of(), scenarioCommandsFor());
    }

    private static Set<String> scenarioCommandsFor(Object... selected) {
        select(selected);
        return Menus.ofControls().stream()
                .map(entry -> entry.get(0))
                .filter(Set.of(RUN, LAB, COPY)::contains)
                .collect(Collectors.toSet());
    }

    private static void select(Object... selected) {
        Ui.run(() -> ((ISetSelectionTarget) Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER))
                .selectReveal(new StructuredSelection(selected)));
    }

    private void look() {
        Stream.concat(Menus.ofWindow().stream(), Menus.ofControls().stream())
                .filter(entry -> entry.size() == 1 || !listsTheUsersThings(entry))
                .map(entry -> entry.contains(Menus.EMPTY) ? entry.toString() : entry.get(entry.size() - 1))
                .forEach(seen::add);
        seen.addAll(Menus.tools());
    }

    private static boolean listsTheUsersThings(List<String> entry) {
        return entry.get(entry.size() - 2).matches("Back|Forward|.* History") && !entry.contains(Menus.EMPTY);
    }

    private Set<String> stray() throws IOException {
        try (InputStream wanted = getClass().getResourceAsStream("wanted.txt")) {
            String lines = new String(wanted.readAllBytes(), StandardCharsets.UTF_8);
            List<String> patterns = lines.lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
            Set<String> ours = ourLabels();
            return seen.stream()
                    .filter(label -> !ours.contains(label) && patterns.stream().noneMatch(label::matches))
                    .collect(Collectors.toCollection(TreeSet::new));
        }
    }

    private static Set<String> ourLabels() {
        var registry = Platform.getExtensionRegistry();
        return Arrays.stream(registry.getNamespaces())
                .filter(Offers::isOurs)
                .flatMap(bundle -> Arrays.stream(registry.getExtensions(bundle)))
                .flatMap(extension -> Arrays.stream(extension.getConfigurationElements()))
                .flatMap(NothingStrayTest::labelsIn)
                .map(Menus::plain)
                .collect(Collectors.toSet());
    }

    private static Stream<String> labelsIn(IConfigurationElement element) {
        return Stream.concat(
                Stream.of("name", "label", "tooltip").map(element::getAttribute).filter(Objects::nonNull),
                Arrays.stream(element.getChildren()).flatMap(NothingStrayTest::labelsIn));
    }
}
