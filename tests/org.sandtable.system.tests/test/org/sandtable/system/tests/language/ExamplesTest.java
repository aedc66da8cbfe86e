package org.sandtable.system.tests.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.compiler.Seating;
import org.sandtable.games.BuiltIns;
import org.sandtable.games.Project;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.model.text.Problem;
import org.sandtable.system.tests.Checkout;

/** Every Orders example in the manual compiles: a whole module, a routine, or a change to a built-in opponent. */
class ExamplesTest {
    private static final Pattern ROUTINE = Pattern.compile("asm fun (\\w+)(\\(.*?\\))");

    @TempDir
    Path folder;

    static List<Named<String>> modules() throws IOException {
        return blocks("orders").stream().filter(block -> !isAssembly(block)).toList();
    }

    static List<Arguments> routines() throws IOException {
        return blocks("orders").stream()
                .filter(ExamplesTest::isAssembly)
                .map(block -> Arguments.of(block.getName().startsWith("6809") ? BackEnd.COCO : BackEnd.TI, block))
                .toList();
    }

    private static boolean isAssembly(Named<String> block) {
        return ROUTINE.matcher(block.getPayload()).find();
    }

    static List<Named<String>> changes() throws IOException {
        return blocks("diff");
    }

    private static List<Named<String>> blocks(String language) throws IOException {
        var block = Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL);
        var found = new ArrayList<Named<String>>();
        try (var pages = Files.list(Checkout.ROOT.resolve("docs"))) {
            for (Path page : pages.filter(Files::isRegularFile).sorted().toList()) {
                block.matcher(Files.readString(page))
                        .results()
                        .forEach(each -> found.add(Named.of(page.getFileName().toString(), each.group(1))));
            }
        }
        return found;
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aModuleCompiles(String source) throws IOException {
        ShippedScenarios.copyTemplate(source.contains("import stratego.") ? "stratego" : "wargame", folder);
        Files.writeString(folder.resolve("example.orders"), source);
        var project = Project.load(folder);
        assertThat(project.problems()).noneMatch(Problem::isError);
        assertThat(project.compile()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("changes")
    void aChangeFitsABuiltInOpponentAndCompiles(String diff) throws IOException {
        String before = without('+', diff);
        String original = Stream.of(new BuiltIns("stratego"), new BuiltIns("wargame"))
                .flatMap(game -> game.opponents().stream().map(game::find))
                .flatMap(Optional::stream)
                .map(source -> source.text().replace("\r", ""))
                .filter(text -> text.contains(before))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No built-in opponent has\n" + before));
        aModuleCompiles(original.replace(before, without('-', diff)));
    }

    @ParameterizedTest
    @MethodSource("routines")
    void aRoutineAssembles(BackEnd backEnd, String routine) {
        var heading = ROUTINE.matcher(routine).results().findFirst().orElseThrow();
        String call = heading.group(1) + heading.group(2).replaceAll("\\w+: \\w+", "1");
        String module = "screens example\n" + routine + "fun use() { " + call + " }";
        assertThatNoException()
                .isThrownBy(() -> backEnd.start(new Sources(List.of("example.use"), Seating.EMPTY, module)));
    }

    private static String without(char sign, String diff) {
        return diff.lines()
                .filter(line -> line.charAt(0) != sign)
                .map(line -> line.substring(1))
                .collect(Collectors.joining("\n"));
    }
}
