package org.sandtable.games.packing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.link.Segment;

/** That the machines can unpack it is shown by each game's {@code LoaderTest}. */
class PackerTest {
    @Test
    void theExampleInTheManualIsWhatIsWritten() {
        byte[] text = "ABABABXBXB".getBytes(StandardCharsets.US_ASCII);

        // Bits: 100 two literals; 1 0 a copy, 110 of four; 0 0 one literal; 0 110 three repeated; 1 0 the end.
        assertThat(HexFormat.ofDelimiter(" ").formatHex(Packer.pack(new Segment(0xA000, text))))
                .isEqualTo("a0 00 96 41 42 02 1a 58 00");
    }

    /** The loaders unpack in place, and leave a margin of 32 bytes or more. */
    @Property(seed = "1", tries = 40)
    void noEndOfAPackedInputIsMuchLongerThanWhatItHolds(@ForAll("inputs") byte[] input) {
        Step last = Parse.of(input);
        for (Step step = last; step != null; step = step.before()) {
            assertThat((last.bits() - step.bits()) / Byte.SIZE).isLessThan(input.length - step.end() + 8);
        }
    }

    @Property(seed = "2", tries = 200)
    void noParseThatRepeatsNoDistanceIsShorter(@ForAll @Size(min = 1, max = 60) byte[] any) {
        var input = new byte[any.length];
        for (int i = 0; i < input.length; i++) {
            input[i] = (byte) (any[i] & 1);
        }
        assertThat(Parse.of(input).bits()).isLessThanOrEqualTo(fewestBitsByTryingAll(input));
    }

    @Provide
    Arbitrary<byte[]> inputs() {
        return Samples.upTo(8000);
    }

    private static int fewestBitsByTryingAll(byte[] input) {
        int never = 1 << 20;
        var afterCopy = new int[input.length + 1];
        var best = new int[input.length + 1];
        for (int end = 1; end <= input.length; end++) {
            afterCopy[end] = never;
            for (int distance = 1; distance < end; distance++) {
                for (int from = end - 1; from >= distance && input[from] == input[from - distance]; from--) {
                    if (end - from > 1) {
                        afterCopy[end] = Math.min(afterCopy[end], best[from] + Encoding.copyBits(distance, end - from));
                    }
                }
            }
            best[end] = afterCopy[end];
            for (int from = 0; from < end; from++) {
                best[end] = Math.min(best[end], afterCopy[from] + Encoding.literalBits(end - from));
            }
        }
        return best[input.length];
    }
}
