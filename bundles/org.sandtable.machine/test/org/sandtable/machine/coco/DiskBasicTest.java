package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.rsdos.LoadmFile;
import org.sandtable.disk.rsdos.LoadmFile.Segment;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.disk.rsdos.RsDosDisk.FileType;
import org.sandtable.machine.Halt;

class DiskBasicTest {
    private static final String PLAIN = "10 LOADM\"G\":EXEC\r";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10 POKE &HFFA2,48:LOADM\"ART\"\r20 POKE 65442,&H3A:LOADM\"G\":EXEC\r",
                "\uFEFF20 poke 65442,58: loadm \"g.bin\"\r\n\r\n 30 exec&h4000\r\n10 poke&hffa2,48:loadm\"art/bin\r\n",
                "5 REM A:B\r6 CLS:WIDTH 32:CLEAR 200:PRINT \"A:B'\":POKE &HFFA2,48:LOADM\"ART\" 'C:D\r"
                        + "7 POKE &HFFA2,58::LOADM\"G\":EXEC:END\r"
            })
    void aLoaderFillsOtherBlocksAndStartsTheCode(String loader) throws DiskException {
        Coco3 computer = Coco3.boot(disk(loader, "1A50 8630 B7FFA3 FC6000"));
        Programs.runTo(computer, 0x400A);
        assertThat(computer.processor().register("D")).isEqualTo(0xCAFE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10 FOR B=0 TO 7            | needs real firmware: only BASIC can run FOR B=0 TO 7 (M.BAS, line 10)
            10 WIDTH 80                | needs real firmware
            10 LOADM"G",100            | needs real firmware
            10 LOADM"G"                | needs real firmware: M.BAS ends without an EXEC
            10 EXEC                    | EXEC comes before any LOADM
            LOADM"G"                   | a line with no number
            10 LOADM"H":EXEC           | no file named H.BIN (M.BAS, line 10)
            10 LOADM"HIGH":EXEC        | loads over BASIC's own memory at $7E00
            10 POKE &HFFA3,48          | maps out BASIC's own memory
            10 POKE &HFFF0,0           | wrote to ROM
            10 POKE 1,256              | 256 is more than 255
            10 POKE 65497,0:LOADM"G"   | unreliable at 1.79 MHz
            """)
    void anythingElseIsRefusedWithItsReason(String loader, String reason) {
        assertThatThrownBy(() -> Coco3.boot(disk(loader, "12")))
                .isInstanceOf(DiskException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aTokenisedLoaderNeedsRealFirmware() throws DiskException {
        RsDosDisk disk = RsDosDisk.format();
        disk.add("M.BAS", FileType.DATA, Programs.bytes("FF 0002 0000"));
        assertThatThrownBy(() -> Coco3.boot(disk.image())).hasMessageContaining("M.BAS is tokenised");
    }

    @Test
    void ramStartsAsTheSameNoiseEveryTime() throws DiskException {
        byte[] noise = Programs.peek(Coco3.boot(disk(PLAIN, "12")), 0, 0x4000);
        assertThat(IntStream.range(0, noise.length).map(i -> noise[i]).distinct())
                .hasSize(256);
        assertThat(Programs.peek(Coco3.boot(disk(PLAIN, "12")), 0, 0x4000)).isEqualTo(noise);
    }

    @ParameterizedTest
    @CsvSource({
        "returning, 39, ran into BASIC at $ADC4",
        "leaving interrupts on, 20FE, ran into BASIC at $FEF7",
        "a cold start with no ROM mapped, 7E8C1B, ran into BASIC at $8C1B",
        "running past one's own code, 8612 B79000 7E9000, ran into BASIC at $9001"
    })
    void basicCannotBeRun(String how, String code, String message) throws DiskException {
        Coco3 computer = Coco3.boot(disk(PLAIN, code));
        Programs.runFrames(computer, 2);
        assertThat(computer.halt().orElseThrow().kind()).isEqualTo(Halt.Kind.FAULT);
        assertThat(computer.halt().orElseThrow().message()).contains(message);
    }

    private static byte[] disk(String loader, String code) throws DiskException {
        RsDosDisk disk = RsDosDisk.format();
        disk.add("M.BAS", FileType.ASCII_BASIC, loader.getBytes(StandardCharsets.UTF_8));
        disk.add("G.BIN", FileType.MACHINE_CODE, binary(0x4000, code));
        disk.add("ART.BIN", FileType.MACHINE_CODE, binary(0x4000, "CAFE"));
        disk.add("HIGH.BIN", FileType.MACHINE_CODE, binary(0x7DFF, "CAFE"));
        return disk.image();
    }

    private static byte[] binary(int address, String hex) {
        return new LoadmFile(List.of(new Segment(address, Programs.bytes(hex))), address).bytes();
    }
}
