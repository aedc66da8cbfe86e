package org.sandtable.system.tests.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.newScenario;
import static org.sandtable.system.tests.cli.Run.sandtable;
import static org.sandtable.system.tests.fuzz.Fuzzer.oneOf;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.system.tests.cli.Run;
import org.sandtable.system.tests.fuzz.Fuzzer.Verdict;

/** Whatever its arguments, its key file or its standard input, a command never ends in a fault of ours. */
class CommandFuzzTest {
    /** {@code @} stands for the test's folder. */
    private static final List<String> COMMANDS = List.of(
            "new stratego @/new",
            "check @/wargame",
            "export @/wargame -o @/out.dsk",
            "export @/wargame -o @/out.png --as terrain --scale 2",
            "export @/stratego -o @/out.html",
            "list @/game.dsk --json",
            "run @/game.dsk --frames 2 --keys @/keys --screenshot @/out.png --json",
            "simulate @/stratego --games 1 --max-turns 2 --seed 3 --red random --cores 1 --log @/out.log --json",
            "simulate @/stratego --games 1 --max-turns 2 --rank-setups --csv @/tables",
            "simulate @/wargame --games 1 --max-turns 1 --sweep strength --of red --from 5 --to 7 --step 2",
            "simulate @/wargame --games 1 --max-turns 1 --mode 2p --against @/wargame --against-red general",
            "explain @/wargame --seed 1 --turn 2 --max-turns 3 --side blue --json",
            "agent @/stratego --seed 1 --level cadet",
            "import @/map.csv @/wargame --as map --slot 1 --crop 1,1",
            "import @/game.dsk @/imported");

    /** They ask for as much work as they say, so only a small number is a fair value. */
    private static final List<String> AMOUNTS = List.of("--games", "--frames", "--max-turns");

    private static final List<String> PATHS = List.of(
            "@",
            "@/",
            "@/.",
            "@/keys/x",
            "@/missing/..",
            "@/stratego",
            "@/wargame",
            "@/game.dsk",
            "@/a\0b",
            "@/a\nb",
            "@/" + "x".repeat(300));

    private static final String KEYS = "# the title\n1 ENTER\n2,FCTN-8\r\n3;a\n 4\tSPACE\n";

    /** It tells the truth about the first set-up and {@link #STEADY}'s moves. */
    private static final String TALK = """
            RED foe 6 6
            START
            85.8BF
            93.s19
            ..++..
            ..++..
            ###.##
            ###.##
            0 1 DOWN 3 BOTHDIE 9 9
            5 4 UP OK
            85.8BF
            .3.s19
            ..++..
            ..++.#
            .##.#.
            ###.##
            QUIT
            """;

    private static final String STEADY = """
            opponent steady
            import marshal
            import stratego.armies
            import stratego.board
            import stratego.moves
            import stratego.view
            fun arrange() { deploy(field, me, setups[0], mirrored: false) }
            fun chooseMove(ref move: Move): bool {
                move = Move(from: squareAt(1, 2), to: squareAt(1, 5))
                return true
            }
            """;

    @TempDir
    Path scratch;

    private Path disk;

    @BeforeEach
    void writeWhatTheCommandsRead() throws IOException {
        newScenario("wargame", scratch.resolve("wargame"));
        disk = scratch.resolve("game.dsk");
        sandtable("export", newScenario("stratego", scratch.resolve("stratego")), "-o", disk)
                .succeeds();
        Files.writeString(scratch.resolve("keys"), KEYS);
        Files.writeString(scratch.resolve("map.csv"), "0,0\n0,0\n");
    }

    @Test
    void arguments() {
        Fuzzer.run(30, random -> {
            var words = new ArrayList<>(List.of(oneOf(COMMANDS, random).split(" ")));
            do {
                change(words, random);
            } while (random.nextInt(3) == 0);
            return judge(
                    words,
                    sandtable(words.stream()
                            .map(word -> word.replace("@", scratch.toString()))
                            .toArray()));
        });
    }

    /** A path is only ever replaced by another, so nothing is written outside the test's folder. */
    private static void change(List<String> words, RandomGenerator random) {
        int place = random.nextInt(1, words.size());
        if (words.get(place).startsWith("@")) {
            words.set(place, oneOf(PATHS, random));
        } else if (AMOUNTS.contains(words.get(place - 1))) {
            words.set(place, oneOf(List.of("0", "-1", "2", "", "1.5", "99999999999999999999"), random));
        } else if (!words.get(place).startsWith("-")) {
            List<String> values = random.nextBoolean() ? Mutations.NUMBERS : Mutations.DEBRIS;
            words.set(place, oneOf(values, random));
        } else if (!AMOUNTS.contains(words.get(place))) {
            words.add(oneOf(
                    List.of(words.get(place), "--", "--on=machine", "--json=2", "--" + oneOf(Mutations.DEBRIS, random)),
                    random));
        }
    }

    @Test
    void aKeyFile() {
        Fuzzer.run(20, random -> {
            Path keys = Files.write(scratch.resolve("keys"), Mutations.ofText(KEYS, random));
            return judge(keys, sandtable("run", disk, "--frames=5", "--keys", keys));
        });
    }

    @Test
    void theManagersSideOfAGame() throws IOException {
        Files.writeString(scratch.resolve("stratego/steady.orders"), STEADY);
        agent(TALK).succeeds();
        Fuzzer.run(20, random -> {
            String changed = new String(Mutations.ofText(TALK, random), StandardCharsets.UTF_8);
            return judge(changed, agent(changed));
        });
    }

    private Run agent(String input) {
        return Run.withInput(input, "agent", scratch.resolve("stratego"), "--seed=1", "--level=steady");
    }

    private static Verdict judge(Object input, Run run) {
        if (run.status() > 2 || Stream.of("Exception", "\tat ").anyMatch(run.err()::contains)) {
            var failure = new AssertionError(input + " gives " + run.err());
            // Each message counts as a place of its own.
            String gist = run.err().replaceAll("(?s)'.*?'|/\\S*|\\d", "");
            failure.setStackTrace(
                    new StackTraceElement[] {new StackTraceElement("org.sandtable.", "", "" + gist.hashCode(), 0)});
            throw failure;
        }
        assertThat(run.status() == 0 || !run.err().isBlank())
                .as("%s says why", input)
                .isTrue();
        return run.status() == 0 ? Verdict.ACCEPTED : Verdict.REFUSED;
    }
}
