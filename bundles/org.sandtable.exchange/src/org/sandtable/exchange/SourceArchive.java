package org.sandtable.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.sandtable.disk.DiskException;
import org.sandtable.model.text.SourceText;
import org.sandtable.scenario.FileKind;

/**
 * A scenario's files as a ZIP archive. The first entry gives the format and then names the others, a line each: ZIP
 * has no checksum for its names, and a reader would take a damaged header for the end of the archive.
 */
final class SourceArchive {
    private static final String CONTENTS = "sandtable-source.txt";
    private static final String FORMAT = "format 1";
    private static final Pattern LATER_FORMAT = Pattern.compile("format (?!1$)[1-9]\\d{0,8}");

    /** Not ZIP's first day, which Java marks with a second time that depends on the time zone. */
    private static final LocalDateTime FILE_TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

    private static final int MAX_FILES = 256;
    private static final int MAX_MEGABYTES = 8;
    private static final int MAX_NAME_BYTES = 255;

    /** What every system takes for a visible file in the folder itself. To Windows, {@code aux.map} is a device. */
    private static final Pattern PLAIN_NAME = Pattern.compile(
            "(?i)(?!\\.|(con|conin\\$|conout\\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *\\.)[^\\p{Cc}<>:\"/\\\\|?*]+");

    private SourceArchive() {}

    /** Why files of these names cannot be in an archive, if they cannot. */
    static Optional<String> objectionTo(Collection<String> names) {
        if (names.size() > MAX_FILES) {
            return Optional.of("it has more than " + MAX_FILES + " files");
        }
        var seen = new TreeSet<String>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            String quoted = "\"" + name.replaceAll("\\p{Cc}", "?") + "\"";
            if (!PLAIN_NAME.matcher(name).matches() || name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
                return Optional.of(quoted + " is not a name that a file can have on every system");
            }
            if (FileKind.of(name).isEmpty() && !name.toLowerCase(Locale.ROOT).endsWith(".orders")) {
                return Optional.of(quoted + " is not a scenario's file");
            }
            if (!seen.add(Normalizer.normalize(name, Normalizer.Form.NFC))) {
                return Optional.of("some systems cannot tell " + quoted + " from another of its files");
            }
        }
        return names.stream().filter(FileKind.GAME::names).count() == 1
                ? Optional.empty()
                : Optional.of("it does not have exactly one .game file");
    }

    /** Why {@link #unpack} would refuse an archive of these files, if it would. */
    static Optional<String> objectionTo(Map<String, byte[]> files) {
        return objectionTo(files.keySet()).or(() -> objectionToSizes(files));
    }

    private static Optional<String> objectionToSizes(Map<String, byte[]> files) {
        if (files.values().stream().anyMatch(bytes -> bytes.length > SourceText.MAX_BYTES)) {
            return Optional.of("one of its files is larger than the limit of 1 MB");
        }
        return files.values().stream().mapToLong(bytes -> bytes.length).sum() > MAX_MEGABYTES << 20
                ? Optional.of("its files are larger than the limit of " + MAX_MEGABYTES + " MB in all")
                : Optional.empty();
    }

    /** The bytes depend on the names and contents alone. */
    static byte[] pack(SortedMap<String, byte[]> files) {
        var archive = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(archive)) {
            zip.setLevel(Deflater.BEST_COMPRESSION);
            put(zip, CONTENTS, (FORMAT + "\n" + String.join("\n", files.keySet()) + "\n").getBytes(UTF_8));
            for (var file : files.entrySet()) {
                put(zip, file.getKey(), file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return archive.toByteArray();
    }

    private static void put(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        var entry = new ZipEntry(name);
        entry.setTimeLocal(FILE_TIME);
        zip.putNextEntry(entry);
        zip.write(bytes);
    }

    /** @param archive a stranger's */
    static SortedMap<String, byte[]> unpack(byte[] archive) throws DiskException {
        try (var zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            List<String> names = namesIn(next(zip, CONTENTS));
            refuse(objectionTo(names));
            var files = new TreeMap<String, byte[]>();
            for (String name : names) {
                files.put(name, next(zip, name));
                refuse(objectionToSizes(files));
            }
            if (zip.getNextEntry() != null) {
                throw damaged();
            }
            return files;
        } catch (IOException | IllegalArgumentException unreadableDataOrName) {
            throw damaged();
        }
    }

    private static List<String> namesIn(byte[] contents) throws DiskException {
        List<String> lines = new String(contents, UTF_8).lines().toList();
        String format = lines.isEmpty() ? "" : lines.get(0);
        if (LATER_FORMAT.matcher(format).matches()) {
            throw newer();
        }
        if (!format.equals(FORMAT)) {
            throw damaged();
        }
        return lines.subList(1, lines.size());
    }

    /** Inflates no more than shows that an entry is too large. Reaching its end checks its checksum. */
    private static byte[] next(ZipInputStream zip, String name) throws IOException, DiskException {
        ZipEntry entry = zip.getNextEntry();
        if (entry == null || !entry.getName().equals(name)) {
            throw damaged();
        }
        return zip.readNBytes(SourceText.MAX_BYTES + 1);
    }

    private static void refuse(Optional<String> objection) throws DiskException {
        if (objection.isPresent()) {
            throw new DiskException("The scenario on this disk is refused: " + objection.get());
        }
    }

    static DiskException newer() {
        return new DiskException("A newer release of Sandtable wrote the scenario on this disk; update to import it");
    }

    private static DiskException damaged() {
        return new DiskException("The scenario's source on this disk is damaged; ask for another copy of the disk");
    }
}
