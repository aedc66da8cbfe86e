package org.sandtable.compiler.m6809;

import org.sandtable.compiler.ir.Relation;

/** The branches, in the order of their opcodes, which puts each beside its opposite; then BSR. */
enum Condition {
    BRA,
    BRN,
    BHI,
    BLS,
    BHS,
    BLO,
    BNE,
    BEQ,
    BVC,
    BVS,
    BPL,
    BMI,
    BGE,
    BLT,
    BGT,
    BLE,
    BSR;

    /** The branch that is taken after a comparison if the relation holds. */
    static Condition of(Relation relation) {
        return switch (relation) {
            case EQUAL -> BEQ;
            case NOT_EQUAL -> BNE;
            case LESS -> BLT;
            case GREATER_OR_EQUAL -> BGE;
            case GREATER -> BGT;
            case LESS_OR_EQUAL -> BLE;
            case LOWER -> BLO;
            case HIGHER_OR_SAME -> BHS;
            case HIGHER -> BHI;
            case LOWER_OR_SAME -> BLS;
        };
    }

    Condition negated() {
        return values()[ordinal() ^ 1];
    }

    int shortOpcode() {
        return this == BSR ? 0x8D : 0x20 + ordinal();
    }

    int longOpcode() {
        return this == BRA ? 0x16 : this == BSR ? 0x17 : 0x1000 + shortOpcode();
    }
}
