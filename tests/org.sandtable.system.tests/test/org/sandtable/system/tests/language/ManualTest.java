package org.sandtable.system.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.run.Execution;
import org.sandtable.system.tests.Checkout;

class ManualTest {
    private static final Path CHANCE =
            Checkout.ROOT.resolve("bundles/org.sandtable.games/src/org/sandtable/games/orders/chance.orders");
    private static final Pattern EXAMPLE = Pattern.compile("```orders\\R(.*?)```", Pattern.DOTALL);

    @ParameterizedTest
    @EnumSource
    void theExampleInTheLanguagesManualRuns(BackEnd backEnd) throws Exception {
        List<String> examples = EXAMPLE.matcher(Files.readString(Checkout.ROOT.resolve("docs/orders.md")))
                .results()
                .map(example -> example.group(1))
                .toList();
        assertThat(examples).hasSize(1);
        String entryPoint = "example.armies.shellEveryone";
        Execution execution = backEnd.start(
                new Sources(List.of(entryPoint), Seating.EMPTY, examples.get(0), Files.readString(CHANCE)));
        byte[] army = execution.globals().readBytes("example.armies.army");
        // A unit is three bytes, the second its strength. No shell does more than 2 points of damage.
        army[1] = 3;
        army[3 * 29 + 1] = 3;
        execution.globals().writeBytes("example.armies.army", army);

        assertThat(execution.call(entryPoint)).isEqualTo(2);
    }
}
