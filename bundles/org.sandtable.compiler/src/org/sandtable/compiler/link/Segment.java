package org.sandtable.compiler.link;

/** Bytes to load at an address. */
public record Segment(int address, byte[] bytes) {}
