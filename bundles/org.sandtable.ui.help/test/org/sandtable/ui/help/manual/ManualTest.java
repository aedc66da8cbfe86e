package org.sandtable.ui.help.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("sandtable.root"));
    private static final Manual MANUAL = new Manual();

    @Test
    void linksFromTheReadmeLeadToEveryPageOfDocs() throws IOException {
        try (var files = Files.list(CHECKOUT.resolve("docs"))) {
            assertThat(files.map(file -> "docs/" + file.getFileName()).filter(name -> name.endsWith(".md")))
                    .isNotEmpty()
                    .allMatch(name -> MANUAL.has(URI.create(name)));
        }
    }

    @Test
    void everyLinkAndAnchorResolves() {
        assertThat(MANUAL.pages().stream().flatMap(page -> page.links().stream()
                        .filter(link -> !link.isAbsolute() && !MANUAL.has(link) && !isSourceFile(link))
                        .map(link -> page.address() + " links to " + link)))
                .isEmpty();
    }

    private static boolean isSourceFile(URI link) {
        return !link.getPath().endsWith(".md") && Files.exists(CHECKOUT.resolve(link.getPath()));
    }

    @Test
    void everyPictureIsShipped() {
        assertThat(MANUAL.pages().stream().flatMap(page -> page.pictures().stream()))
                .isNotEmpty()
                .allMatch(picture -> Manual.file(picture).isPresent());
    }

    @Test
    void theContentsAndEveryTopicAreThere() {
        assertThat(MANUAL.has(Manual.CONTENTS)).isTrue();
        assertThat(Topics.all()).isNotEmpty().allMatch(MANUAL::has);
    }

    @Test
    void aWrongPageOrAnchorIsNotThere() {
        assertThat(List.of("docs/tutorials.md", "docs/tutorial.md#the-end", "https://example.org/README.md"))
                .noneMatch(link -> MANUAL.has(URI.create(link)));
    }

    @Test
    void anchorsAreThoseOfGitHub() {
        Page page = Page.of(URI.create("a.md"), """
                # Why did Red do that?
                ## 1. The TI-99/4A, *in* `run_all`
                ## Keys
                ## Keys
                """);

        assertThat(page.sections())
                .extracting(section -> section.address().getFragment())
                .containsExactly("why-did-red-do-that", "1-the-ti-994a-in-run_all", "keys", "keys-1");
    }

    @Test
    void aSearchPutsHeadingsFirstAndIgnoresLetterCase() {
        List<URI> found = new Search("VIDEO mem").resultsIn(MANUAL).links();

        assertThat(found).first().hasToString("docs/machine-debugging.md#video-memory");
        assertThat(found).hasSizeGreaterThan(1).allMatch(MANUAL::has);
    }

    @Test
    void aSearchNeedsAllItsWordsAndTakesThemLiterally() {
        assertThat(new Search("video zeppelin").resultsIn(MANUAL).links()).isEmpty();
        assertThat(new Search("v.*o [").resultsIn(MANUAL).title()).isEqualTo("Nothing found");
    }
}
