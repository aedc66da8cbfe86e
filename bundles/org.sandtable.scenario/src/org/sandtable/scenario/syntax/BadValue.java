package org.sandtable.scenario.syntax;

/** A value that parses but means nothing, such as rank 11. Its message is for the author. */
final class BadValue extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadValue(String message) {
        super(message);
    }
}
