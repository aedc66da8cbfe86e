package org.sandtable.debug.recording;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.run.Globals;
import org.sandtable.debug.MachineMemory;
import org.sandtable.debug.code.WatchedMark;
import org.sandtable.debug.game.Journal;
import org.sandtable.debug.game.Rules;
import org.sandtable.disk.DiskException;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.Build;
import org.sandtable.games.Edition;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Computers;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.scenario.ScenarioFolder;

/** A recording as one zip file, which needs neither its scenario's folder nor the compiler that built it. */
public final class RecordingFile {
    public static final String EXTENSION = ".recording";

    private static final String RUN = "recording.json";
    private static final String PROGRAM = "program.json";
    private static final String DISK = "disk.dsk";
    private static final String SCENARIO = "scenario/";
    private static final String BUILT_IN = "built-in/";

    /** No part of a name can lead up or out, on any system. */
    private static final String FILE_NAME = "[^./\\\\\\x00][^/\\\\\\x00]*";

    private static final String MODULE_PATH = "(\\w+/){0,8}\\w+\\.orders";
    private static final Gson JSON =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    private record Heading(int format) {}

    private RecordingFile() {}

    /** The file is either whole afterwards, or as it was. It names no folder of this computer. */
    public static void write(Recording recording, Path file) throws IOException {
        Build build = recording.build();
        var names = new HashMap<Path, String>();
        build.builtIns()
                .forEach(source -> names.put(
                        source.file(), BUILT_IN + source.file().toString().replace('\\', '/')));
        build.files()
                .forEach(source ->
                        names.put(source.file(), SCENARIO + source.file().getFileName()));
        var entries = new LinkedHashMap<String, byte[]>();
        entries.put(RUN, bytes(JSON.toJson(StoredRun.of(recording))));
        entries.put(PROGRAM, bytes(JSON.toJson(StoredProgram.of(build.image(), names::get))));
        entries.put(DISK, build.disk());
        Stream.concat(build.files().stream(), build.builtIns().stream())
                .forEach(source -> entries.put(names.get(source.file()), bytes(source.text())));
        AtomicFile.write(file, Archive.pack(entries));
    }

    /** The scenario's files are taken to lie inside this one, as in {@code war.recording/bold.orders}. */
    public static Recording read(Path file) throws RecordingException {
        Map<String, byte[]> entries = Archive.unpack(file);
        if (!entries.containsKey(RUN)) {
            throw new RecordingException("This is not a Sandtable recording");
        }
        try {
            int format = parse(entries, RUN, Heading.class).format();
            if (format > StoredRun.FORMAT) {
                throw new RecordingException("This recording has format " + format + ", and needs a newer Sandtable");
            }
            Checks.require(format > 0, "format");
            return read(file, entries);
        } catch (DiskException | SourceException e) {
            throw new RecordingException("This recording is damaged: " + e.getMessage(), e);
        } catch (RuntimeException e) {
            // Gson leaves out whatever a file lacks, so a missing or mistyped part can show as any of several
            // exceptions.
            throw new RecordingException("This recording is damaged: its parts do not fit together", e);
        }
    }

    private static Recording read(Path file, Map<String, byte[]> entries) throws DiskException, SourceException {
        var paths = new HashMap<String, Path>();
        var texts = new HashMap<String, String>();
        var builtIns = new ArrayList<SourceText>();
        for (String entry : entries.keySet()) {
            if (entry.startsWith(SCENARIO)) {
                String name = entry.substring(SCENARIO.length());
                Checks.require(name.matches(FILE_NAME) && Path.of(name).getRoot() == null, "name");
                texts.put(name, text(entries.get(entry)));
                paths.put(entry, file.resolve(name));
            } else if (entry.startsWith(BUILT_IN)) {
                String name = entry.substring(BUILT_IN.length());
                Checks.require(name.matches(MODULE_PATH), "name");
                builtIns.add(SourceText.of(Path.of(name), text(entries.get(entry))));
                paths.put(entry, Path.of(name));
            }
        }
        ScenarioFolder folder = ScenarioFolder.load(file, texts);
        Optional<Problem> error =
                folder.problems().stream().filter(Problem::isError).findFirst();
        if (error.isPresent()) {
            throw new SourceException(error.get());
        }
        byte[] disk = entries.get(DISK);
        Computer computer = Computers.boot(disk);
        List<String> registers = computer.processor().registerNames();
        StoredRun run = parse(entries, RUN, StoredRun.class);
        Image image = parse(entries, PROGRAM, StoredProgram.class).image(paths, registers);
        var build = new Build(folder.scenario().orElseThrow(), folder.sources(), builtIns, run.players(), image, disk);
        Checks.require(computer instanceof Coco3 == (build.edition().machine() == Edition.Machine.COCO_3), "disk");
        rehearse(build, new MachineMemory(computer.processor()));
        return run.recording(build, registers);
    }

    /** Fails now, rather than during play, if the state record or a mark is not as the debugger reads it. */
    private static void rehearse(Build build, MachineMemory memory) {
        DebugTable table = build.image().debugTable();
        var globals = new Globals(table.globals(), build.image().memoryMap(), memory);
        Set<Path> own = build.files().stream().map(SourceText::file).collect(Collectors.toSet());
        var journal = new Journal(Rules.of(build.scenario()), globals, own::contains);
        List<DebugTable.Site> told = table.sites().stream()
                .filter(site -> Journal.MARKS.contains(site.mark().kind()))
                .toList();
        Checks.require(told.stream().anyMatch(site -> site.mark().kind() == Mark.Kind.CUE), "program");
        told.forEach(site -> journal.rehearse(new WatchedMark(memory, table, site).passed()));
    }

    private static <T> T parse(Map<String, byte[]> entries, String name, Class<T> type) {
        return JSON.fromJson(text(entries.get(name)), type);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
