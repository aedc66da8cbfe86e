package org.sandtable.disk.rsdos;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sandtable.disk.DiskException;

/** A dump of sectors, after a header that is usually left out. Only one side is seen, as under RS-DOS. */
public final class JvcImage {
    private static final int TRACK_SIZE = Sector.PER_TRACK * Sector.SIZE;
    private static final int STANDARD_TRACKS = 35;
    private static final int STANDARD_SIZE = STANDARD_TRACKS * TRACK_SIZE;
    private static final Set<Integer> TRACK_COUNTS = Set.of(STANDARD_TRACKS, 40, 80);

    /** A drive's head goes a little past its last track, and some disks make use of that. */
    private static final int SPARE_TRACKS = 3;

    /** Sectors a track, sides, size code, first sector and attribute flag. A short header leaves the rest so. */
    private static final byte[] STANDARD_HEADER = {Sector.PER_TRACK, 1, 1, 1, 0};

    private static final int SIDES = 1;

    // The header of the VDK format, which differs in nothing else: "dk", its own length, and further on the sides.
    private static final int VDK_LENGTH = 2;
    private static final int VDK_SIDES = 9;
    private static final int VDK_SHORTEST = 12;

    private final byte[] bytes;
    private final int start;
    private final int sides;

    /** @param start where the first sector is */
    private JvcImage(byte[] bytes, int start, int sides) {
        this.bytes = bytes;
        this.start = start;
        this.sides = sides;
    }

    /** Takes a copy of a disk image. Its last track may be cut short. */
    public static JvcImage of(byte[] image) throws DiskException {
        JvcImage disk = byJvcHeader(image.clone())
                .orElseThrow(() -> new DiskException(wrongSize(image)
                        + ", and no JVC header for 18 sectors of 256 bytes accounts for the difference"));
        Optional<String> fault = disk.sizeFault();
        if (fault.isPresent()) {
            throw new DiskException(fault.get());
        }
        return disk;
    }

    /** Whether a file has the size, and the header if any, of a disk. */
    public static boolean recognises(byte[] image) {
        return byJvcHeader(image).filter(disk -> disk.sizeFault().isEmpty()).isPresent();
    }

    /**
     * The ways to read a file of any size, the likeliest first. Many images of two sides lack the header that says so,
     * and one that is cut short only seems to have a header.
     */
    static List<JvcImage> possibleLayouts(byte[] image) {
        Optional<JvcImage> stated =
                byVdkHeader(image).or(() -> byJvcHeader(image)).filter(disk -> disk.start > 0);
        var single = new JvcImage(image, 0, 1);
        var twoSides = new JvcImage(image, 0, 2);
        if (twoSides.sizeFault().isPresent()) {
            return Stream.concat(stated.stream(), Stream.of(single)).toList();
        }
        return single.sizeFault().isPresent() ? List.of(twoSides, single) : List.of(single, twoSides);
    }

    private static Optional<JvcImage> byJvcHeader(byte[] image) {
        int length = image.length % Sector.SIZE;
        byte[] header = STANDARD_HEADER.clone();
        System.arraycopy(image, 0, header, 0, Math.min(length, header.length));
        int sides = header[SIDES];
        header[SIDES] = 1;
        return Arrays.equals(header, STANDARD_HEADER) ? withSides(image, length, sides) : Optional.empty();
    }

    private static Optional<JvcImage> byVdkHeader(byte[] image) {
        return image.length >= VDK_SHORTEST && image[0] == 'd' && image[1] == 'k'
                ? withSides(image, image[VDK_LENGTH] & 0xFF | (image[VDK_LENGTH + 1] & 0xFF) << 8, image[VDK_SIDES])
                : Optional.empty();
    }

    private static Optional<JvcImage> withSides(byte[] image, int start, int sides) {
        return sides == 1 || sides == 2 ? Optional.of(new JvcImage(image, start, sides)) : Optional.empty();
    }

    static JvcImage blank() {
        byte[] bytes = new byte[STANDARD_SIZE];
        Arrays.fill(bytes, (byte) 0xFF);
        return new JvcImage(bytes, 0, 1);
    }

    Optional<String> sizeFault() {
        int size = bytes.length - start;
        boolean usual = TRACK_COUNTS.contains(tracks()) && size % Sector.SIZE == 0;
        boolean longer = size % (sides * TRACK_SIZE) == 0
                && TRACK_COUNTS.stream().anyMatch(count -> tracks() > count && tracks() <= count + SPARE_TRACKS);
        return usual || longer ? Optional.empty() : Optional.of(wrongSize(bytes));
    }

    int sides() {
        return sides;
    }

    int tracks() {
        return -Math.floorDiv(start - bytes.length, sides * TRACK_SIZE);
    }

    /** The other side, to read. The two sides' tracks alternate. */
    Optional<JvcImage> back() {
        return sides == 2 ? Optional.of(new JvcImage(bytes, start + TRACK_SIZE, sides)) : Optional.empty();
    }

    public boolean holds(Sector sector) {
        return sector.track() >= 0
                && sector.number() >= 1
                && sector.number() <= Sector.PER_TRACK
                && offset(sector) + Sector.SIZE <= bytes.length;
    }

    public byte[] read(Sector sector) {
        return Arrays.copyOfRange(bytes, offset(sector), offset(sector) + Sector.SIZE);
    }

    /** A new image, in which the sector begins with these bytes. */
    public JvcImage with(Sector sector, byte[] data) {
        var changed = new JvcImage(bytes(), start, sides);
        changed.write(sector, 0, data);
        return changed;
    }

    /** A copy of the whole image, with its header if it came with one. */
    public byte[] bytes() {
        return bytes.clone();
    }

    void write(Sector sector, int from, byte[] data) {
        System.arraycopy(data, 0, bytes, offset(sector) + from, data.length);
    }

    private int offset(Sector sector) {
        return start + sector.track() * sides * TRACK_SIZE + (sector.number() - 1) * Sector.SIZE;
    }

    private static String wrongSize(byte[] image) {
        return "The image is the wrong size: it has " + image.length + " bytes, where a Color Computer disk has "
                + STANDARD_SIZE;
    }
}
