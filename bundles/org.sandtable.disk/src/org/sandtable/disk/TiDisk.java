package org.sandtable.disk;

import static org.sandtable.disk.Catalogue.SECTOR_BYTES;
import static org.sandtable.disk.TiDirectory.BITMAP;
import static org.sandtable.disk.TiDirectory.INDEX_SECTOR;
import static org.sandtable.disk.TiDirectory.MAX_UNITS;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The TI-99/4A's file system, on a bare dump of its sectors. Any file can be read; only PROGRAM files are written. */
public final class TiDisk implements Disk {
    /** The {@link DiskFile#type} of a file that is plain bytes. */
    public static final String PROGRAM = "PROGRAM";

    static final int NAME_BYTES = 10;
    static final int TRACKS = 40;
    static final int SECTORS_PER_TRACK = 9;
    static final int FIRST_DATA = 34;

    private static final int FIRST_DESCRIPTOR = 2;
    private static final int MAX_FILES = 127;
    private static final int SIGNATURE = 13;
    private static final byte[] DSK = {'D', 'S', 'K'};

    private final byte[] image;
    private final SortedMap<String, TiDescriptor> files = new TreeMap<>();
    private BitSet used = new BitSet();

    private TiDisk(byte[] image) {
        this.image = image;
        used.set(0, FIRST_DESCRIPTOR);
    }

    /** An empty single-sided, single-density disk, which every controller reads. */
    public static TiDisk format(String volumeName) throws DiskException {
        checkName(volumeName);
        var disk = new TiDisk(new byte[TRACKS * SECTORS_PER_TRACK * SECTOR_BYTES]);
        disk.sector(0)
                .put(padded(volumeName))
                .putChar((char) disk.sectorCount())
                .put((byte) SECTORS_PER_TRACK)
                .put(DSK)
                .put(new byte[] {' ', TRACKS, 1, 1}); // may be copied; tracks, sides, density
        disk.writeBitmap();
        return disk;
    }

    /** Whether an image claims to be a TI disk. It may still be damaged. */
    public static boolean recognises(byte[] image) {
        return image.length >= SECTOR_BYTES && Arrays.equals(image, SIGNATURE, SIGNATURE + 3, DSK, 0, 3);
    }

    /** Checks the whole file system, and works on a copy of the image. */
    public static TiDisk open(byte[] image) throws DiskException {
        if (!recognises(image)) {
            throw new DiskException(
                    "This is not a sector image of a TI disk: it lacks the mark DSK in its first sector");
        }
        var directory = new TiDirectory(image);
        directory.check();
        var disk = new TiDisk(image.clone());
        if (disk.sectorCount() > MAX_UNITS) {
            throw new DiskException("The disk image is the wrong size: a TI controller takes up to %s sectors, not %s"
                    .formatted(MAX_UNITS, disk.sectorCount()));
        }
        directory.files().forEach(file -> disk.files.put(file.name(), file));
        disk.used = directory.used();
        return disk;
    }

    /** One to ten printable ASCII characters, with no space or full stop. */
    public static boolean isValidName(String name) {
        return name.matches("[!-~&&[^.]]{1,10}");
    }

    @Override
    public List<DiskFile> files() {
        return files.values().stream().map(TiDescriptor::catalogueLine).toList();
    }

    /** Letter case counts, as it does on the computer. */
    public Optional<DiskFile> find(String name) {
        return Optional.ofNullable(files.get(name)).map(TiDescriptor::catalogueLine);
    }

    /** Whether there is such a file, and it is marked as not to be overwritten. */
    public boolean isProtected(String name) {
        return files.containsKey(name) && files.get(name).isProtected();
    }

    /** A PROGRAM file's bytes, or the whole sectors of a file of records. */
    @Override
    public byte[] read(String name) throws DiskException {
        TiDescriptor file = files.get(name);
        if (file == null) {
            throw new DiskException("The disk has no file called " + name);
        }
        return TiDirectory.contentsOf(file, image);
    }

