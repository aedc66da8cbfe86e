package org.sandtable.disk;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.disk.rsdos.JvcImage;
import org.sandtable.disk.rsdos.RsDosDirectory;

/**
 * All that can be told of anyone's disk, sound or damaged. Its texts have no control characters.
 *
 * @param name empty if the disk has none
 * @param isProtected whether it is marked as not to be copied
 * @param faults a sentence, without its full stop, for each thing that is wrong
 */
public record Catalogue(
        FileSystem fileSystem,
        String name,
        boolean isProtected,
        Geometry geometry,
        List<Entry> files,
        int freeSectors,
        List<String> faults) {
    public static final int SECTOR_BYTES = 256;

    public enum FileSystem {
        TI("TI-99/4A"),
        RS_DOS("Color Computer RS-DOS");

        private final String description;

        FileSystem(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }

    /** @param tracks on each side */
    public record Geometry(int sides, int tracks, int sectorsPerTrack) {
        private static final int MOST_IN_SINGLE_DENSITY = 10;
        private static final int MOST_IN_DOUBLE_DENSITY = 18;

        public String density() {
            if (sectorsPerTrack > MOST_IN_DOUBLE_DENSITY) {
                return "high";
            }
            return sectorsPerTrack > MOST_IN_SINGLE_DENSITY ? "double" : "single";
        }

        @Override
        public String toString() {
            return "%s-sided, %s density, %s tracks of %s sectors"
                    .formatted(sides == 1 ? "single" : "double", density(), tracks, sectorsPerTrack);
        }
    }

    /**
     * @param kind the file's type in words
     * @param sectors on the TI, with the one that describes the file, as its own catalogue counts
     * @param pieces how many separate runs of the disk its contents take
     * @param contents empty if the file is damaged
     */
    public record Entry(
            DiskFile file, String kind, int sectors, int pieces, boolean isProtected, Optional<byte[]> contents) {
        public Entry {
            file = new DiskFile(printable(file.name()), file.type(), file.size());
        }

        /** How many runs of consecutive numbers there are. */
        public static int runsIn(List<Integer> places) {
            return (int) IntStream.range(0, places.size())
                    .filter(i -> i == 0 || places.get(i) != places.get(i - 1) + 1)
                    .count();
        }

        public boolean isDamaged() {
            return contents.isEmpty();
        }
    }

    public Catalogue {
        name = printable(name);
        files = List.copyOf(files);
        faults = faults.stream().map(Catalogue::printable).toList();
    }

    /**
     * An RS-DOS disk has no mark, and may begin with any bytes at all. So one with a sound file is believed before the
     * marks of other formats, and one without only after them.
     *
     * @throws DiskException if it is not a sector image of either computer; the message says what it is, if known
     */
    public static Catalogue of(byte[] image) throws DiskException {
        Optional<Catalogue> rsDos = RsDosDirectory.catalogueOf(image);
        Optional<Catalogue> withFiles = rsDos.filter(found -> found.soundFiles() > 0);
        if (TiDisk.recognises(image)) {
            return withFiles.filter(found -> found.faults.isEmpty()).orElseGet(() -> new TiDirectory(image)
                    .catalogue());
        }
        Optional<String> foreign = ForeignFormats.describe(image);
        if (foreign.isPresent() && withFiles.isEmpty()) {
            throw new DiskException(foreign.get());
        }
        return rsDos.orElseThrow(() -> new DiskException("This is not a sector image of a TI or an RS-DOS disk, or "
                + "it is the wrong size: it has neither the mark DSK in its first sector nor a directory on track 17"));
    }

    /** Whether a file is a sector image, by its content. No text is, whatever it spells in the place of a mark. */
    public static boolean recognises(byte[] file) {
        return IntStream.range(0, file.length).anyMatch(at -> file[at] == 0 || file[at] == (byte) 0xFF)
                && (TiDisk.recognises(file)
                        || JvcImage.recognises(file)
                        || RsDosDirectory.catalogueOf(file)
                                .filter(found -> found.soundFiles() > 0)
                                .isPresent());
    }

    public long soundFiles() {
        return files.stream().filter(entry -> !entry.isDamaged()).count();
    }

    public Optional<Entry> find(String fileName) {
        return files.stream()
                .filter(entry -> entry.file().name().equals(fileName))
                .findFirst();
    }

    public int freeBytes() {
        return freeSectors * SECTOR_BYTES;
    }

    private static String printable(String text) {
        return text.replaceAll("[^ -~]", "?");
    }
}
