package org.sandtable.machine.ti;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MameAgreementTest {
    private static final Path BUNDLE = Path.of(System.getProperty("sandtable.root"), "bundles/org.sandtable.machine");
    private static final Path RECORDINGS = BUNDLE.resolve("test/org/sandtable/machine/ti");

    static Stream<Trial> trials() {
        return Stream.of(new InstructionTrial(), new VideoTrial());
    }

    @ParameterizedTest
    @MethodSource("trials")
    void ourMachineGivesTheRecordedAnswers(Trial trial) throws IOException {
        assertSameLines(
                recording(trial.recording()).stream().map(trial::expectedOfOurs).toList(),
                trial.answers(trial.bench().onOurs()));
    }

    @ParameterizedTest
    @MethodSource("trials")
    void mameStillGivesTheRecordedAnswers(Trial trial, @TempDir Path folder) throws Exception {
        assertRecorded(trial.recording(), trial.answers(trial.bench().onMame(folder)));
    }

    /** Leaves MAME's answers in the build folder, to be copied over the recording when a trial has changed. */
    static void assertRecorded(String name, List<String> answers) throws IOException {
        Files.write(Files.createDirectories(BUNDLE.resolve("target/mame")).resolve(name), answers);
        assertSameLines(recording(name), answers);
    }

    private static List<String> recording(String name) throws IOException {
        return Files.readAllLines(RECORDINGS.resolve(name));
    }

    private static void assertSameLines(List<String> recorded, List<String> answers) {
        assertThat(answers.size()).isEqualTo(recorded.size());
        List<String> differences = IntStream.range(0, answers.size())
                .filter(i -> !answers.get(i).equals(recorded.get(i)))
                .mapToObj(i -> "%nline %d should be %s, not %s".formatted(i + 1, recorded.get(i), answers.get(i)))
                .toList();
        assertThat(differences).isEmpty();
    }
}
