package org.sandtable.compiler.link;

/** A program compiled for a machine, still without a scenario. It can be linked again and again. */
public interface ObjectCode {
    /** The same program and givens always give the same bytes. */
    Image link(Givens givens) throws LinkException;

    /** The assembly source, for people to read. */
    String listing();
}
