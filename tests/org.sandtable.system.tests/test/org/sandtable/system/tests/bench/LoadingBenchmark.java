package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.compiler.link.Segment;
import org.sandtable.disk.Disk;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.DiskFile;
import org.sandtable.disk.TiDisk;
import org.sandtable.disk.rsdos.LoadmFile;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.disk.rsdos.Sector;
import org.sandtable.games.Build;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.games.packing.Packer;
import org.sandtable.system.tests.Checkout;

/** The sectors of the files that a machine loads, beside what they would be unpacked, and packed by Deflate. */
class LoadingBenchmark {
    private static final int ROUNDS = 15;

    /** Where each scenario's files, as the machine has them once unpacked, are gathered to be packed again. */
    private final ByteArrayOutputStream everything = new ByteArrayOutputStream();

    private record Sectors(int packed, int plain, int deflated) {
        Sectors plus(Sectors more) {
            return new Sectors(packed + more.packed, plain + more.plain, deflated + more.deflated);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stratego", "barrage", "invasion-north", "attack-on-moscow", "waterloo"})
    void sectorsRead(String scenario) throws Exception {
        Project project = Project.load(Checkout.scenario(scenario));
        Build build = project.build(new Launch(project.defaultPlayers(), Optional.empty(), false));
        if (TiDisk.recognises(build.disk())) {
            Disk disk = TiDisk.open(build.disk());
            print(scenario + ", to the title", count(disk, "STRATEGO|GAME\\d|TITLE\\d"));
            print(scenario + ", then the field", count(disk, "FIELD\\d"));
        } else {
            print(scenario, count(RsDosDisk.of(build.disk()), "M.BAS|.*BIN"));
        }
        for (Segment segment : build.image().segments()) {
            assertThat(everything.toByteArray()).containsSequence(segment.bytes());
        }
        printPackingTime(scenario);
    }

    private Sectors count(Disk disk, String names) throws DiskException, IOException {
        var total = new Sectors(0, 0, 0);
        for (DiskFile file : disk.files()) {
            if (file.name().matches(names)) {
                total = total.plus(count(file.name(), disk.read(file.name())));
            }
        }
        return total;
    }

    /** The loaders themselves count the same in every column. */
    private Sectors count(String name, byte[] file) throws DiskException, IOException {
        int packed = sectors(file);
        if (name.matches("STRATEGO|M.BAS|START.BIN")) {
            return new Sectors(packed, packed, packed);
        }
        byte[] plain = name.startsWith("BANK") ? unpackBank(file) : unpackTiFile(file);
        everything.writeBytes(plain);
        return new Sectors(packed, sectors(plain), sectors(deflate(plain)));
    }

    private static byte[] unpackTiFile(byte[] file) {
        var in = ByteBuffer.wrap(file);
        var unpacker = new Unpacker(in);
        while (in.getChar() >= 0x2000) {
            unpacker.unpackSegment();
        }
        return unpacker.bytes();
    }

    /** A shipped scenario has one file for its program, and one for its art. */
    private static byte[] unpackBank(byte[] file) throws DiskException {
        var joined = new ByteArrayOutputStream();
        LoadmFile.parse(file).segments().forEach(segment -> joined.writeBytes(segment.data()));
        var in = ByteBuffer.wrap(joined.toByteArray());
        var unpacker = new Unpacker(in);
        while (in.hasRemaining() && in.position(in.position() + 1).getChar() != 0) {
            unpacker.unpackSegment();
        }
        return unpacker.bytes();
    }

    private static byte[] deflate(byte[] plain) throws IOException {
        var out = new ByteArrayOutputStream();
        var deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
        try (var stream = new DeflaterOutputStream(out, deflater)) {
            stream.write(plain);
        } finally {
            deflater.end();
        }
        return out.toByteArray();
    }

    private static int sectors(byte[] file) {
        return (file.length + Sector.SIZE - 1) / Sector.SIZE;
    }

    private static void print(String what, Sectors sectors) {
        System.out.printf(
                "| Loading %s | %d sectors | as few as can be | %d unpacked; %d with Deflate at level 9 |%n",
                what, sectors.packed(), sectors.plain(), sectors.deflated());
    }

    /** Each round changes a byte, so that nothing is remembered. */
    private void printPackingTime(String scenario) throws IOException {
        byte[] plain = everything.toByteArray();
        var clock = ManagementFactory.getThreadMXBean();
        var ours = new double[ROUNDS];
        var theirs = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            plain[0]++;
            long start = clock.getCurrentThreadCpuTime();
            Packer.pack(new Segment(0, plain));
            long middle = clock.getCurrentThreadCpuTime();
            deflate(plain);
            ours[round] = (middle - start) / 1e6;
            theirs[round] = (clock.getCurrentThreadCpuTime() - middle) / 1e6;
        }
        Arrays.sort(ours);
        Arrays.sort(theirs);
        System.out.printf(
                Locale.ROOT,
                "| Packing all %,d bytes of %s, median | %.0f ms | 60 ms | Deflate: %.0f ms |%n",
                plain.length,
                scenario,
                ours[ROUNDS / 2],
                theirs[ROUNDS / 2]);
    }
}
