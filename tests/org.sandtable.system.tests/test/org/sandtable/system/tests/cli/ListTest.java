package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.sandtable;

import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.TiDisk;

class ListTest {
    @TempDir
    Path scratch;

    private static byte[] image() throws DiskException {
        TiDisk disk = TiDisk.format("GIFT");
        disk.add("LOAD", new byte[1200]);
        return disk.image();
    }

    @Test
    void aDiskIsListedAsATableOrAsJson() throws Exception {
        Path file = Files.write(scratch.resolve("gift.img"), image());
        assertThat(sandtable("list", file).succeeds().out()).isEqualToNormalizingNewlines("""
                TI-99/4A disk GIFT: single-sided, single density, 40 tracks of 9 sectors
                Name  Type     Holds         Bytes  Sectors  Notes
                LOAD  PROGRAM  memory image  1,200        6
                1 file; 352 sectors free (90,112 bytes)
                """);
        assertThat(sandtable("list", file, "--json").succeeds().json()).isEqualTo(JsonParser.parseString("""
                {"fileSystem": "ti", "name": "GIFT", "protected": false, "sides": 1, "tracks": 40,
                 "sectorsPerTrack": 9, "density": "single", "freeSectors": 352, "freeBytes": 90112, "hasSource": false,
                 "files": [{"name": "LOAD", "type": "PROGRAM", "bytes": 1200, "sectors": 6, "pieces": 1,
                            "protected": false, "damaged": false}],
                 "faults": []}"""));
    }

    @Test
    void aDamagedDiskIsListedAndBlamed() throws Exception {
        Run run = sandtable("list", Files.write(scratch.resolve("cut.dsk"), Arrays.copyOf(image(), 9000)));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsPattern("LOAD .* damaged");
        assertThat(run.err()).contains("cut.dsk:1:1:", "wrong size", "LOAD leads to sector 35");
    }

    @Test
    void whatIsNoDiskIsRefused() throws Exception {
        sandtable("list", Files.writeString(scratch.resolve("a.dsk"), "Dear diary"))
                .blamesTheInput("not a sector image");
        sandtable("list", scratch.resolve("absent.dsk")).blamesTheInput("no such file");
    }
}
