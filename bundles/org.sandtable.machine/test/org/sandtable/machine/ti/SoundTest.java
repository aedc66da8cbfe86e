package org.sandtable.machine.ti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sandtable.machine.ti.Programs.STAY;
import static org.sandtable.machine.ti.Programs.machineWith;
import static org.sandtable.machine.ti.Programs.runFrames;
import static org.sandtable.machine.ti.Programs.send;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.machine.Computer;

class SoundTest {
    private static final int PORT = 0x8400;

    @Test
    void sixtyFramesOfSilenceLastJustOverASecond() {
        assertThat(listen(STAY, 60)).containsOnly(0).hasSize((int) (60 / 59.9227 * Computer.SAMPLE_RATE));
    }

    @ParameterizedTest
    @CsvSource({"0, 254, 440", "1, 1017, 110", "2, 28, 3995", "0, 0, 109"})
    void aToneHasThePitchOfItsDivider(int voice, int divider, int hertz) {
        int[] samples =
                listen(send(PORT, 0x80 | voice << 5 | divider & 15, divider >> 4, 0x90 | voice << 5) + STAY, 60);
        assertThat(risesInASecond(samples)).isCloseTo(hertz, within(2));
    }

    @Test
    void tenStepsOfAttenuationAreTwentyDecibels() {
        int loud = peak(listen(send(PORT, 0x8E, 0x0F, 0x90) + STAY, 2));
        int soft = peak(listen(send(PORT, 0x8E, 0x0F, 0x9A) + STAY, 2));
        assertThat(soft).isPositive().isCloseTo(loud / 10, within(1));
    }

    /** Periodic noise is one pulse in fifteen shifts. White noise rises at one shift in four, on average. */
    @ParameterizedTest
    @CsvSource({"E0, 466, 2", "E2, 117, 2", "E3, 75, 2", "E4, 1748, 150"})
    void noiseFollowsItsRateOrTheThirdTone(String control, int rises, int tolerance) {
        int[] samples = listen(send(PORT, 0xC4, 0x06, Integer.parseInt(control, 16), 0xF0) + STAY, 60);
        assertThat(risesInASecond(samples)).isCloseTo(rises, within(tolerance));
    }

    @Test
    void aWriteIsHeardFromItsPlaceInTheFrame() {
        // 1,000 turns of DEC and JNE take 28,000 cycles, or 412 samples.
        int[] samples = listen("0201 03E8 0601 16FE" + send(PORT, 0x90) + STAY, 1);
        assertThat(Arrays.copyOf(samples, 410)).containsOnly(0);
        assertThat(peak(Arrays.copyOfRange(samples, 410, 416))).isPositive();
    }

    @Test
    void writesInFramesThatNobodyHeardStillCount() {
        Ti99 machine = machineWith(send(PORT, 0x8E, 0x0F, 0x90) + STAY);
        runFrames(machine, 5);
        assertThat(machine.takeSound()).hasSizeBetween(735, 736).contains((short) (Short.MAX_VALUE / 4));
        assertThat(machine.takeSound()).isEmpty();
    }

    private static int[] listen(String code, int frames) {
        Ti99 machine = machineWith(code);
        IntStream.Builder samples = IntStream.builder();
        for (int frame = 0; frame < frames; frame++) {
            runFrames(machine, 1);
            for (short sample : machine.takeSound()) {
                samples.add(sample);
            }
        }
        return samples.build().toArray();
    }

    private static int risesInASecond(int[] samples) {
        return (int) IntStream.range(0, Computer.SAMPLE_RATE)
                .filter(i -> samples[i] <= 0 && samples[i + 1] > 0)
                .count();
    }

    private static int peak(int[] samples) {
        return Arrays.stream(samples).map(Math::abs).max().orElseThrow();
    }
}
