package org.sandtable.debug.history;

/** A stretch of a run. */
public record Span(Moment start, Moment end) {}
