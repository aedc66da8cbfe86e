package org.sandtable.exchange;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.disk.Catalogue;
import org.sandtable.disk.Disk;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.DiskFile;
import org.sandtable.disk.ExtendedBasicProgram;
import org.sandtable.disk.TiDisk;
import org.sandtable.disk.rsdos.LoadmFile;
import org.sandtable.disk.rsdos.LoadmFile.Segment;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.edit.Edit;

/**
 * Whatever is done to a good file, it is read or refused, and never crashes a reader. The system property
 * {@code sandtable.fuzz} multiplies the number of tries.
 */
class FuzzTest extends AtAWargame {
    private static final int TRIES = 200 * Integer.getInteger("sandtable.fuzz", 1);
    private static final String AWKWARD = "09-\"<>,;|{}[]:&\n\r\0\1\u00C0\u00C9\u00E9\u00FF";
    private static final List<String> NUMBERS =
            List.of("", "0", "-1", "1", "3", "255", "513", "999999999", "-999999999", "2147483647", "4294967295");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Map<String, String> FILES = Map.of(
            "a.csv", "name,type,icon,strength,move,at,holds\nGuards,GI,1,9,4,\"[3, 10]\",4 4\nTotal,,,9,4,,\n",
            "b.csv", "W,.,woods\n-1,C,~\n",
            "a.mag", "CR:32|33\nCC:15|1\nCH:80\nCH:1\nCO:12\nM+\nMS:2|2\nMB:4\nMP:32|33\nMP:-1|40\nM-\n",
            "b.mag", "CM:0\nSP:8001\nSC:4\nSP:0\nSC:2\n",
            "a.tmx", """
                    <map width="2" height="1" tilewidth="7" backgroundcolor="#102030">
                    <tileset firstgid="1" tilewidth="7" tileheight="7" margin="00" spacing="0">
                    <image source="a.png" trans="000000"/></tileset>
                    <layer width="2" height="1"><data encoding="base64">AQAAAAEAAAA=</data></layer></map>""",
            "b.tmx", """
                    <map infinite="1"><tileset firstgid="1" source="a.tsx"/><group><layer><data encoding="csv">
                    <chunk x="-2" y="0" width="2" height="1">1,2684354561</chunk>
                    <chunk x="0" y="1" width="1" height="1">2</chunk></data></layer></group></map>""",
            "a.tsx", """
                    <tileset name="heath"><tile id="0" x="1" y="2" width="7" height="8"><image source="a.png"/></tile>
                    <tile id="1" type="woods"/></tileset>""",
            "a.tmj", """
                    {"width":2,"height":1,"tilesets":[{"firstgid":1,"tilewidth":7,"tileheight":7,"image":"a.png",
                    "tiles":{"1":{"type":"moor"}}}],
                    "layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,2]}]}""");

    private final Random random = new Random(1);

    @FunctionalInterface
    private interface Reader {
        void read(byte[] bytes) throws Exception;
    }

    private void fuzz(byte[] good, Function<byte[], byte[]> damage, Reader reader) throws Exception {
        reader.read(good);
        int[] refused = {0};
        for (int i = 0; i < TRIES; i++) {
            byte[] bytes = i % 50 == 0 ? noise(random.nextBoolean() ? good.length : random.nextInt(600)) : good;
            for (int times = 1 + random.nextInt(3); times > 0 && bytes.length > 0; times--) {
                bytes = damage.apply(bytes);
            }
            byte[] damaged = bytes;
            Executable attempt = () -> {
                try {
                    reader.read(damaged);
                } catch (SourceException | DiskException refusal) {
                    assertThat(refusal.getMessage()).doesNotContain("Exception");
                    refused[0]++;
                }
            };
            assertDoesNotThrow(attempt, () -> new String(damaged, 0, Math.min(damaged.length, 600), ISO_8859_1));
        }
        assertThat(refused[0]).isBetween(1, TRIES - 1);
    }

    private byte[] noise(int size) {
        byte[] bytes = new byte[size];
        random.nextBytes(bytes);
        return bytes;
    }