    @Override
    public void add(String name, byte[] contents) throws DiskException {
        if (files.containsKey(name)) {
            throw new DiskException("The disk already has a file called " + name);
        }
        write(name, contents);
    }

    /** Writes a PROGRAM file, in place of any file of that name. */
    public void write(String name, byte[] contents) throws DiskException {
        checkName(name);
        if (isProtected(name)) {
            throw new DiskException("The file " + name + " is protected");
        }
        var taken = (BitSet) used.clone();
        if (files.containsKey(name)) {
            files.get(name).sectors().forEach(taken::clear);
        } else if (files.size() >= MAX_FILES) {
            throw new DiskException("The disk is full: it cannot list more than " + MAX_FILES + " files");
        }
        TiDescriptor file = allocate(name, contents.length, taken);
        sector(file.sector()).put(file.toBytes());
        byte[] whole = Arrays.copyOf(contents, file.data().size() * SECTOR_BYTES);
        for (int i = 0; i < file.data().size(); i++) {
            sector(file.data().get(i)).put(whole, i * SECTOR_BYTES, SECTOR_BYTES);
        }
        file.sectors().forEach(taken::set);
        used = taken;
        files.put(name, file);
        writeIndex();
        writeBitmap();
    }

    @Override
    public int freeBytes() {
        return files.size() >= MAX_FILES ? 0 : Math.max(0, freeSectors(used) - 1) * SECTOR_BYTES;
    }

    @Override
    public byte[] image() {
        return image.clone();
    }

    /** Like the TI controller, keeps the sectors next to the index for descriptors while there are others for data. */
    private TiDescriptor allocate(String name, int size, BitSet taken) throws DiskException {
        int count = (size + SECTOR_BYTES - 1) / SECTOR_BYTES;
        if (count + 1 > freeSectors(taken)) {
            throw new DiskException("The disk is full: %s needs %d sectors and %d are free"
                    .formatted(name, count + 1, freeSectors(taken)));
        }
        int descriptor = taken.nextClearBit(FIRST_DESCRIPTOR);
        List<Integer> data = IntStream.concat(
                        IntStream.range(FIRST_DATA, sectorCount()), IntStream.range(FIRST_DESCRIPTOR, FIRST_DATA))
                .filter(number -> !taken.get(number) && number != descriptor)
                .limit(count)
                .boxed()
                .toList();
        return TiDescriptor.program(descriptor, name, size, data);
    }

    private void writeIndex() {
        ByteBuffer index = sector(INDEX_SECTOR).put(0, new byte[SECTOR_BYTES]);
        files.values().forEach(file -> index.putChar((char) file.sector()));
    }

    /** Sectors that the disk does not have are marked as used. */
    private void writeBitmap() {
        used.set(sectorCount(), MAX_UNITS);
        sector(0).put(BITMAP, Arrays.copyOf(used.toByteArray(), SECTOR_BYTES - BITMAP));
    }

    private int freeSectors(BitSet taken) {
        return sectorCount() - taken.get(0, sectorCount()).cardinality();
    }

    private int sectorCount() {
        return image.length / SECTOR_BYTES;
    }

    private ByteBuffer sector(int number) {
        return ByteBuffer.wrap(image).slice(number * SECTOR_BYTES, SECTOR_BYTES);
    }

    private static void checkName(String name) throws DiskException {
        if (!isValidName(name)) {
            throw new DiskException("\"" + name + "\" cannot be a name on a TI disk: "
                    + "it takes 1 to 10 ASCII characters, with no space or full stop");
        }
    }

    static String nameIn(ByteBuffer sector) {
        return StandardCharsets.ISO_8859_1
                .decode(sector.slice(0, NAME_BYTES))
                .toString()
                .stripTrailing();
    }

    static byte[] padded(String name) {
        return (name + " ".repeat(NAME_BYTES - name.length())).getBytes(StandardCharsets.US_ASCII);
    }
}
