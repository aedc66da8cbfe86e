package org.sandtable.machine.ti;

import org.sandtable.machine.Halt;

/** Abandons the current instruction, so that the run loop need not ask after each one whether it may go on. */
final class Halted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Halt.Kind kind;

    private Halted(Halt.Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    static Halted reset() {
        return new Halted(Halt.Kind.RESET, "The program went back to the title screen");
    }

    static Halted fault(String format, Object... arguments) {
        return new Halted(Halt.Kind.FAULT, format.formatted(arguments));
    }

    Halt at(int pc) {
        return new Halt(kind, "%s (PC >%04X)".formatted(getMessage(), pc));
    }
}
