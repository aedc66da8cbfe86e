package org.sandtable.machine.coco;

import org.sandtable.machine.Halt;

/** Carries the end of a run out of the middle of an instruction. */
final class HaltSignal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Halt.Kind kind;

    private HaltSignal(Halt.Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    static HaltSignal reset() {
        return new HaltSignal(Halt.Kind.RESET, "The program restarted the computer");
    }

    static HaltSignal fault(String format, Object... arguments) {
        return new HaltSignal(Halt.Kind.FAULT, format.formatted(arguments));
    }

    Halt at(int pc) {
        return new Halt(kind, kind == Halt.Kind.RESET ? getMessage() : "%s (PC $%04X)".formatted(getMessage(), pc));
    }
}
