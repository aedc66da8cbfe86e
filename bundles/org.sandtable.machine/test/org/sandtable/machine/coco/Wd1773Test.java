package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.machine.Computer.Snapshot;

/** Drives the controller as a game does, by halt and NMI. */
class Wd1773Test {
    private static final int STATUS = 0x3000;
    private static final int BUFFER = 0x5000;
    private static final int DONE = 0x4106;
    private static final int TRACK_30_SECTOR_7 = (30 * 18 + 6) * 256;

    private static final String SLOW = "B7FFD8";
    private static final String MOTOR_ON = "8629 B7FF40";
    private static final String SPIN_UP = "8E0000 301F 26FC";
    private static final String WAIT = "B7FF48 1E88 1E88 B6FF48 44 25FA";
    private static final String SEEK = "8603" + WAIT + "861E B7FF4B 8617" + WAIT;
    private static final String AIM = "8607 B7FF4A 867E B7FEFD CC4100 FDFEFE 8E5000 C6A9";
    private static final String FIRST_REQUEST = "B7FF48 1E88 1E88 8602 B5FF48 27FB";
    private static final String WRITE_LOOP = "A680 B7FF4B F7FF40 20F6";
    private static final String READ_LOOP = "B6FF4B A780 F7FF40 20F6";

    /** Writes the buffer to track 30, sector 7. Each test changes a part of it. */
    private static final String WRITE = "1A50 10CE4000 864C B7FF90 863B B7FEFD" + SLOW + MOTOR_ON + SPIN_UP + SEEK + AIM
            + "86A0" + FIRST_REQUEST + WRITE_LOOP;

    private static final String READ = WRITE.replace("86A0", "8680").replace(WRITE_LOOP, READ_LOOP);

    private final byte[] blank = RsDosDisk.format().image();
    private final byte[] data = new byte[256];
    private final Coco3 computer = Coco3.bare();

    @BeforeEach
    void insertADisk() throws DiskException {
        new Random(1773).nextBytes(data);
        computer.drive().insert(blank);
        Programs.poke(computer, BUFFER, data);
    }

    @ParameterizedTest
    @CsvSource({"side 0, 82, 00", "side 1, 8A, 10", "either side, 88, 00"})
    void aReadCanInsistOnASide(String side, String command, String status) {
        assertThat(statusOf(READ.replace("8680", "86" + command).replace("8602 B5FF48", "8612 B5FF48")))
                .as(side)
                .isEqualTo(Integer.parseInt(status, 16));
    }

    @Test
    void anImmediateInterruptOutlastsAReadOfTheStatus() {
        var board = new Board();
        board.controller.write(0xFF40, 0x29);
        board.controller.write(0xFF48, 0xD8);
        board.controller.read(0xFF48);
        assertThat(board.controller.nmi()).isTrue();
        board.controller.write(0xFF48, 0xD0);
        assertThat(board.controller.nmi()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"an interrupt at the index hole, D4", "a deleted data mark, A1"})
    void whatWouldBeIgnoredIsAFault(String what, String command) {
        Coco3 machine = Programs.load(SLOW + "86" + command + "B7FF48 20FE");
        machine.runFrame();
        assertThat(machine.halt().orElseThrow().message()).as(what).contains("$" + command + " is not emulated");
    }

    @Test
    void aSectorIsWrittenInItsPlaceAndReadsBack() {
        assertThat(statusOf(WRITE)).isZero();
        assertThat(computer.disk()).isEqualTo(written());
        Programs.poke(computer, BUFFER, new byte[257]);
        assertThat(statusOf(READ)).isZero();
        assertThat(Programs.peek(computer, BUFFER, 257)).isEqualTo(Arrays.copyOf(data, 257));
    }

    @Test
    void mameWritesTheSameDisk(@TempDir Path folder) throws Exception {
        start(WRITE);
        Files.write(folder.resolve("memory.bin"), Programs.peek(computer, STATUS, 0x2100));
        Path disk = Files.write(folder.resolve("save.dsk"), blank);
        assertThat(Oracle.run(folder, "transfer.lua", "-flop1", "save.dsk")).contains("status 00");
        assertThat(disk).hasBinaryContent(written());
    }

    @Test
    void mameReadsTheSameBytes(@TempDir Path folder) throws Exception {
        Programs.poke(computer, BUFFER, new byte[256]);
        start(READ);
        Files.write(folder.resolve("memory.bin"), Programs.peek(computer, STATUS, 0x2100));
        Files.write(folder.resolve("save.dsk"), written());
        assertThat(Oracle.run(folder, "transfer.lua", "-flop1", "save.dsk"))
                .contains("status 00", "buffer " + HexFormat.of().formatHex(data));
    }

