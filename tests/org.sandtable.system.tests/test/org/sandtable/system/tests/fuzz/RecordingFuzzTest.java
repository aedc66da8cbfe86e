package org.sandtable.system.tests.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.newScenario;
import static org.sandtable.system.tests.fuzz.Fuzzer.oneOf;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.debug.recording.RecordingException;
import org.sandtable.debug.recording.RecordingFile;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.debug.values.Variable;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.machine.Key;
import org.sandtable.system.tests.debug.Driver;
import org.sandtable.system.tests.debug.Game;
import org.sandtable.system.tests.fuzz.Fuzzer.Verdict;

/** A changed recording is refused with a reason, or else it can be played and debugged. */
class RecordingFuzzTest {
    private static final int FRAMES = 240;

    @TempDir
    Path scratch;

    /** A value in a JSON document. */
    private record Slot(String name, JsonElement value, Consumer<JsonElement> setter) {}

    @ParameterizedTest
    @EnumSource
    void aRecording(Game game) throws Exception {
        Path whole = record(game);
        Path changed = scratch.resolve("changed.recording");
        Fuzzer.run(2, random -> {
            change(Files.copy(whole, changed, StandardCopyOption.REPLACE_EXISTING), random);
            try {
                debug(DebugSession.of(RecordingFile.read(changed)));
                return Verdict.ACCEPTED;
            } catch (RecordingException refusal) {
                assertThat(refusal).message().startsWith("This ").doesNotContain("Exception");
                return Verdict.REFUSED;
            }
        });
    }

    private Path record(Game game) throws Exception {
        Path folder = newScenario(game.name(), scratch.resolve("scenario"));
        Files.writeString(folder.resolve("probe.orders"), game.source());
        var launch = new Launch(Game.PROBES, Optional.of(Game.SEED), true);
        var driver = new Driver(DebugSession.of(Project.load(folder).build(launch)));
        driver.play(FRAMES / 2);
        driver.session().press(new Key("SPACE"));
        driver.session().release(new Key("SPACE"));
        driver.play(FRAMES / 2);
        assertThat(driver.session().game().decisions()).isNotEmpty();
        Path file = scratch.resolve("whole.recording");
        RecordingFile.write(driver.session().recording(), file);
        return file;
    }

    private static void change(Path file, RandomGenerator random) throws Exception {
        int choice = random.nextInt(10);
        if (choice == 0) {
            Files.write(file, Mutations.ofBytes(Files.readAllBytes(file), random));
            return;
        }
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path entry = zip.getPath(choice == 1 ? "disk.dsk" : choice == 2 ? "recording.json" : "program.json");
            if (choice == 1) {
                Files.write(entry, Mutations.ofBytes(Files.readAllBytes(entry), random));
            } else {
                JsonElement document = JsonParser.parseString(Files.readString(entry));
                change(document, random);
                Files.writeString(entry, document.toString());
            }
        }
    }

    /** Picks a field's name first and then many of its values, since most of a program is marks that never matter. */
    private static void change(JsonElement document, RandomGenerator random) {
        var slots = new ArrayList<Slot>();
        collect("", document, slots);
        String name = oneOf(slots.stream().map(Slot::name).distinct().toList(), random);
        List<Slot> alike =
                slots.stream().filter(slot -> slot.name().equals(name)).toList();
        int way = random.nextInt(6);
        for (int count = 1 + random.nextInt(1 + alike.size() / 8); count > 0; count--) {
            Slot slot = oneOf(alike, random);
            slot.setter()
                    .accept(
                            switch (way) {
                                case 0 -> JsonNull.INSTANCE;
                                case 1, 2 ->
                                    slot.value() instanceof JsonPrimitive text && text.isString()
                                            ? new JsonPrimitive(Mutations.ofTokens(text.getAsString(), random))
                                            : JsonParser.parseString(oneOf(Mutations.NUMBERS.subList(0, 33), random));
                                default -> oneOf(alike, random).value().deepCopy();
                            });
        }
    }

    private static void collect(String name, JsonElement element, List<Slot> slots) {
        var parts = new ArrayList<Slot>();
        if (element.isJsonObject()) {
            var fields = element.getAsJsonObject().entrySet();
            fields.forEach(
                    field -> parts.add(new Slot(name + "." + field.getKey(), field.getValue(), field::setValue)));
        } else if (element.isJsonArray()) {
            List<JsonElement> items = element.getAsJsonArray().asList();
            for (int i = 0; i < items.size(); i++) {
                int index = i;
                parts.add(new Slot(name + "[]", items.get(i), value -> items.set(index, value)));
            }
        }
        slots.addAll(parts);
        parts.forEach(part -> collect(part.name(), part.value(), slots));
    }

    private static void debug(DebugSession session) {
        var driver = new Driver(session);
        driver.play(FRAMES);
        look(driver.suspend().frames());
        look(driver.stepBack(Step.DECISION).frames());
        session.game().decisions().forEach(decision -> assertThat(decision.summary())
                .isNotBlank());
        session.step(Step.INTO);
        driver.play(2);
    }

    private static void look(List<StackFrame> frames) {
        for (StackFrame frame : frames) {
            assertThat(frame.variables()).map(Variable::text).doesNotContainNull();
            assertThat(frame.globals().toString()).isNotEmpty();
        }
    }
}
