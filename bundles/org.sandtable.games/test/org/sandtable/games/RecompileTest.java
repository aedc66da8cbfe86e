package org.sandtable.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.compiler.Compiler;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.link.Image;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.ModuleSet;

/** A build reuses modules and functions from the builds before it, and nothing in its result shows that. */
class RecompileTest {
    private static final Path SCENARIOS = Path.of(System.getProperty("sandtable.root"), "scenarios");
    private static final String OWN = "own.orders";

    @ParameterizedTest
    @CsvSource({"stratego, stratego, marshal", "invasion-north, wargame, general"})
    void aChangedOpponentCompilesAsItWouldFromCold(String scenario, String game, String opponent) throws Exception {
        String original = new BuiltIns(game).find(opponent).orElseThrow().text();
        Path folder = SCENARIOS.resolve(scenario);
        Seating players = Seating.of(opponent, opponent);
        List<UnaryOperator<String>> changes = List.of(
                text -> text.replaceFirst("(?m)^(private )?fun ", "\n$0"),
                text -> text.replaceFirst("(?m)^((private )?const \\w+ = \\d+)", "$1 + 1"));
        Project.load(folder, Map.of(OWN, original)).matchOnMachine(players);
        for (var change : changes) {
            String text = change.apply(original);
            assertThat(text).isNotEqualTo(original);
            assertSameAsCold(folder, text, players);
        }
    }

    /** The functions are the same in both: only the variable that they name differs. */
    @Test
    void aChangedInitialValueIsNoticed() throws Exception {
        String random = new BuiltIns("stratego").find("random").orElseThrow().text();
        for (String first : List.of("1", "2")) {
            String text = random.replaceFirst("(?m)^fun .*\\{$", "var tally: word = " + first + "\n$0\n    tally += 1");
            assertThat(text).contains("tally");
            assertSameAsCold(SCENARIOS.resolve("stratego"), text, Seating.of("random", "random"));
        }
    }

    @Test
    void oneScenarioNeverSeesTheModulesOfAnother() {
        Path folder = SCENARIOS.resolve("stratego");
        String user = "module user\nimport helper\nconst twice = 2 * once";
        assertThat(Project.load(folder, Map.of("a.orders", user, "b.orders", "module helper\nconst once = 1"))
                        .problems())
                .isEmpty();
        assertThat(Project.load(folder, Map.of("a.orders", user)).problems().stream()
                        .map(Problem::line))
                .contains(2);
    }

    private static void assertSameAsCold(Path folder, String text, Seating players) throws Exception {
        Project project = Project.load(folder, Map.of(OWN, text));
        Edition edition = project.edition();
        var modules = ModuleSet.load(List.of(SourceText.of(folder.resolve(OWN), text)), new BuiltIns(edition.game()));
        Image cold = edition.compile(Compiler.compile(modules, Match.entryPoints(edition), players), new Memo())
                .link(edition.givens());

        Image warm = project.matchOnMachine(players);

        assertThat(contentOf(warm)).isEqualTo(contentOf(cold));
        assertThat(warm.debugTable()).isEqualTo(cold.debugTable());
    }

    private static List<Object> contentOf(Image image) {
        return image.segments().stream()
                .<Object>flatMap(segment -> Stream.of(segment.address(), ByteBuffer.wrap(segment.bytes())))
                .toList();
    }
}
