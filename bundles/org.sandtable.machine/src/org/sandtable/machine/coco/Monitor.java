package org.sandtable.machine.coco;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The two kinds of monitor, which make different colours of the same six bits. */
public enum Monitor {
    RGB(Monitor::fromGuns),
    COMPOSITE(Monitor::fromHueAndBrightness);

    private final int[] colours;

    Monitor(IntUnaryOperator decoder) {
        colours = IntStream.range(0, 64).map(decoder).toArray();
    }

    /** The {@code 0xRRGGBB} that this monitor shows for the value of a palette register. */
    public int rgb(int colour) {
        return colours[colour & 0x3F];
    }

    /** The bits are R1 G1 B1 R0 G0 B0, so the two bits of a gun lie three apart. */
    private static int fromGuns(int colour) {
        return gun(colour >> 2) << 16 | gun(colour >> 1) << 8 | gun(colour);
    }

    private static int gun(int bits) {
        return (bits >> 2 & 2 | bits & 1) * 0x55;
    }

    /**
     * Two bits of brightness and four of hue. A hue is a phase of the colour carrier, which the monitor turns into the
     * two colour differences of NTSC. Hue 0 has no carrier, and nor has colour 63. The levels and phases are fitted to
     * MAME's colours, whose hues step evenly but for one wider gap among the blues.
     */
    private static int fromHueAndBrightness(int colour) {
        int brightness = colour >> 4;
        int hue = colour & 0x0F;
        if (hue == 0 || colour == 63) {
            return new int[] {0, 45, 116, 255}[brightness] * 0x010101;
        }
        double luma = new int[] {11, 86, 149, 187}[brightness];
        double saturation = new int[] {95, 96, 98, 65}[brightness];
        double phase = Math.toRadians(250 - 22.4 * (hue < 12 ? hue : hue + 1));
        double u = saturation * StrictMath.cos(phase);
        double v = saturation * StrictMath.sin(phase);
        return level(luma + 1.140 * v) << 16 | level(luma - 0.395 * u - 0.581 * v) << 8 | level(luma + 2.032 * u);
    }

    private static int level(double signal) {
        return (int) Math.max(0, Math.min(255, Math.round(signal)));
    }
}
