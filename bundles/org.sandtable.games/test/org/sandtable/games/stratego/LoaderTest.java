package org.sandtable.games.stratego;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.link.Segment;
import org.sandtable.compiler.tms9900.Assembler;
import org.sandtable.disk.TiDisk;
import org.sandtable.games.packing.Samples;
import org.sandtable.machine.ti.Ti99;

/** The TMS9900's unpacker against the packer, on whole disks. */
class LoaderTest {
    private static final Region LOW = StrategoDisk.MEMORY.get(0);
    private static final Region HIGH = StrategoDisk.MEMORY.get(1);
    private static final int SCREEN_BYTES = 0x37D8;
    private static final int END_OF_ICONS = 0x1FE0;
    private static final int PATTERNS = 0x2000;

    @Test
    void theProgramHasNoLessRoomThanInTheFirstRelease() {
        assertThat(LOW.size() + HIGH.size()).isGreaterThanOrEqualTo(31_988);
    }

    @Property(seed = "99", tries = 25)
    void anyProgramArrivesWhole(@ForAll("lows") byte[] low, @ForAll("highs") byte[] high) throws Exception {
        assertProgramArrives(low, high);
    }

    @Test
    void soDoesNoiseThatFillsAllOfMemory() throws Exception {
        assertProgramArrives(Samples.noise(LOW.size()), Samples.noise(HIGH.size()));
    }

    @Test
    void soDoesAPartThatIsTooLongForAnyFile() throws Exception {
        var data = new Segment(HIGH.start(), Samples.noise(HIGH.size()));
        TiDisk disk = TiDisk.format("TEST");
        Loader.writeTo(disk, Ti99.BOOT_FILE, Samples.data(LOW.start(), data));

        assertHolds(started(disk, LOW.start()), data);
    }

    @Property(seed = "4", tries = 25)
    void anyScreenArrivesWhole(@ForAll("screens") byte[] sample) throws Exception {
        assertScreenArrives(Arrays.copyOf(sample, SCREEN_BYTES));
    }

    @Test
    void soDoesAScreenOfNoise() throws Exception {
        assertScreenArrives(Samples.noise(SCREEN_BYTES));
    }

    @Provide
    Arbitrary<byte[]> lows() {
        return Samples.upTo(LOW.size());
    }

    @Provide
    Arbitrary<byte[]> highs() {
        return Samples.upTo(HIGH.size());
    }

    @Provide
    Arbitrary<byte[]> screens() {
        return Samples.upTo(SCREEN_BYTES);
    }

    private static void assertProgramArrives(byte[] low, byte[] high) throws Exception {
        Segment[] segments = {new Segment(LOW.start(), low), new Segment(HIGH.start(), high)};
        TiDisk disk = TiDisk.format("TEST");
        Loader.writeTo(disk, Ti99.BOOT_FILE, Samples.program(HIGH.start(), segments));
        Ti99 ti = Ti99.boot(disk.image());

        assertThat(ti.processor().register("PC")).isEqualTo(HIGH.start());
        assertThat(ti.seconds()).isZero();
        assertHolds(ti, segments);
    }

    private static void assertHolds(Ti99 ti, Segment... segments) {
        for (Segment segment : segments) {
            assertThat(Samples.read(ti.processor()::peek, segment.address(), segment.bytes().length))
                    .isEqualTo(segment.bytes());
        }
    }

    private static void assertScreenArrives(byte[] screen) throws Exception {
        // No image has anything in the name table, or just below the patterns.
        Arrays.fill(screen, 0x1800, 0x1B00, (byte) 0);
        var caller = Assembler.assemble(Path.of("caller"), """
                        LWPI >8300
                        LI   R2,path
                        BLWP @vector
                done    JMP  done
                path    BYTE 6
                        TEXT 'DSK1.S'
                """, LOW.start(), Map.of("vector", Loader.RESIDENT));
        TiDisk disk = TiDisk.format("TEST");
        Loader.writeTo(disk, Ti99.BOOT_FILE, Samples.data(LOW.start(), new Segment(LOW.start(), caller.bytes())));
        VideoImage.write(screen, disk, "S");

        byte[] shown = Samples.read(started(disk, caller.labels().get("done"))::peekVideo, 0, SCREEN_BYTES);
        System.arraycopy(screen, END_OF_ICONS, shown, END_OF_ICONS, PATTERNS - END_OF_ICONS);
        assertThat(shown).isEqualTo(screen);
    }

    private static Ti99 started(TiDisk disk, int address) throws Exception {
        Ti99 ti = Ti99.boot(disk.image());
        Samples.runTo(address, ti);
        return ti;
    }
}
