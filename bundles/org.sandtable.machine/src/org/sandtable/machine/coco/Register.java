package org.sandtable.machine.coco;

/** The 6809's registers. */
enum Register {
    PC(16),
    A(8),
    B(8),
    D(16),
    X(16),
    Y(16),
    U(16),
    S(16),
    DP(8),
    CC(8);

    private static final Register[] BY_CODE = {D, X, Y, U, S, PC, null, null, A, B, CC, DP, null, null, null, null};

    final int bits;

    Register(int bits) {
        this.bits = bits;
    }

    /** The register that half of a TFR or EXG postbyte names, or null. */
    static Register withCode(int code) {
        return BY_CODE[code];
    }
}