    /** Changes a byte or a number, or drops, repeats or cuts off a stretch. */
    private byte[] mutate(byte[] bytes) {
        var text = new StringBuilder(new String(bytes, ISO_8859_1));
        int from = random.nextInt(bytes.length);
        int to = Math.min(bytes.length, from + 1 + random.nextInt(30));
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        switch (random.nextInt(numbers.isEmpty() ? 5 : 10)) {
            case 0 -> text.setCharAt(from, AWKWARD.charAt(random.nextInt(AWKWARD.length())));
            case 1 -> text.setCharAt(from, (char) random.nextInt(256));
            case 2 -> text.delete(from, to);
            case 3 -> text.insert(random.nextInt(bytes.length), text.substring(from, to));
            case 4 -> text.setLength(from);
            default -> {
                MatchResult number = numbers.get(random.nextInt(numbers.size()));
                text.replace(number.start(), number.end(), NUMBERS.get(random.nextInt(NUMBERS.size())));
            }
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    /** A change within one of a PNG's chunks, under a checksum that is right, so that the decoder meets it. */
    private byte[] mutateChunk(byte[] png) {
        ByteBuffer file = ByteBuffer.wrap(png.clone());
        for (int at = 8; at + 12 < png.length; at += 12 + file.getInt(at)) {
            int length = file.getInt(at);
            if (length <= 0 || length > png.length - at - 12) {
                break;
            }
            if (random.nextBoolean()) {
                file.put(at + 8 + random.nextInt(length), (byte) random.nextInt(random.nextBoolean() ? 17 : 256));
                var sum = new CRC32();
                sum.update(file.array(), at + 4, 4 + length);
                file.putInt(at + 8 + length, (int) sum.getValue());
            }
        }
        return random.nextInt(5) == 0 ? mutate(png) : file.array();
    }

    @ParameterizedTest
    @CsvSource({
        "a.png, a.png",
        "a.csv, a.csv",
        "b.csv, b.csv",
        "a.mag, a.mag",
        "b.mag, b.mag",
        "a.tmx, a.tmx",
        "b.tmx, b.tmx",
        "a.tsx, b.tmx",
        "a.tmj, a.tmj"
    })
    void anImporterReadsOrRefuses(String damagedFile, String importedFile) throws Exception {
        Scenario scenario = desk.scenario();
        Map<String, String> texts = desk.texts();
        desk.png("a.png", 14, 14, (x, y) -> 0xFF000000 + x * y * 999);
        for (var file : FILES.entrySet()) {
            desk.file(file.getKey(), file.getValue());
        }
        Path file = root.resolve(damagedFile);
        var source = new Source(root.resolve(importedFile));
        fuzz(Files.readAllBytes(file), damagedFile.endsWith("png") ? this::mutateChunk : this::mutate, bytes -> {
            Files.write(file, bytes);
            var draft = new Draft(source, scenario, ImportOptions.NONE);
            Importer.read(source, draft);
            Edit edit = draft.edit();
            edit.files().forEach(name -> edit.applyTo(name, texts.getOrDefault(name, "")));
        });
    }

    @Test
    void theSourceArchiveGivesItsOwnFilesOrNone() throws Exception {
        var files = new TreeMap<>(Map.of("a.game", noise(20), "b.map", new byte[900]));
        fuzz(SourceArchive.pack(files), this::mutate, bytes -> assertThat(SourceArchive.unpack(bytes))
                .containsExactlyEntriesOf(files));
    }

    @Test
    void theProgramsOnADiskAreReadOrRefused() throws Exception {
        fuzz(new LoadmFile(List.of(new Segment(0xFF00, noise(20))), 0xFF00).bytes(), this::mutate, LoadmFile::parse);
        fuzz(ExtendedBasicProgram.hiding(noise(400)).file(), this::mutate, ExtendedBasicProgram::read);
    }

    /** @param tables where the sectors begin that describe the disk */
    @ParameterizedTest
    @ValueSource(ints = {0, (17 * 18 + 1) * 256})
    void aDiskIsListedOrRefusedAndOneWithoutFaultsCanBeUsed(int tables) throws Exception {
        Disk good = tables == 0 ? TiDisk.format("GOOD") : RsDosDisk.format();
        for (String name : List.of("A", "B", "C")) {
            good.add(name, noise(random.nextInt(9000)));
        }
        fuzz(good.image(), image -> mutateDisk(image, tables), image -> {
            Catalogue.recognises(image);
            var listing = new DiskListing(Catalogue.of(image));
            listing.catalogue().files().forEach(entry -> entry.contents().ifPresent(contents -> assertThat(contents)
                    .hasSize(entry.file().size())));
            assertThat(listing.title() + listing.format() + listing.totals()).matches("[ -~]+");
            Disk disk = Disk.open(image);
            for (DiskFile file : disk.files()) {
                disk.read(file.name());
            }
            byte[] filling = noise(Math.min(disk.freeBytes(), 5000));
            disk.add("NEW", filling);
            assertThat(Disk.open(disk.image()).read("NEW")).isEqualTo(filling);
        });
    }

    private byte[] mutateDisk(byte[] image, int tables) {
        if (random.nextInt(12) == 0) {
            return Arrays.copyOf(image, random.nextBoolean() ? random.nextInt(1000) * 256 : random.nextInt(200_000));
        }
        byte[] changed = image.clone();
        int at = tables + 256 * random.nextInt(tables == 0 ? 5 : 2) + random.nextInt(random.nextBoolean() ? 34 : 100);
        changed[at % image.length] = (byte) (random.nextBoolean() ? random.nextInt(256) : random.nextInt(8));
        return changed;
    }
}
