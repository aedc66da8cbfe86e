package org.sandtable.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HexFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ExtendedBasicProgramTest {
    private static final byte[] CODE = HexFormat.of().parseHex("02001234C8002F00045B");

    /** A file that real Extended BASIC, running in MAME, loaded and ran. */
    private static final byte[] KNOWN_TO_RUN = HexFormat.of().parseHex("""
                001FFF71FF6EFFE7000AFF736B9DC804494E4954829DC8044C4F4144B7C80531
                36333736B3C8023635B3C8023332B3C8023332B3C8023332B3C8023332B3C802
                3332B3C803323535B3C803323232B6829DC8044C4F4144B7C80438313936B3C8
                023633B3C803323438B6829DC8044C494E4BB7C70141B60002001234C8002F00
                045B
                """.replace("\n", ""));

    @Test
    void theFileIsTheOneThatRealBasicRuns() throws DiskException {
        assertThat(ExtendedBasicProgram.hiding(CODE).file()).isEqualTo(KNOWN_TO_RUN);
        assertThat(ExtendedBasicProgram.read(KNOWN_TO_RUN).entry()).isEqualTo(0xFFDE);
    }

    @Property(seed = "5", tries = 100)
    void codeLiesAtAnEvenOriginAndReadsBack(@ForAll @Size(min = 1, max = 600) byte[] code) throws DiskException {
        var program =
                ExtendedBasicProgram.read(ExtendedBasicProgram.hiding(code).file());
        assertThat(program.entry()).isEven().isEqualTo(ExtendedBasicProgram.origin(code.length));
        assertThat(program.code()).startsWith(code);
        assertThat(program.image()).endsWith(program.code()).hasSize(0xFFE8 - program.imageAddress());
    }

    @Test
    void moreCodeThanBasicCanLoadIsRefused() {
        assertThatThrownBy(() -> ExtendedBasicProgram.hiding(new byte[11_001]))
                .isInstanceOf(DiskException.class)
                .hasMessageContaining("11000");
    }

    @Test
    void aFileCutShortAnywhereIsNotOurs() {
        for (int length = 0; length < KNOWN_TO_RUN.length; length++) {
            byte[] cut = Arrays.copyOf(KNOWN_TO_RUN, length);
            assertThatThrownBy(() -> ExtendedBasicProgram.read(cut)).hasMessageContaining("not written by Sandtable");
        }
    }
}