    @Test
    void stepsMoveTheHeadAndTheTrackRegister() {
        String inInOutAgainIn = "8653" + WAIT + "8633" + WAIT + "8673" + WAIT + "8633" + WAIT + "8657" + WAIT;
        assertThat(statusOf(WRITE.replace(SEEK, SEEK.replace("861E", "861D") + inInOutAgainIn)))
                .isZero();
        assertThat(computer.disk()).isEqualTo(written());
    }

    @ParameterizedTest
    @CsvSource({
        "no such sector, 8607 B7FF4A, 8613 B7FF4A, 16",
        "no such track, 861E B7FF4B, 8624 B7FF4B, 16",
        "the head is not where the track register says, 8607 B7FF4A, 8607 B7FF4A 7FFF49, 16",
        "the first byte never comes, A680 B7FF4B F7FF40, A680 121212 121212, 4"
    })
    void aMistakeIsReportedAndWritesNothing(String mistake, String right, String wrong, int status) {
        assertThat(statusOf(WRITE.replace(right, wrong))).isEqualTo(status);
        assertThat(computer.disk()).isEqualTo(blank);
    }

    @Test
    void aSlowLoopLosesData() {
        assertThat(statusOf(READ.replace(READ_LOOP, "1E88 1E88" + READ_LOOP.replace("20F6", "20F2"))))
                .isEqualTo(0x04);
    }

    @Test
    void aProtectedDiskCanOnlyBeRead() {
        computer.drive().setWriteProtected(true);
        assertThat(statusOf(WRITE)).isEqualTo(0x40);
        assertThat(statusOf(READ)).isZero();
        assertThat(computer.disk()).isEqualTo(blank);
    }

    @Test
    void writingCanBeMadeToFail() {
        computer.drive().failWritesAfter(1);
        assertThat(statusOf(WRITE)).isZero();
        assertThat(statusOf(WRITE.replace("8607", "8608"))).isEqualTo(0x20);
        assertThat(computer.disk()).isEqualTo(written());
    }

    @Test
    void withNoDiskACommandStaysBusyUntilItIsInterrupted() {
        computer.drive().eject();
        assertStuck(WRITE);
        Programs.poke(computer, 0x4200, Programs.bytes("86D0 B7FF48"));
        computer.processor().setRegister("PC", 0x4200);
        Programs.runTo(computer, 0x4205);
        assertThat(computer.processor().peek(0xFF48)).isEqualTo(0x80);
    }

    @Test
    void soItDoesWithTheMotorOff() {
        assertStuck(WRITE.replace(MOTOR_ON, "8621 B7FF40"));
    }

    @Test
    void aTransferAtTheFastClockIsAFault() {
        assertFault(WRITE.replace(SLOW, ""), "unreliable");
    }

    @Test
    void writingBeforeTheMotorIsUpToSpeedIsAFault() {
        assertFault(WRITE.replace(SPIN_UP + SEEK, ""), "within half a second");
    }

    @Test
    void aSnapshotHoldsTheDiskAndATransferUnderWay() {
        start(WRITE);
        int loop = Programs.ORIGIN + Programs.bytes(WRITE).length - 2;
        for (int i = 0; i < 100; i++) {
            Programs.runTo(computer, loop);
        }
        Snapshot snapshot = computer.snapshot();
        Programs.runTo(computer, DONE);
        computer.restore(snapshot);
        assertThat(computer.disk()).isEqualTo(blank);
        Coco3 other = Coco3.bare();
        other.restore(snapshot);
        Programs.runTo(other, DONE);
        assertThat(other.disk()).isEqualTo(written());
    }

    private void assertStuck(String code) {
        start(code);
        Programs.runFrames(computer, 300);
        assertThat(computer.processor().peek(0xFF48)).as("not ready, and busy").isEqualTo(0x81);
        assertThat(computer.disk()).isEqualTo(blank);
    }

    private void assertFault(String code, String reason) {
        start(code);
        Programs.runFrames(computer, 300);
        assertThat(computer.halt().orElseThrow().message()).contains(reason);
    }

    private int statusOf(String code) {
        start(code);
        Programs.runTo(computer, DONE);
        return computer.processor().peek(STATUS);
    }

    private void start(String code) {
        Programs.poke(computer, Programs.ORIGIN, Programs.bytes(code));
        Programs.poke(computer, 0x4100, Programs.bytes("B6FF48 B73000 20FE")); // the NMI keeps the status
        computer.processor().poke(STATUS, 0xFF);
        computer.processor().setRegister("PC", Programs.ORIGIN);
    }

    private byte[] written() {
        byte[] image = blank.clone();
        System.arraycopy(data, 0, image, TRACK_30_SECTOR_7, data.length);
        return image;
    }
}
