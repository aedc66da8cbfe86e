package org.sandtable.machine.ti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sandtable.machine.ti.Programs.QUIT;
import static org.sandtable.machine.ti.Programs.bytes;
import static org.sandtable.machine.ti.Programs.peek;
import static org.sandtable.machine.ti.Programs.runToHalt;
import static org.sandtable.machine.ti.Programs.send;

import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.ExtendedBasicProgram;
import org.sandtable.disk.TiDisk;
import org.sandtable.machine.Computer.Snapshot;
import org.sandtable.machine.Halt;

/** Boots disks whose program makes one disk call, in the way that works on the real firmware. */
class DiskCallTest {
    private static final int LOAD = 5;
    private static final int SAVE = 6;
    private static final int REQUEST = 0x0F80;
    private static final int BUFFER = 0x1000;
    private static final byte[] CONTENTS = "three hundred bytes ".repeat(15).getBytes(StandardCharsets.US_ASCII);

    private static final String PREPARE = "0300 0000 02E0 83E0 020F 8C02 0200 0004 C800 8354 0200 0F8E C800 8356";
    private static final String SEARCH_AND_CALL = """
            020C 0F00
            1E00 022C 0100 1D00          ; slot: SBZ 0; AI R12,>100; SBO 0
            D020 4000 0980 0280 00AA     ; is there a header?
            16F6
            C0A0 4008 C262 0002          ; R9 = the routine of its first device
            0201 0001 0699 10FF 1E00     ; BL *R9; stay if the call is declined
            """;

    private TiDisk disk;

    @BeforeEach
    void format() throws DiskException {
        disk = TiDisk.format("TEST");
        disk.write("DATA", CONTENTS);
    }

    @Test
    void bootEntersTheHiddenCodeAsExtendedBasicWould() throws DiskException {
        Ti99 machine = boot(QUIT);
        assertThat(machine.processor().register("PC")).isEqualTo(0xFFE4);
        assertThat(machine.processor().register("WP")).isEqualTo(0x83E0);
        assertThat(machine.videoRegister(1)).isEqualTo(0xE0);
        assertThat(peek(machine, 0x8370, 2)).isEqualTo(bytes("37D7"));
        assertThat(IntStream.range(0xA000, 0xB000)
                        .map(machine.processor()::peek)
                        .distinct())
                .hasSize(256);
        assertThat(IntStream.range(0, 0x1000).map(machine::peekVideo).distinct())
                .hasSize(256);
        assertThat(runToHalt(machine).kind()).isEqualTo(Halt.Kind.RESET);
    }

    @Test
    void thereIsNoBasicToReturnTo() throws DiskException {
        assertThat(runToHalt(boot("045B")).message()).contains("console ROM");
    }

    @Test
    void aDiskWithoutOurProgramDoesNotBoot() throws DiskException {
        assertThatThrownBy(() -> Ti99.boot(disk.image())).hasMessage("The disk has no program called STRATEGO");
        disk.write(Ti99.BOOT_FILE, CONTENTS);
        assertThatThrownBy(() -> Ti99.boot(disk.image())).hasMessageContaining("not written by Sandtable");
    }

    @Test
    void loadFillsJustAsMuchOfTheBufferAsTheFileNeeds() throws DiskException {
        Ti99 machine = caller(LOAD, "DATA", 0x2000, "");
        byte[] beyond = video(machine, BUFFER + CONTENTS.length, 256);
        assertThat(errorOf(machine)).isZero();
        assertThat(video(machine, BUFFER, CONTENTS.length)).isEqualTo(CONTENTS);
        assertThat(video(machine, BUFFER + CONTENTS.length, 256)).isEqualTo(beyond);
    }

    @ParameterizedTest
    @CsvSource({"NEW", "DATA"})
    void saveWritesAFileAndRestoringUnwritesIt(String name) throws DiskException {
        Ti99 machine = caller(SAVE, name, 700, "");
        Snapshot before = machine.snapshot();
        assertThat(errorOf(machine)).isZero();
        assertThat(TiDisk.open(machine.disk()).read(name)).isEqualTo(video(machine, BUFFER, 700));
        machine.restore(before);
        assertThat(machine.disk()).isEqualTo(disk.image());
    }

