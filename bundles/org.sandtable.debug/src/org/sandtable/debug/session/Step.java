package org.sandtable.debug.session;

/** How far to go, forwards or backwards. */
public enum Step {
    INSTRUCTION,
    /** To a statement, in whatever function. */
    INTO,
    /** To a statement of this function, or of one that called it. */
    OVER,
    /** To a statement of a function that called this one. */
    OUT,
    /** To where an opponent has just answered. */
    DECISION,
    /** To where a turn begins, which is a move by each side. */
    TURN
}
