package org.sandtable.machine;

/** The end of a run: the program reset the computer, or did something that the emulator refuses to guess at. */
public record Halt(Kind kind, String message) {
    public enum Kind {
        RESET,
        FAULT
    }
}
