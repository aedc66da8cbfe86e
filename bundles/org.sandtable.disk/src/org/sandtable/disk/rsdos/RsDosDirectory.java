package org.sandtable.disk.rsdos;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.disk.Catalogue;
import org.sandtable.disk.Catalogue.Entry;
import org.sandtable.disk.Catalogue.FileSystem;
import org.sandtable.disk.Catalogue.Geometry;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.DiskFile;

/** Reads as much of track 17 as can be read, and notes what is wrong with the rest. */
public final class RsDosDirectory {
    static final int SLOT_SIZE = 32;

    private static final int SLOTS_PER_SECTOR = Sector.SIZE / SLOT_SIZE;
    private static final int STANDARD_SLOTS = 72;
    private static final int MOST_SLOTS = (Sector.PER_TRACK - Granules.TABLE.number()) * SLOTS_PER_SECTOR;
    private static final byte KILLED = 0;
    private static final byte NEVER_USED = (byte) 0xFF;

    /** By the type's number. */
    private static final List<String> KINDS = List.of("BASIC program", "data", "machine code", "text");

    /** Where two sides are used, the back of drive 0 is a disk of its own, and goes by this drive's number. */
    private static final String BACK_DRIVE = ":2";

    /** @param sectors as far as its chain could be followed */
    record Found(DiskFile file, String kind, List<Sector> sectors, int pieces, boolean sound) {}

    private final JvcImage image;
    private final Granules granules;
    private final BitSet claimed = new BitSet();
    private final List<Found> files = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private boolean hasLikelyEntry;

    /** @param image one that holds track 17 */
    RsDosDirectory(JvcImage image) {
        this.image = image;
        granules = new Granules(image);
        granules.garbled()
                .findFirst()
                .ifPresent(granule -> garbled("the table's entry for granule " + granule + " means nothing"));
        for (int slot = 0; slot < slots() && slot(slot).get(0) != NEVER_USED; slot++) {
            if (slot(slot).get(0) != KILLED) {
                read(slot(slot));
            }
        }
    }

    /** Under the layout that shows the most files. Empty if there is no directory, whatever the layout. */
    public static Optional<Catalogue> catalogueOf(byte[] file) {
        return JvcImage.possibleLayouts(file).stream()
                .flatMap(image -> in(image).stream())
                .map(RsDosDirectory::catalogue)
                .max(Comparator.comparingLong(Catalogue::soundFiles));
    }

    private static Optional<RsDosDirectory> in(JvcImage image) {
        return Optional.of(image)
                .filter(whole -> whole.holds(new Sector(Granules.TABLE.track(), Sector.PER_TRACK)))
                .map(RsDosDirectory::new)
                .filter(RsDosDirectory::isPlausible);
    }

    private void read(ByteBuffer slot) {
        String stem = text(slot, 8);
        String extension = text(slot, 3);
        String name = extension.isEmpty() ? stem : stem + "." + extension;
        int type = slot.get() & 0xFF;
        boolean ascii = slot.get() != 0;
        int first = slot.get() & 0xFF;
        int lastBytes = slot.getChar();

        int faultsBefore = faults.size();
        List<Integer> chain = List.of();
        if (type >= KINDS.size() || first >= granules.count() || lastBytes > Sector.SIZE) {
            garbled("the directory's entry for " + name + " means nothing");
        } else {
            hasLikelyEntry |= name.matches("[!-~][ -~]*");
            chain = follow(name, first);
        }
        List<Sector> sectors = chain.stream().flatMap(this::sectorsIn).toList();
        if (!sectors.stream().allMatch(image::holds)) {
            broken(name, "runs past the end of the image");
        }
        // Some tools write 0 for a full last sector.
        int size = Math.max(0, sectors.size() * Sector.SIZE - Math.floorMod(-lastBytes, Sector.SIZE));
        files.add(new Found(
                new DiskFile(name, type + (ascii ? " A" : " B"), size),
                (type < KINDS.size() ? KINDS.get(type) : "unknown") + (ascii ? ", ASCII" : ""),
                sectors,
                Entry.runsIn(chain),
                faults.size() == faultsBefore));
    }

