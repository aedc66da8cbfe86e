package org.sandtable.ui.emulator.external;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sandtable.games.AtomicFile;

/** Classic99 takes no disk on its command line. It reads its drives from classic99.ini, beside the program. */
final class Classic99Drive {
    private static final String SECTION = "[Disk1]";
    private static final String SECTOR_IMAGE = "Type=2";

    private Classic99Drive() {}

    /** Makes a disk DSK1. Every other setting keeps its bytes, which is why the file is read as ISO 8859-1. */
    static void insert(Path disk, Path folder) throws IOException {
        Path file = folder.resolve("classic99.ini");
        byte[] path = disk.toString().getBytes(Charset.forName(System.getProperty("native.encoding")));
        List<String> drive = List.of(SECTION, SECTOR_IMAGE, "Path=" + new String(path, ISO_8859_1));
        List<String> lines = new ArrayList<>();
        boolean inSection = false;
        for (String line : Files.exists(file) ? Files.readAllLines(file, ISO_8859_1) : List.<String>of()) {
            if (line.strip().equalsIgnoreCase(SECTION)) {
                inSection = true;
                lines.addAll(drive);
            } else {
                inSection &= !line.strip().startsWith("[");
                if (!inSection || !line.matches("(?is)\\s*(Type|Path)\\s*=.*")) {
                    lines.add(line);
                }
            }
        }
        if (!lines.contains(SECTION)) {
            lines.addAll(drive);
        }
        AtomicFile.write(file, (String.join("\r\n", lines) + "\r\n").getBytes(ISO_8859_1));
    }
}
