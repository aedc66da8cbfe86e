package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.sandtable;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
    @TempDir
    Path folder;

    static List<String> commands() {
        String help = sandtable("--help").succeeds().out();
        return Pattern.compile("(?m)^  ([a-z]+) ")
                .matcher(help.substring(help.indexOf("Commands:"), help.indexOf("Exit status:")))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandHasExamplesOfItsOwn(String command) {
        assertThat(examplesIn(command, "--help")).isNotEmpty().allMatch(example -> example.startsWith(command));
    }

    /** As a user would go: each example finds the files that those before it have made. */
    @Test
    void theExamplesRun() throws Exception {
        Files.writeString(folder.resolve("keys.txt"), "60 R\n");
        for (String command : commands()) {
            if (command.equals("import")) {
                sandtable("export", folder.resolve("my-battle"), "-o", folder.resolve("forces.csv"))
                        .succeeds();
            }
            examplesIn(command, "--help").forEach(example -> Run.withInput("QUIT\n", wordsOf(example))
                    .succeeds());
        }
        assertThat(folder.resolve("copy-of-my-battle")).isNotEmptyDirectory();
    }

    @Test
    void theFirstHelpShowsExamplesThatTheCommandsHaveToo() {
        assertThat(examplesIn("--help")).isNotEmpty().allSatisfy(example -> {
            String[] words = example.split(" ");
            assertThat(example.endsWith("--help")
                            || examplesIn(words[0], "--help").contains(example))
                    .as(example)
                    .isTrue();
        });
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void bashCompletesCommandsAndOptions() throws Exception {
        Files.writeString(
                folder.resolve("script"), sandtable("completion").succeeds().out());

        assertThat(completionsOf("ex")).containsExactlyInAnyOrder("export", "explain");
        assertThat(completionsOf("simulate --max")).containsExactly("--max-turns");
    }

    private List<String> completionsOf(String typed) throws Exception {
        String press = """
                source ./script
                COMP_LINE="sandtable $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_sandtable
                printf '%s\\n' "${COMPREPLY[@]}"
                """;
        Process bash = new ProcessBuilder("bash", "-c", press, "bash", typed)
                .directory(folder.toFile())
                .start();
        return new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    /** Without the program's name, and without any redirection. */
    private static List<String> examplesIn(Object... arguments) {
        String help = sandtable(arguments).succeeds().out();
        return Pattern.compile("(?m)^  sandtable ([^>\r\n]*)")
                .matcher(help.substring(help.indexOf("Examples:")))
                .results()
                .map(match -> match.group(1).strip())
                .toList();
    }

    /** The examples' files are put in this test's folder. */
    private Object[] wordsOf(String example) {
        return Arrays.stream(example.split(" "))
                .map(word -> word.contains("my-") || word.contains(".") ? folder.resolve(word) : word)
                .toArray();
    }
}
