package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.compiler.link.Segment;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.games.packing.Samples;
import org.sandtable.machine.coco.Coco3;

/** The 6809's unpacker against the packer, on whole disks. */
class LoaderTest {
    private static final int START = Loader.PROGRAM.start();

    @Property(seed = "6809", tries = 25)
    void anyProgramAndArtArriveWhole(@ForAll("programs") byte[] program, @ForAll("arts") byte[] art) throws Exception {
        load(program, art);
    }

    @Test
    void soDoesNoiseThatFillsAllOfMemory() throws Exception {
        load(Samples.noise(Loader.PROGRAM.size()), Samples.noise(Loader.ART_ROOM));
    }

    @Test
    void soDoesAProgramThatOutrunsTheNoiseBehindIt() throws Exception {
        load(Arrays.copyOf(Samples.noise(9000), Loader.PROGRAM.size()), Samples.noise(Loader.ART_ROOM));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void soDoesEachSizeNearWhereAnotherBankIsNeeded(int banks) throws Exception {
        int edge = Staging.AMONG_BASIC + banks * Coco3.BLOCK_SIZE - 1000;
        var fileCounts = new HashSet<Integer>();
        for (int size = edge - 44; size < edge - 32; size++) {
            fileCounts.add(
                    load(Samples.noise(size), Samples.noise(1000)).files().size());
        }
        assertThat(fileCounts).hasSize(2);
    }

    @Test
    void thereIsRoomForTheMostArtThatAScenarioCanHave() {
        // So many pieces of such a size: the poster's lines, icons, the briefing's lines, titles, and names.
        int[][] most = {{160, 160}, {45 + 22, 98}, {30, 52}, {2, 37}, {2, 13}, {60, 15}, {45, 21}};
        var store = new ArtStore();
        var random = new Random(1);
        for (int[] pieces : most) {
            for (int i = 0; i < pieces[0]; i++) {
                var piece = new byte[pieces[1]];
                random.nextBytes(piece);
                int place = store.add(piece);
                assertThat(place % Coco3.BLOCK_SIZE + piece.length).isLessThanOrEqualTo(Coco3.BLOCK_SIZE);
            }
        }
    }

    @Provide
    Arbitrary<byte[]> programs() {
        return Samples.upTo(Loader.PROGRAM.size());
    }

    @Provide
    Arbitrary<byte[]> arts() {
        return Samples.upTo(Loader.ART_ROOM);
    }

    private static RsDosDisk load(byte[] program, byte[] art) throws Exception {
        RsDosDisk disk = RsDosDisk.format();
        Loader.write(disk, Samples.program(START, new Segment(START, program)), art);
        Coco3 coco = Coco3.boot(disk.image());

        assertThat(coco.processor().register("PC")).isEqualTo(START);
        assertThat(coco.seconds()).isZero();
        assertThat(Samples.read(coco.processor()::peek, START, program.length)).isEqualTo(program);
        assertThat(Samples.read(coco::peekPhysical, Loader.ART_ADDRESS, art.length))
                .isEqualTo(art);
        return disk;
    }
}
