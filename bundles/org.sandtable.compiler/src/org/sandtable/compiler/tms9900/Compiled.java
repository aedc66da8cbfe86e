package org.sandtable.compiler.tms9900;

/** A function or a routine as code, and how to call it. */
record Compiled(Unit unit, Linkage linkage) {}
