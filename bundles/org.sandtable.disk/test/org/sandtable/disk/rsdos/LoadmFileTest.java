package org.sandtable.disk.rsdos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.rsdos.LoadmFile.Segment;

class LoadmFileTest {
    private static final byte[] FILE = HexFormat.of().parseHex("00000240001239" + "000001FFFF07" + "FF00008001");

    @Test
    void segmentsAreWrittenWithLengthAndAddressAndTheEntryComesLast() throws DiskException {
        var segments = List.of(new Segment(0x4000, new byte[] {0x12, 0x39}), new Segment(0xFFFF, new byte[] {7}));
        assertThat(new LoadmFile(segments, 0x8001).bytes()).isEqualTo(FILE);
        assertThat(LoadmFile.parse(Arrays.copyOf(FILE, 256)).bytes()).isEqualTo(FILE);
    }

    @Test
    void aFileCutShortAnywhereIsRefused() {
        for (int length = 0; length < FILE.length; length++) {
            byte[] cut = Arrays.copyOf(FILE, length);
            assertThatThrownBy(() -> LoadmFile.parse(cut)).hasMessageContaining("cut short at byte " + length);
        }
    }

    @Test
    void aSegmentCannotRunPastTheTopOfMemory() {
        assertThatThrownBy(() -> LoadmFile.parse(HexFormat.of().parseHex("000002FFFF0102FF00000000")))
                .isInstanceOf(DiskException.class)
                .hasMessageContaining("$FFFF");
    }
}
