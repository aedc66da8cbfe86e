package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.text.SourceException;

/** Pictures of two pixels, put together byte by byte as the PNG specification lays them out. */
class PngFormatTest {
    private static final Source SOURCE = new Source(Path.of("a.png"));
    private static final int PALETTE = 3;

    private static byte[] png(int type, int depth, String row, String transparency) throws IOException {
        var data = new ByteArrayOutputStream();
        try (var packer = new DeflaterOutputStream(data)) {
            packer.write(hex("00" + row));
        }
        var file = new ByteArrayOutputStream();
        file.write(hex("89504e470d0a1a0a"));
        file.write(chunk("IHDR", hex("00000002 00000001 %02x %02x 000000".formatted(depth, type))));
        if (type == PALETTE) {
            file.write(chunk("PLTE", hex("102030 405060")));
        }
        if (!transparency.isEmpty()) {
            file.write(chunk("tRNS", hex(transparency)));
        }
        file.write(chunk("IDAT", data.toByteArray()));
        file.write(chunk("IEND", new byte[0]));
        return file.toByteArray();
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        var sum = new CRC32();
        sum.update(chunk.array(), 4, 4 + data.length);
        return chunk.putInt((int) sum.getValue()).array();
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1, 40, '', ff000000 ffffffff",
        "0, 2, 60, '', ff555555 ffaaaaaa",
        "0, 4, 3c, '', ff333333 ffcccccc",
        "0, 8, 2080, '', ff202020 ff808080",
        "0, 16, 2020 8080, '', ff202020 ff808080",
        "0, 1, 40, 0001, ff000000 00000000",
        "0, 2, 60, 0001, 00000000 ffaaaaaa",
        "0, 4, 3c, 000c, ff333333 00000000",
        "0, 8, 2080, 0020, 00000000 ff808080",
        "0, 16, 2020 8080, 8080, ff202020 00000000",
        "2, 8, 102030 405060, '', ff102030 ff405060",
        "2, 8, 102030 405060, 0040 0050 0060, ff102030 00000000",
        "2, 16, 101020203030 404050506060, 1010 2020 3030, 00000000 ff405060",
        "3, 1, 40, '', ff102030 ff405060",
        "3, 2, 40, 00, ff405060 00000000",
        "3, 4, 01, ff7f, ff102030 00000000",
        "3, 8, 0001, 80, ff102030 ff405060",
        "4, 8, 2080 807f, '', ff202020 00000000",
        "4, 16, 2020ffff 80800000, '', ff202020 00000000",
        "6, 8, 10203080 4050607f, '', ff102030 00000000",
        "6, 16, 101020203030ffff 4040505060600000, '', ff102030 00000000"
    })
    void everyColourTypeAndDepthIsRead(int type, int depth, String row, String transparency, String pixels)
            throws Exception {
        Pixels picture = Png.read(png(type, depth, row, transparency), SOURCE);
        assertThat("%08x %08x".formatted(picture.at(0, 0), picture.at(1, 0))).isEqualTo(pixels);
    }

    @Test
    void aChangedByteAnywhereOrAMissingEndIsRefused() throws Exception {
        byte[] whole = png(PALETTE, 8, "0001", "80");
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 1;
            for (byte[] damaged : new byte[][] {changed, Arrays.copyOf(whole, at)}) {
                assertThatThrownBy(() -> Png.read(damaged, SOURCE), "byte %s", at)
                        .isInstanceOf(SourceException.class);
            }
        }
    }
}
