package org.sandtable.system.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A bundle depends only on those before it, and only the last few see the user interface. */
class BundleOrderTest {
    private static final String OURS = "org.sandtable.";
    private static final List<String> HEADLESS = List.of(
            "model", "scenario", "orders", "compiler", "disk", "machine", "games", "exchange", "debug", "lab", "cli");
    private static final List<String> ORDER = Stream.concat(
                    HEADLESS.stream(),
                    Stream.of("ui.editors", "ui.emulator", "ui.debug", "ui.lab", "ui.help", "workbench"))
            .toList();

    static List<String> bundles() {
        return ORDER;
    }

    @Test
    void everyBundleHasAPlaceInTheOrder() throws IOException {
        try (var folders = Files.list(Checkout.ROOT.resolve("bundles"))) {
            assertThat(folders.map(folder -> folder.getFileName().toString()).filter(name -> name.startsWith(OURS)))
                    .containsExactlyInAnyOrderElementsOf(
                            ORDER.stream().map(OURS::concat).toList());
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void aBundleNeedsOnlyThoseBeforeIt(String bundle) throws IOException {
        List<String> before = ORDER.subList(0, ORDER.indexOf(bundle));
        assertThat(needsOf(bundle))
                .filteredOn(need -> need.startsWith(OURS))
                .allMatch(need -> before.contains(need.substring(OURS.length())));
    }

    @Test
    void headlessBundlesSeeNoUserInterface() throws IOException {
        for (String bundle : HEADLESS) {
            assertThat(needsOf(bundle))
                    .as(bundle)
                    .noneMatch(need -> need.matches("org\\.eclipse\\.(swt|jface|e4|.*\\bui\\b).*"));
        }
    }

    @Test
    void disksAndMachinesArePlainJava() throws IOException {
        assertThat(needsOf("disk")).isEmpty();
        assertThat(needsOf("machine")).containsExactly(OURS + "disk");
    }

    /** Whatever is exported to all is promised for good. */
    @ParameterizedTest
    @MethodSource("bundles")
    void packagesAreExportedToFriendsAlone(String bundle) throws IOException {
        assertThat(clauses(bundle, "Export-Package")).allMatch(clause -> clause.contains(";x-friends:="));
    }

    private static List<String> needsOf(String bundle) throws IOException {
        return Stream.concat(clauses(bundle, "Require-Bundle").stream(), clauses(bundle, "Import-Package").stream())
                .map(clause -> clause.split(";")[0])
                .toList();
    }

    private static List<String> clauses(String bundle, String header) throws IOException {
        try (var in =
                Files.newInputStream(Checkout.ROOT.resolve("bundles/" + OURS + bundle + "/META-INF/MANIFEST.MF"))) {
            String value = new Manifest(in).getMainAttributes().getValue(header);
            return value == null
                    ? List.of()
                    : List.of(value.replaceAll("\"[^\"]*\"|\\s", "").split(","));
        }
    }
}
