package org.sandtable.disk.rsdos;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sandtable.disk.Disk;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.DiskFile;
import org.sandtable.disk.rsdos.RsDosDirectory.Found;

/**
 * The file system of Disk BASIC. A file is a chain of granules, each half a track; track 17 holds the table of chains
 * and the directory. Files are named like {@code M.BAS}, in either letter case.
 */
public final class RsDosDisk implements Disk {
    /** What the directory says that a file holds. */
    public enum FileType {
        ASCII_BASIC(0, 0xFF),
        DATA(1, 0),
        MACHINE_CODE(2, 0);

        private final int code;
        private final int asciiFlag;

        FileType(int code, int asciiFlag) {
            this.code = code;
            this.asciiFlag = asciiFlag;
        }
    }

    /** Printable ASCII, less the quote and the three characters that divide a name. */
    private static final Pattern NAME = Pattern.compile("([!-~&&[^\"./:]]{1,8})(?:\\.([!-~&&[^\"./:]]{1,3}))?");

    private final JvcImage image;
    private RsDosDirectory directory;

    private RsDosDisk(JvcImage image) {
        this.image = image;
        directory = new RsDosDirectory(image);
    }

    /** An empty disk of 35 tracks. */
    public static RsDosDisk format() {
        JvcImage image = JvcImage.blank();
        image.write(Granules.TABLE, Granules.STANDARD_COUNT, new byte[Sector.SIZE - Granules.STANDARD_COUNT]);
        return new RsDosDisk(image);
    }

    /** Opens a copy of an image, and checks its table and directory. */
    public static RsDosDisk of(byte[] image) throws DiskException {
        var disk = new RsDosDisk(JvcImage.of(image));
        disk.directory.check();
        return disk;
    }

    @Override
    public void add(String name, byte[] contents) throws DiskException {
        add(name, FileType.DATA, contents);
    }

    /** Stores a new file in the lowest free granules. */
    public void add(String name, FileType type, byte[] data) throws DiskException {
        add(name, type, data, 0);
    }

    /** Stores a new file in the free granules from one upwards, and then if need be in those below it. */
    public void add(String name, FileType type, byte[] data, int lowestGranule) throws DiskException {
        byte[] paddedName = padded(name);
        if (find(name).isPresent()) {
            throw new DiskException("The disk already has a file named " + name);
        }
        int sectors = (data.length + Sector.SIZE - 1) / Sector.SIZE;
        int needed = Math.max(1, (sectors + Granules.SECTORS - 1) / Granules.SECTORS);
        int[] free = Arrays.stream(directory.granules().free())
                .boxed()
                .sorted(Comparator.comparing(granule -> granule < lowestGranule))
                .mapToInt(Integer::intValue)
                .toArray();
        if (needed > free.length) {
            throw new DiskException("The disk is full: " + name + " has " + data.length
                    + " bytes, and there is room for " + freeBytes());
        }
        int slot = directory.freeSlot().orElseThrow(() -> new DiskException("The disk's directory is full"));

        for (int i = 0; i < sectors; i++) {
            byte[] part = Arrays.copyOfRange(data, i * Sector.SIZE, Math.min(data.length, (i + 1) * Sector.SIZE));
            image.write(Granules.sector(free[i / Granules.SECTORS], i % Granules.SECTORS), 0, part);
        }
        for (int i = 0; i < needed; i++) {
            int next = i + 1 < needed ? free[i + 1] : Granules.LAST + sectors - i * Granules.SECTORS;
            image.write(Granules.TABLE, free[i], new byte[] {(byte) next});
        }
        ByteBuffer entry = ByteBuffer.allocate(RsDosDirectory.SLOT_SIZE)
                .put(paddedName)
                .put((byte) type.code)
                .put((byte) type.asciiFlag)
                .put((byte) free[0])
                .putShort((short) ((data.length - 1) % Sector.SIZE + 1));
        image.write(RsDosDirectory.sectorOfSlot(slot), RsDosDirectory.offsetOfSlot(slot), entry.array());
        directory = new RsDosDirectory(image);
    }

    /** A file's type is given as DIR gives it: a digit, then A for ASCII or B for binary. */
    @Override
    public List<DiskFile> files() {
        return directory.files().stream().map(Found::file).toList();
    }

    @Override
    public byte[] read(String name) throws DiskException {
        return directory.contentsOf(file(name));
    }

    /** Where a file lies, in order. A program can overwrite these sectors and leave the directory alone. */
    public List<Sector> sectorsOf(String name) throws DiskException {
        return file(name).sectors();
    }

    @Override
    public int freeBytes() {
        return directory.granules().free().length * Granules.BYTES;
    }

    @Override
    public byte[] image() {
        return image.bytes();
    }

    private Found file(String name) throws DiskException {
        return find(name).orElseThrow(() -> new DiskException("The disk has no file named " + name));
    }

    private Optional<Found> find(String name) {
        return directory.files().stream()
                .filter(found -> found.file().name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static byte[] padded(String name) throws DiskException {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new DiskException("\"" + name + "\" cannot name a file: a name has up to 8 plain characters,"
                    + " and may have a dot and up to 3 more");
        }
        return "%-8s%-3s"
                .formatted(parts.group(1), parts.group(2) == null ? "" : parts.group(2))
                .toUpperCase(Locale.ROOT)
                .getBytes(StandardCharsets.US_ASCII);
    }
}
