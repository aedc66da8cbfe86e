package org.sandtable.compiler.run;

/** What an execution does about a divisor of zero. */
public enum DivisionByZero {
    /** It stops with a {@link Fault}. */
    FAULT,
    /** It goes on as a disk would: {@code x / 0} is 0, and {@code x % 0} is {@code x}. */
    DEFINED
}
