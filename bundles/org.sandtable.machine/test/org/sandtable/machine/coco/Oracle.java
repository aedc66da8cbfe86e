package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.sandtable.machine.Mame;

/** MAME's CoCo 3 on stand-in ROMs, and the recordings of its answers. */
final class Oracle {
    private static final Path HERE = Path.of(System.getProperty("sandtable.root"))
            .resolve("bundles/org.sandtable.machine/test/org/sandtable/machine/coco");

    private Oracle() {}

    /** The script is the Lua file of that name, beside this class. */
    static String run(Path folder, String script, String... options) throws IOException, InterruptedException {
        var mame = new Mame(folder);
        byte[] rom = new byte[0x8000];
        System.arraycopy(Programs.bytes("20FE"), 0, rom, 0x0C1B, 2); // the cold start idles
        System.arraycopy(Programs.bytes("FEEE FEF1 FEF4 FEF7 FEFA FEFD 8C1B"), 0, rom, 0x7FF2, 14);
        mame.rom("coco3/coco3.rom", rom);
        mame.rom("coco3/disk11.rom", new byte[0x2000]);
        var all = new ArrayList<>(List.of("-ramsize", "128k", "-seconds_to_run", "30"));
        all.addAll(List.of(options));
        return mame.run("coco3", Files.readString(HERE.resolve(script)), all.toArray(String[]::new));
    }

    static List<String> recording(String name) throws IOException {
        return Files.readAllLines(HERE.resolve(name));
    }

    /** An empty recording is made afresh, and the test fails so that this is noticed. */
    static void assertRecorded(String name, List<String> answers) throws IOException {
        List<String> recorded = recording(name);
        if (recorded.isEmpty()) {
            Files.writeString(HERE.resolve(name), String.join("\n", answers) + "\n");
        }
        assertThat(recorded).as("the recording " + name).isEqualTo(answers);
    }

    static String checksum(Object value) {
        var crc = new CRC32();
        crc.update(value.toString().getBytes(StandardCharsets.UTF_8));
        return "%08X".formatted(crc.getValue());
    }
}
