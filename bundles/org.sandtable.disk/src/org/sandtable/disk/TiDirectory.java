package org.sandtable.disk;

import static org.sandtable.disk.Catalogue.SECTOR_BYTES;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.disk.Catalogue.Entry;
import org.sandtable.disk.Catalogue.FileSystem;
import org.sandtable.disk.Catalogue.Geometry;

/**
 * Reads as much of a TI disk as can be read, and notes what is wrong with the rest. Sector 0 describes the volume and
 * has a bit for each unit in use; sector 1 lists the files' descriptors in order of name.
 */
final class TiDirectory {
    static final int INDEX_SECTOR = 1;

    // The volume sector.
    static final int BITMAP = 56;
    static final int MAX_UNITS = 8 * (SECTOR_BYTES - BITMAP);
    private static final int SECTOR_COUNT = 10;
    private static final int SECTORS_PER_TRACK = 12;
    private static final int PROTECTION = 16;
    private static final int TRACKS = 17;
    private static final int SIDES = 18;
    private static final int SUBDIRECTORIES = 20;
    private static final int SUBDIRECTORY_BYTES = TiDisk.NAME_BYTES + Character.BYTES;

    /** @param folder empty, or a subdirectory's name and a full stop */
    private record Found(String folder, TiDescriptor descriptor, boolean sound) {
        String path() {
            return folder + descriptor.name();
        }
    }

    private final byte[] image;
    private final ByteBuffer volume;
    private final int sectors;
    private final int sectorsPerUnit;
    private final BitSet bitmap;
    private final BitSet claimed = new BitSet();
    private final List<Found> files = new ArrayList<>();
    private final Set<String> paths = new HashSet<>();
    private final List<String> faults = new ArrayList<>();

    /** @param image one that {@link TiDisk#recognises} */
    TiDirectory(byte[] image) {
        this.image = image;
        volume = sector(0);
        bitmap = BitSet.valueOf(sector(0).position(BITMAP));
        int stated = volume.getChar(SECTOR_COUNT);
        if (image.length != stated * SECTOR_BYTES) {
            faults.add("The disk image is the wrong size: it has %s bytes, but its %s sectors need %s"
                    .formatted(image.length, stated, stated * SECTOR_BYTES));
        } else if (stated < TiDisk.FIRST_DATA) {
            faults.add("The disk image is the wrong size: a TI disk has at least %s sectors, not %s"
                    .formatted(TiDisk.FIRST_DATA, stated));
        }
        sectors = stated < TiDisk.FIRST_DATA ? image.length / SECTOR_BYTES : stated;
        // A disk with more sectors than the bitmap has bits hands them out in twos, fours or more.
        sectorsPerUnit = Math.max(1, 2 * Integer.highestOneBit((sectors - 1) / MAX_UNITS));
        claimed.set(0);
        readIndex("", INDEX_SECTOR);
        readSubdirectories();
    }

    /** Myarc's controllers keep up to three. Other formatters may leave anything in their place. */
    private void readSubdirectories() {
        for (int at = SUBDIRECTORIES; at < BITMAP; at += SUBDIRECTORY_BYTES) {
            String name = TiDisk.nameIn(volume.slice(at, TiDisk.NAME_BYTES));
            int index = volume.getChar(at + TiDisk.NAME_BYTES);
            if (TiDisk.isValidName(name) && index > INDEX_SECTOR && index < sectors) {
                readIndex(name + ".", index);
            }
        }
    }

    private void readIndex(String folder, int indexSector) {
        if (!claim(indexSector, "the volume")) {
            return;
        }
        ByteBuffer index = sector(indexSector);
        while (index.hasRemaining()) {
            int number = index.getChar();
            if (number == 0) {
                return;
            }
            if (claim(number, "the index")) {
                readFile(folder, number);
            }
        }
    }

    private void readFile(String folder, int number) {
        int faultsBefore = faults.size();
        TiDescriptor file = TiDescriptor.parse(number, sector(number), sectorsPerUnit, this::damage);
        String path = folder + file.name();
        for (int data : file.data()) {
            if (!claim(data, path)) {
                break;
            }
        }
        files.add(new Found(folder, file, faults.size() == faultsBefore));
        if (!paths.add(path)) {
            damage("two files are called " + path);
        }
    }

    /** Returns whether the sector is there, and belongs to nothing else. */
    private boolean claim(int number, String owner) {
        if (number >= Math.min(sectors, image.length / SECTOR_BYTES)) {
            damage("%s leads to sector %s, past the end of the disk".formatted(owner, number));
            return false;
        }
        if (claimed.get(number)) {
            damage("%s loops back to sector %s, which is already in use".formatted(owner, number));
            return false;
        }
        claimed.set(number);
        return true;
    }

    private void damage(String how) {
        faults.add(damaged(how));
    }

    private static String damaged(String how) {
        return "The disk is damaged: " + how;
    }

    /** @throws DiskException with the first fault that keeps anything from being read */
    void check() throws DiskException {
        if (!faults.isEmpty()) {
            throw new DiskException(faults.get(0));
        }
    }

    /** Those that are in no subdirectory. */
    Stream<TiDescriptor> files() {
        return files.stream().filter(found -> found.folder.isEmpty()).map(Found::descriptor);
    }

    /** The sectors that the bitmap marks, and any others that a file takes. */
    BitSet used() {
        var used = (BitSet) claimed.clone();
        IntStream.range(0, sectors).filter(this::isMarked).forEach(used::set);
        return used;
    }

    private boolean isMarked(int sector) {
        return bitmap.get(sector / sectorsPerUnit);
    }

    Catalogue catalogue() {
        Stream<String> unmarked = files.stream()
                .filter(found -> found.sound && !found.descriptor.sectors().allMatch(this::isMarked))
                .map(found -> damaged("sectors of " + found.path() + " are marked as free, and may be overwritten"));
        return new Catalogue(
                FileSystem.TI,
                TiDisk.nameIn(volume),
                volume.get(PROTECTION) == 'P',
                geometry(),
                files.stream().map(this::entry).toList(),
                sectors - used().cardinality(),
                Stream.concat(faults.stream(), unmarked).toList());
    }

    private Entry entry(Found found) {
        TiDescriptor file = found.descriptor;
        return new Entry(
                new DiskFile(found.path(), file.type(), file.size()),
                file.kind(),
                file.data().size() + 1,
                Entry.runsIn(file.data()),
                file.isProtected(),
                found.sound ? Optional.of(contentsOf(file, image)) : Optional.empty());
    }

    /** The first controller knew only 40 tracks of 9 sectors, and its disks may leave these figures at 0. */
    private Geometry geometry() {
        int perTrack = figure(SECTORS_PER_TRACK, TiDisk.SECTORS_PER_TRACK);
        int tracks = figure(TRACKS, TiDisk.TRACKS);
        return new Geometry(Math.min(2, figure(SIDES, sectors > tracks * perTrack ? 2 : 1)), tracks, perTrack);
    }

    private int figure(int at, int usual) {
        return volume.get(at) == 0 ? usual : volume.get(at) & 0xFF;
    }

    static byte[] contentsOf(TiDescriptor file, byte[] image) {
        ByteBuffer contents = ByteBuffer.allocate(file.data().size() * SECTOR_BYTES);
        file.data().forEach(number -> contents.put(image, number * SECTOR_BYTES, SECTOR_BYTES));
        return Arrays.copyOf(contents.array(), file.size());
    }

    private ByteBuffer sector(int number) {
        return ByteBuffer.wrap(image).slice(number * SECTOR_BYTES, SECTOR_BYTES);
    }
}
