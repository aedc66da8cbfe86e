package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.debug.change.SimulatedGame;
import org.sandtable.debug.recording.Recording;
import org.sandtable.debug.recording.RecordingException;
import org.sandtable.debug.recording.RecordingFile;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.PlainSession;
import org.sandtable.debug.session.Suspension;
import org.sandtable.machine.Key;
import org.sandtable.system.tests.Checkout;
import org.sandtable.system.tests.debug.Driver.MachineState;

class RecordingTest {
    @TempDir
    Path folder;

    private Recording throughFile(Recording recording) throws Exception {
        Path file = folder.resolve("for a friend/game.recording");
        RecordingFile.write(recording, file);
        return RecordingFile.read(file);
    }

    @ParameterizedTest
    @EnumSource
    void aRunWithoutADebuggerReplaysInOne(Game game) throws Exception {
        var played = new PlainSession(game.forPerson());
        for (int frame = 0; frame < 700; frame++) {
            if (frame >= 400 && frame % 50 == 0) {
                var key = new Key(List.of("E", "S", "N").get(frame % 3));
                played.press(key);
                played.release(key);
            }
            played.advance();
        }
        var driver = new Driver(DebugSession.of(throughFile(played.recording())));
        driver.play(700);
        assertThat(driver.state()).isEqualTo(MachineState.of(played.computer()));
    }

    @ParameterizedTest
    @EnumSource
    void aGameThatWasTakenOverAndChangedIsDebuggedFromTheFileAlone(Game game) throws Exception {
        var original = new Driver(DebugSession.of(new SimulatedGame(game.project(), Game.PROBES, Game.SEED, false), 3));
        original.await();
        original.runTo(game.at("compare"));
        original.session().change(original.top().evaluate("best"), "3000");
        Suspension end = original.runTo(game.at("end"));

        Recording read = throughFile(original.session().recording());
        assertThat(read.build().image().memoryMap().items())
                .isEqualTo(original.session().build().image().memoryMap().items());
        var replay = new Driver(DebugSession.of(read));
        assertThat(replay.await().game().turn()).isEqualTo(3);
        Path source = folder.resolve("for a friend/game.recording/probe.orders");
        Suspension same = replay.runTo(new Breakpoint.Line(source, game.line("end"), "best == 3000", 0));
        assertThat(same.moment()).isEqualTo(end.moment());
        assertThat(replay.state()).isEqualTo(original.state());
        assertThat(same.frames().toString()).isEqualTo(end.frames().toString());
        assertThat(replay.top().variables().toString())
                .isEqualTo(original.top().variables().toString());
        assertThat(replay.top().globals().toString())
                .isEqualTo(original.top().globals().toString());
        assertThat(same.game().board()).isEqualTo(end.game().board());
        assertThat(read.build().source(source).orElseThrow().text()).isEqualTo(game.source());
        assertThat(entriesOf(source.getParent()).values())
                .noneMatch(bytes -> text(bytes).contains(Checkout.ROOT.toString()));
    }

    @Test
    void aFileThatIsNotAWholeRecordingIsRefusedWithTheReason() throws Exception {
        Path file = folder.resolve("game.recording");
        assertRefused(file, "no such file");
        assertRefused(Files.writeString(file, "Dear friend"), "not a Sandtable recording");

        RecordingFile.write(new PlainSession(Game.STRATEGO.forPerson()).recording(), file);
        byte[] whole = Files.readAllBytes(file);
        Map<String, byte[]> parts = entriesOf(file);
        assertRefused(Files.write(file, Arrays.copyOf(whole, whole.length / 2)), "cut short");

        assertRefused(with(parts, "recording.json", "{\"format\": 2, \"inputs\": 5}"), "newer Sandtable");
        assertRefused(with(parts, "recording.json", "{\"format\": 1}"), "damaged");
        assertRefused(with(parts, "program.json", "[".repeat(100_000)), "damaged");
        assertRefused(
                with(parts, "program.json", text(parts.get("program.json")).replace("\"local:", "\"local:9999")),
                "damaged");
        assertRefused(
                with(parts, "program.json", text(parts.get("program.json")).replace("state.battle", "other")),
                "damaged");
        assertRefused(with(parts, "disk.dsk", "too short"), "damaged");
        assertRefused(with(parts, "scenario/../outside.orders", "opponent outside"), "damaged");
        assertRefused(with(parts, "built-in//absolute.orders", "module absolute"), "damaged");
        assertRefused(with(parts, "scenario/second.game", ""), "one .game file");
        assertRefused(with(parts, "padding", " ".repeat(33 << 20)), "larger than a recording can be");
    }

