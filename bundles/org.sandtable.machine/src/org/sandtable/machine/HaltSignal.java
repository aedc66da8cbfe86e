package org.sandtable.machine;

/** Abandons the current instruction, so that a run loop need not ask after each one whether it may go on. */
public final class HaltSignal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Halt.Kind kind;

    private HaltSignal(Halt.Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    public static HaltSignal reset() {
        return new HaltSignal(Halt.Kind.RESET, "The program restarted the computer");
    }

    public static HaltSignal fault(String format, Object... arguments) {
        return new HaltSignal(Halt.Kind.FAULT, format.formatted(arguments));
    }

    /** @param hexMark what the computer's own documents put before a hexadecimal number */
    public Halt at(char hexMark, int pc) {
        String place = kind == Halt.Kind.RESET ? "" : " (PC %c%04X)".formatted(hexMark, pc);
        return new Halt(kind, getMessage() + place);
    }
}
