package org.sandtable.machine.ti;

import java.util.stream.IntStream;
import org.sandtable.machine.Computer;

/**
 * The TMS9919 (SN94624) sound generator: three square waves and a noise source, each behind an attenuator. A voice
 * that is off stands still, since its phase cannot be heard.
 */
final class Tms9919 {
    /** A tone turns over every n ticks, and so sounds at 111,861 / n Hz. */
    private static final int TICKS_PER_SECOND = 3_579_545 / 16;

    private static final int NOISE = 3;
    private static final int NOISE_CONTROL = 2 * NOISE;
    private static final int WHITE = 4;
    private static final int SHIFTER_TOP = 0x4000;
    private static final int OFF = 15;

    /** Steps of 2 dB, from a level at which four voices together just fit a sample. */
    private static final int[] LEVELS = IntStream.range(0, OFF)
            .map(step -> (int) (Short.MAX_VALUE / 4 * StrictMath.pow(10, -step / 10.0)))
            .toArray();

    /** For each voice in turn, its period or control, and then its attenuation. */
    private final int[] registers = {0, OFF, 0, OFF, 0, OFF, 0, OFF};

    /** For each voice, the ticks until it turns over, and whether it is high (1) or low (-1) until then. */
    private final int[] counters = new int[4];

    private final int[] signs = {-1, -1, -1, -1};
    private int latched;
    private int shifter = SHIFTER_TOP;
    private int tickFraction;

    void copyFrom(Tms9919 other) {
        System.arraycopy(other.registers, 0, registers, 0, registers.length);
        System.arraycopy(other.counters, 0, counters, 0, counters.length);
        latched = other.latched;
        System.arraycopy(other.signs, 0, signs, 0, signs.length);
        shifter = other.shifter;
        tickFraction = other.tickFraction;
    }

    /** {@code 1 rrr dddd} picks a register and sets its low bits; {@code 0 x dddddd} sets a period's high bits. */
    void write(int value) {
        boolean latches = (value & 0x80) != 0;
        if (latches) {
            latched = value >> 4 & 7;
        }
        boolean isPeriod = latched % 2 == 0 && latched != NOISE_CONTROL;
        int old = registers[latched];
        registers[latched] = isPeriod && !latches ? (value & 0x3F) << 4 | old & 15 : old & ~15 | value & 15;
        if (latched == NOISE_CONTROL) {
            shifter = SHIFTER_TOP;
        }
    }

    /** The mean of the ticks that fall in the next sample, which takes the edge off tones too high to be sampled. */
    short nextSample() {
        tickFraction += TICKS_PER_SECOND;
        int ticks = tickFraction / Computer.SAMPLE_RATE;
        tickFraction %= Computer.SAMPLE_RATE;
        int sum = 0;
        for (int voice = 0; voice <= NOISE; voice++) {
            int attenuation = registers[2 * voice + 1];
            sum += attenuation == OFF ? 0 : LEVELS[attenuation] * advance(voice, ticks);
        }
        return (short) (sum / ticks);
    }

    /** Returns for how many more of those ticks the voice is high than low. */
    private int advance(int voice, int ticks) {
        int balance = 0;
        int left = ticks;
        while (counters[voice] < left) {
            balance += counters[voice] * signs[voice];
            left -= counters[voice];
            turnOver(voice);
        }
        counters[voice] -= left;
        return balance + left * signs[voice];
    }

    private void turnOver(int voice) {
        if (voice != NOISE) {
            counters[voice] = period(voice);
            signs[voice] = -signs[voice];
            return;
        }
        int control = registers[NOISE_CONTROL];
        int rate = control & 3;
        counters[NOISE] = rate == 3 ? 2 * period(2) : 32 << rate;
        int feedback = (control & WHITE) == 0 ? shifter : shifter ^ shifter >> 1;
        shifter = shifter >> 1 | (feedback & 1) * SHIFTER_TOP;
        signs[NOISE] = (shifter & 1) == 0 ? -1 : 1;
    }

    private int period(int voice) {
        return registers[2 * voice] == 0 ? 0x400 : registers[2 * voice];
    }
}