    @Test
    void aRecordingThatWouldNeverReachItsStartIsRefused() throws Exception {
        Map<String, byte[]> parts = soundParts();
        String run = "{\"format\": 1, \"start\": {\"frame\": %d}, \"end\": {\"frame\": %d}, \"inputs\": []}";
        Recording sound = RecordingFile.read(with(parts, "recording.json", run.formatted(100, 200)));
        assertThat(sound.start().frame()).isEqualTo(100);

        assertRefused(with(parts, "recording.json", run.formatted(1L << 50, 1L << 51)), "damaged");
        assertRefused(with(parts, "recording.json", run.formatted(200, 100)), "damaged");
    }

    @Test
    void aTypeThatWouldUnfoldWithoutBoundIsRefused() throws Exception {
        Map<String, byte[]> parts = soundParts();
        assertThat(RecordingFile.read(withEvent(parts, 1, "RECORD", "ARRAY")).inputs())
                .isEmpty();

        assertRefused(withEvent(parts, 1, "OPEN_ARRAY", "OPEN_ARRAY"), "damaged");
        assertRefused(withEvent(parts, 1, ("RECORD ".repeat(900) + "ARRAY").split(" ")), "damaged");
        assertRefused(withEvent(parts, 1000, "ARRAY"), "damaged");
    }

    /** Adds an event whose operands are a byte wrapped in each of these forms in turn. An array has 30,000. */
    private Path withEvent(Map<String, byte[]> parts, int operands, String... forms) throws IOException {
        JsonObject program =
                JsonParser.parseString(text(parts.get("program.json"))).getAsJsonObject();
        JsonArray types = program.getAsJsonArray("types");
        types.add(JsonParser.parseString("{form: PRIMITIVE, name: byte, parts: []}"));
        for (String form : forms) {
            types.add(JsonParser.parseString("{form: %s, module: m, name: T, names: [a], parts: [%s], length: 30000}"
                    .formatted(form, types.size() - 1)));
        }
        String operand = "{name: a, type: %s, tree: 'number:0'}".formatted(types.size() - 1);
        program.getAsJsonArray("code")
                .get(0)
                .getAsJsonObject()
                .getAsJsonArray("marks")
                .add(JsonParser.parseString("{kind: EVENT, line: 1, column: 1, label: vast, operands: %s}"
                        .formatted(Collections.nCopies(operands, operand))));
        return with(parts, "program.json", program.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"toMove", "exposure", "playsOn", "score"})
    void aProgramThatLacksAFieldOrAnOperandThatTheDebuggerReadsIsRefused(String name) throws Exception {
        Map<String, byte[]> parts = soundParts();
        String program = text(parts.get("program.json")).replace('"' + name + '"', "\"other\"");
        assertRefused(with(parts, "program.json", program), "damaged");
    }

    @Test
    void eventsWithoutEndAreNotAllKept() throws Exception {
        Map<String, byte[]> parts = soundParts();
        JsonObject program =
                JsonParser.parseString(text(parts.get("program.json"))).getAsJsonObject();
        for (JsonElement function : program.getAsJsonArray("code")) {
            JsonArray marks = function.getAsJsonObject().getAsJsonArray("marks");
            for (JsonElement mark : marks.deepCopy()) {
                JsonObject event = mark.getAsJsonObject();
                event.addProperty("kind", "EVENT");
                event.addProperty("label", "again");
                event.add("operands", new JsonArray());
                Collections.nCopies(20, event).forEach(marks::add);
            }
        }
        var driver = new Driver(DebugSession.of(RecordingFile.read(with(parts, "program.json", program.toString()))));
        driver.play(300);
        assertThat(driver.session().game().events().size()).isEqualTo(200_000);
    }

    private Map<String, byte[]> soundParts() throws Exception {
        Path file = folder.resolve("sound.recording");
        RecordingFile.write(new PlainSession(Game.STRATEGO.forPerson()).recording(), file);
        return entriesOf(file);
    }

    @Test
    void aFailedWriteLeavesNothingBehind() throws Exception {
        Recording recording = new PlainSession(Game.STRATEGO.forPerson()).recording();
        Path taken = Files.createDirectory(folder.resolve("taken.recording"));
        assertThatThrownBy(() -> RecordingFile.write(recording, taken)).isInstanceOf(IOException.class);
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(taken);
        }
    }

    private static void assertRefused(Path file, String reason) {
        assertThatThrownBy(() -> RecordingFile.read(file))
                .isInstanceOf(RecordingException.class)
                .hasMessageContaining(reason);
    }

    private Path with(Map<String, byte[]> parts, String name, String content) throws IOException {
        var changed = new LinkedHashMap<>(parts);
        changed.put(name, content.getBytes(StandardCharsets.UTF_8));
        Path file = folder.resolve("changed.recording");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> part : changed.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue());
            }
        }
        return file;
    }

    private static Map<String, byte[]> entriesOf(Path file) throws IOException {
        var entries = new LinkedHashMap<String, byte[]>();
        try (var zip = new ZipInputStream(Files.newInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), zip.readAllBytes());
            }
        }
        return entries;
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
