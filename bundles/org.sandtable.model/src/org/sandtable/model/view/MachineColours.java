package org.sandtable.model.view;

/** The colours of the two machines, as 0xRRGGBB. */
public final class MachineColours {
    /** Colour 0 is transparent, and the backdrop behind it is black. */
    private static final int[] TMS9918A = {
        0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5,
        0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF
    };

    private MachineColours() {}

    /** One of the TI-99/4A's 16 colours. */
    public static int ti(int colour) {
        return TMS9918A[colour];
    }

    /** One of the CoCo 3's 64 colours on an RGB monitor. Its bits are R1 G1 B1 R0 G0 B0. */
    public static int coco(int colour) {
        return gun(colour >> 2) << 16 | gun(colour >> 1) << 8 | gun(colour);
    }

    private static int gun(int bits) {
        return ((bits >> 2 & 2) | (bits & 1)) * 0x55;
    }
}
