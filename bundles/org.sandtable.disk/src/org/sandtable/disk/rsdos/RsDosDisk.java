package org.sandtable.disk.rsdos;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sandtable.disk.Disk;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.DiskFile;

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

    private static final int DIRECTORY_TRACK = 17;
    private static final Sector TABLE = new Sector(DIRECTORY_TRACK, 2);
    private static final int GRANULES = 68;
    private static final int GRANULE_SECTORS = 9;
    private static final int GRANULE_SIZE = GRANULE_SECTORS * Sector.SIZE;

    // The table gives each granule's successor, or one of these.
    private static final int LAST = 0xC0; // plus the sectors in use
    private static final int FREE = 0xFF;

    private static final int SLOTS = 72;
    private static final int SLOT_SIZE = 32;
    private static final int SLOTS_PER_SECTOR = Sector.SIZE / SLOT_SIZE;
    private static final byte KILLED = 0;
    private static final byte NEVER_USED = (byte) 0xFF;
    private static final int HIGHEST_TYPE = 3;

    /** Printable ASCII, less the quote and the three characters that divide a name. */
    private static final Pattern NAME = Pattern.compile("([!-~&&[^\"./:]]{1,8})(?:\\.([!-~&&[^\"./:]]{1,3}))?");

    private record Entry(DiskFile file, List<Sector> sectors) {}

    private final JvcImage image;

    private RsDosDisk(JvcImage image) {
        this.image = image;
    }

    /** An empty disk of 35 tracks. */
    public static RsDosDisk format() {
        JvcImage image = JvcImage.blank();
        image.write(TABLE, GRANULES, new byte[Sector.SIZE - GRANULES]);
        return new RsDosDisk(image);
    }

    /** Opens a copy of an image, and checks its table and directory. */
    public static RsDosDisk of(byte[] image) throws DiskException {
        var disk = new RsDosDisk(JvcImage.of(image));
        int[] table = disk.table();
        int[] links = Arrays.stream(table).filter(next -> next < GRANULES).toArray();
        if (Arrays.stream(table).anyMatch(next -> next >= GRANULES && next != FREE && !isLast(next))) {
            throw notRsDos("granule table");
        }
        disk.entries();
        if (Arrays.stream(links).distinct().count() < links.length) {
            throw notRsDos("granule table");
        }
        return disk;
    }

    @Override
    public void add(String name, byte[] contents) throws DiskException {
        add(name, FileType.DATA, contents);
    }

    /** Stores a new file in the lowest free granules. */
    public void add(String name, FileType type, byte[] data) throws DiskException {
        byte[] paddedName = padded(name);
        if (find(name).isPresent()) {
            throw new DiskException("The disk already has a file named " + name);
        }
        int sectors = (data.length + Sector.SIZE - 1) / Sector.SIZE;
        int needed = Math.max(1, (sectors + GRANULE_SECTORS - 1) / GRANULE_SECTORS);
        int[] free = freeGranules();
        if (needed > free.length) {
            throw new DiskException("The disk is full: " + name + " has " + data.length
                    + " bytes, and there is room for " + freeBytes());
        }
        int slot = IntStream.range(0, SLOTS)
                .filter(each -> slot(each).get(0) == KILLED || slot(each).get(0) == NEVER_USED)
                .findFirst()
                .orElseThrow(() -> new DiskException("The disk's directory is full"));

        for (int i = 0; i < sectors; i++) {
            byte[] part = Arrays.copyOfRange(data, i * Sector.SIZE, Math.min(data.length, (i + 1) * Sector.SIZE));
            image.write(sector(free[i / GRANULE_SECTORS], i % GRANULE_SECTORS), 0, part);
        }
        for (int i = 0; i < needed; i++) {
            int next = i + 1 < needed ? free[i + 1] : LAST + sectors - i * GRANULE_SECTORS;
            image.write(TABLE, free[i], new byte[] {(byte) next});
        }
        ByteBuffer entry = ByteBuffer.allocate(SLOT_SIZE)
                .put(paddedName)
                .put((byte) type.code)
                .put((byte) type.asciiFlag)
                .put((byte) free[0])
                .putShort((short) ((data.length - 1) % Sector.SIZE + 1));
        image.write(sectorOfSlot(slot), offsetOfSlot(slot), entry.array());
    }

    /** A file's type is given as DIR gives it: a digit, then A for ASCII or B for binary. */
    @Override
    public List<DiskFile> files() throws DiskException {
        return entries().stream().map(Entry::file).toList();
    }

    @Override
    public byte[] read(String name) throws DiskException {
        Entry entry = entry(name);
        var data = new ByteArrayOutputStream();
        entry.sectors.forEach(sector -> data.writeBytes(image.read(sector)));
        return Arrays.copyOf(data.toByteArray(), entry.file.size());
    }

    /** Where a file lies, in order. A program can overwrite these sectors and leave the directory alone. */
    public List<Sector> sectorsOf(String name) throws DiskException {
        return entry(name).sectors;
    }

    @Override
    public int freeBytes() {
        return freeGranules().length * GRANULE_SIZE;
    }

    @Override
    public byte[] image() {
        return image.bytes();
    }

    private Entry entry(String name) throws DiskException {
        return find(name).orElseThrow(() -> new DiskException("The disk has no file named " + name));
    }

    private Optional<Entry> find(String name) throws DiskException {
        return entries().stream()
                .filter(entry -> entry.file.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private List<Entry> entries() throws DiskException {
        var entries = new ArrayList<Entry>();
        var taken = new BitSet();
        for (int slot = 0; slot < SLOTS && slot(slot).get(0) != NEVER_USED; slot++) {
            if (slot(slot).get(0) != KILLED) {
                entries.add(parse(slot(slot), taken));
            }
        }
        return entries;
    }

    private Entry parse(ByteBuffer slot, BitSet taken) throws DiskException {
        String stem = text(slot, 8);
        String extension = text(slot, 3);
        int type = slot.get() & 0xFF;
        boolean ascii = slot.get() != 0;
        int first = slot.get() & 0xFF;
        int lastBytes = slot.getShort() & 0xFFFF;
        if (type > HIGHEST_TYPE || first >= GRANULES || lastBytes > Sector.SIZE) {
            throw notRsDos("directory");
        }
        String name = extension.isEmpty() ? stem : stem + "." + extension;
        List<Sector> sectors = follow(name, first, taken);
        // Some tools write 0 for a full last sector.
        int size = Math.max(0, sectors.size() * Sector.SIZE - Math.floorMod(-lastBytes, Sector.SIZE));
        return new Entry(new DiskFile(name, type + (ascii ? " A" : " B"), size), sectors);
    }

    private List<Sector> follow(String name, int first, BitSet taken) throws DiskException {
        int[] table = table();
        var own = new BitSet();
        var sectors = new ArrayList<Sector>();
        for (int granule = first; !isLast(granule); granule = table[granule]) {
            if (granule == FREE) {
                throw damaged(name, "runs into a free granule");
            }
            if (taken.get(granule)) {
                throw damaged(name, own.get(granule) ? "loops" : "runs into another file");
            }
            own.set(granule);
            taken.set(granule);
            int used = isLast(table[granule]) ? table[granule] - LAST : GRANULE_SECTORS;
            for (int i = 0; i < used; i++) {
                sectors.add(sector(granule, i));
            }
        }
        if (!sectors.stream().allMatch(image::holds)) {
            throw damaged(name, "runs past the end of the image");
        }
        return List.copyOf(sectors);
    }

    private int[] table() {
        byte[] table = image.read(TABLE);
        return IntStream.range(0, GRANULES).map(each -> table[each] & 0xFF).toArray();
    }

    private int[] freeGranules() {
        int[] table = table();
        return IntStream.range(0, GRANULES)
                .filter(granule -> table[granule] == FREE && image.holds(sector(granule, GRANULE_SECTORS - 1)))
                .toArray();
    }

    private ByteBuffer slot(int slot) {
        return ByteBuffer.wrap(image.read(sectorOfSlot(slot))).slice(offsetOfSlot(slot), SLOT_SIZE);
    }

    private static Sector sectorOfSlot(int slot) {
        return new Sector(DIRECTORY_TRACK, TABLE.number() + 1 + slot / SLOTS_PER_SECTOR);
    }

    private static int offsetOfSlot(int slot) {
        return slot % SLOTS_PER_SECTOR * SLOT_SIZE;
    }

    private static Sector sector(int granule, int index) {
        int track = granule / 2;
        return new Sector(track < DIRECTORY_TRACK ? track : track + 1, granule % 2 * GRANULE_SECTORS + index + 1);
    }

    private static boolean isLast(int next) {
        return next >= LAST && next <= LAST + GRANULE_SECTORS;
    }

    private static String text(ByteBuffer slot, int length) {
        byte[] field = new byte[length];
        slot.get(field);
        return new String(field, StandardCharsets.US_ASCII).stripTrailing();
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

    private static DiskException notRsDos(String part) {
        return new DiskException("This is not an RS-DOS disk: track 17 has no valid " + part);
    }

    private static DiskException damaged(String name, String how) {
        return new DiskException("The disk is damaged: the allocation chain of " + name + " " + how);
    }
}