    private List<Integer> follow(String name, int first) {
        var chain = new ArrayList<Integer>();
        for (int granule = first; !Granules.isLast(granule); granule = granules.after(granule)) {
            if (granule >= granules.count()) {
                broken(name, granule == Granules.FREE ? "runs into a free granule" : "leaves the disk");
                break;
            }
            if (claimed.get(granule)) {
                broken(name, chain.contains(granule) ? "loops" : "runs into another file");
                break;
            }
            claimed.set(granule);
            chain.add(granule);
        }
        return chain;
    }

    private Stream<Sector> sectorsIn(int granule) {
        int next = granules.after(granule);
        return IntStream.range(0, Granules.isLast(next) ? next - Granules.LAST : Granules.SECTORS)
                .mapToObj(index -> Granules.sector(granule, index));
    }

    private void garbled(String what) {
        faults.add("The disk is damaged, or is not an RS-DOS disk: " + what);
    }

    private void broken(String name, String how) {
        faults.add("The disk is damaged: the allocation chain of " + name + " " + how);
    }

    private boolean isPlausible() {
        return hasLikelyEntry || granules.isPlausible();
    }

    /** @throws DiskException with the first fault */
    void check() throws DiskException {
        if (!isPlausible()) {
            throw new DiskException("This is not an RS-DOS disk: track 17 has no valid granule table");
        }
        if (!faults.isEmpty()) {
            throw new DiskException(faults.get(0));
        }
    }

    List<Found> files() {
        return files;
    }

    Granules granules() {
        return granules;
    }

    byte[] contentsOf(Found found) {
        var data = new ByteArrayOutputStream();
        found.sectors.forEach(sector -> data.writeBytes(image.read(sector)));
        return Arrays.copyOf(data.toByteArray(), found.file.size());
    }

    private Catalogue catalogue() {
        Stream<Entry> back =
                image.back().flatMap(RsDosDirectory::in).filter(directory -> directory.faults.isEmpty()).stream()
                        .flatMap(directory -> directory.entries(BACK_DRIVE));
        return new Catalogue(
                FileSystem.RS_DOS,
                "",
                false,
                new Geometry(image.sides(), image.tracks(), Sector.PER_TRACK),
                Stream.concat(entries(""), back).toList(),
                granules.free().length * Granules.SECTORS,
                Stream.concat(image.sizeFault().stream(), faults.stream()).toList());
    }

    private Stream<Entry> entries(String drive) {
        return files.stream()
                .map(found -> new Entry(
                        new DiskFile(found.file.name() + drive, found.file.type(), found.file.size()),
                        found.kind,
                        found.sectors.size(),
                        found.pieces,
                        false,
                        found.sound ? Optional.of(contentsOf(found)) : Optional.empty()));
    }

    OptionalInt freeSlot() {
        return IntStream.range(0, slots())
                .filter(each -> slot(each).get(0) == KILLED || slot(each).get(0) == NEVER_USED)
                .findFirst();
    }

    /** A disk with more granules may have more files, whose entries go on to the end of the track. */
    private int slots() {
        return granules.count() > STANDARD_SLOTS ? MOST_SLOTS : STANDARD_SLOTS;
    }

    private ByteBuffer slot(int slot) {
        return ByteBuffer.wrap(image.read(sectorOfSlot(slot))).slice(offsetOfSlot(slot), SLOT_SIZE);
    }

    static Sector sectorOfSlot(int slot) {
        return new Sector(Granules.TABLE.track(), Granules.TABLE.number() + 1 + slot / SLOTS_PER_SECTOR);
    }

    static int offsetOfSlot(int slot) {
        return slot % SLOTS_PER_SECTOR * SLOT_SIZE;
    }

    private static String text(ByteBuffer slot, int length) {
        byte[] field = new byte[length];
        slot.get(field);
        return new String(field, StandardCharsets.US_ASCII).stripTrailing();
    }
}