    @ParameterizedTest
    @CsvSource({"5, MISSING, 300", "5, data, 300", "5, DATA, 299", "6, A.B, 10", "6, ELEVENCHARS, 10"})
    void aBadNameOrTooSmallABufferIsAFileError(int operation, String name, int count) throws DiskException {
        assertThat(errorOf(caller(operation, name, count, ""))).isEqualTo(7);
    }

    @Test
    void aWriteProtectedDiskIsLeftAlone() throws DiskException {
        Ti99 machine = caller(SAVE, "DATA", 10, "");
        machine.setWriteProtected(true);
        assertThat(errorOf(machine)).isEqualTo(1);
        assertThat(machine.disk()).isEqualTo(disk.image());
    }

    @Test
    void aFullDiskIsOutOfSpace() throws DiskException {
        disk.write("FILLER", new byte[disk.freeBytes() - 2048]);
        Ti99 machine = caller(SAVE, "NEW", 4096, "");
        assertThat(errorOf(machine)).isEqualTo(4);
        assertThat(machine.disk()).isEqualTo(disk.image());
    }

    @Test
    void theCallSpoilsTheFirmwaresPartsOfTheScratchpadOnly() throws DiskException {
        Ti99 machine = caller(LOAD, "DATA", 300, "");
        Programs.poke(machine, 0x8300, new byte[0x70]);
        errorOf(machine);
        assertThat(peek(machine, 0x8300, 0x4A)).containsOnly(0);
        assertThat(peek(machine, 0x834A, 10)).isNotEqualTo(new byte[10]);
        assertThat(peek(machine, 0x836E, 4)).isEqualTo(bytes("0000 37D7"));
        assertThat(machine.processor().register("R1")).isNotEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "02E0 8300, the workspace at >83E0",
        "04CF, R15 = >8C02",
        "04CC 1E02 0300 0002, interrupts off",
        "04E0 8370, word >8370",
        "04E0 8354, word >8354",
        "05A0 8356, a request for DSK1.NAME",
        "0200 D877 D800 8C02 06C0 D800 8C02 04E0 8C00, >37D8 has changed",
        "0200 FF7F D800 8C02 06C0 D800 8C02 04E0 8C00, >3FFF has changed",
        "020C 1100 1D01, CRU bit 1 of the disk controller"
    })
    void aCallThatTheFirmwareWouldNotSurviveIsAFault(String mistake, String message) throws DiskException {
        Halt halt = runToHalt(caller(LOAD, "DATA", 300, mistake));
        assertThat(halt.kind()).isEqualTo(Halt.Kind.FAULT);
        assertThat(halt.message()).contains(message);
    }

    @Test
    void otherOperationsAreNotEmulated() throws DiskException {
        assertThat(runToHalt(caller(0, "DATA", 0, "")).message()).contains("only load and save");
    }

    private Ti99 caller(int operation, String name, int count, String mistake) throws DiskException {
        String path = "DSK1." + name;
        return boot(send(0x8C02, REQUEST & 0xFF, 0x40 | REQUEST >> 8)
                + send(0x8C00, operation, 0, BUFFER >> 8, 0, 0, 0, count >> 8, count & 0xFF, 0, path.length())
                + send(0x8C00, path.chars().toArray())
                + PREPARE
                + mistake
                + SEARCH_AND_CALL
                + QUIT);
    }

    private Ti99 boot(String code) throws DiskException {
        disk.write(Ti99.BOOT_FILE, ExtendedBasicProgram.hiding(bytes(code)).file());
        return Ti99.boot(disk.image());
    }

    private static int errorOf(Ti99 machine) {
        Halt halt = runToHalt(machine);
        assertThat(halt.kind()).as(halt.message()).isEqualTo(Halt.Kind.RESET);
        return machine.peekVideo(REQUEST + 1) >> 5;
    }

    private static byte[] video(Ti99 machine, int address, int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) machine.peekVideo(address + i);
        }
        return bytes;
    }
}
