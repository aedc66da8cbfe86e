package org.sandtable.disk;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Names the files that are often taken for a TI or RS-DOS sector image. */
final class ForeignFormats {
    private static final int HEAD_BYTES = 512;

    /** @param head how a file of the format begins, with a character for each byte */
    private record Format(String description, String head, IntPredicate size) {
        Format(String description, String head) {
            this(description, head, size -> true);
        }
    }

    private static final List<Format> FORMATS = List.of(
            new Format("This file is empty", "", size -> size == 0),
            // After a gap, the address of a sector on track 0.
            new Format(tracks("PC99"), ".{0,64}\\x00\\xFE\\x00\\x00", size -> size % 3253 == 0),
            new Format(tracks("PC99"), ".{0,96}\\xA1\\xA1\\xFE\\x00\\x00", size -> size % 6872 == 0),
            // Write protection, tracks, a track's length, options, and then nothing but a table of sectors.
            new Format(tracks("DMK"), "[\\x00\\xFF][\\x01-\\xFF].[\\x0B-\\x40].\\x00{11}", size -> size % 16 == 0),
            new Format(tracks("HFE"), "HXCPICFE|HXCHFEV3"),
            new Format(tracks("SDF"), "SDF1"),
            new Format(tracks("ImageDisk"), "IMD \\d"),
            new Format(tracks("MAME flux"), "(MESS|MAME)FLOPPYIMAGE"),
            new Format("This is an Amstrad or Spectrum disk image", "MV - CPC|EXTENDED CPC DSK"),
            new Format("This is one TI file in TIFILES format, not a disk", "\\x07TIFILES"),
            new Format("This is a ZIP archive, not a disk; unpack it first", "PK\\x03\\x04"),
            new Format("This is a gzip file, not a disk; unpack it first", "\\x1F\\x8B\\x08"),
            // The count of sectors, 18 of them a track, the size of the bitmap, and one sector a cluster.
            new Format(otherSystem("an OS-9"), "\\x00[\\x01-\\x16].\\x12[\\x00-\\x02].\\x00\\x01\\x00\\x00"),
            new Format(otherSystem("a PC's FAT"), "[\\xEB\\xE9].{10}\\x00\\x02"));

    private ForeignFormats() {}

    /** A sentence that says what the file is. */
    static Optional<String> describe(byte[] file) {
        String head = new String(file, 0, Math.min(file.length, HEAD_BYTES), StandardCharsets.ISO_8859_1);
        return FORMATS.stream()
                .filter(format -> format.size.test(file.length)
                        && Pattern.compile(format.head, Pattern.DOTALL)
                                .matcher(head)
                                .lookingAt())
                .map(Format::description)
                .findFirst();
    }

    private static String tracks(String format) {
        return "This is a track image in " + format
                + " format, not a sector image; convert it with a tool such as MAME's floptool";
    }

    private static String otherSystem(String name) {
        return "This is " + name + " disk, not a TI or an RS-DOS one";
    }
}
