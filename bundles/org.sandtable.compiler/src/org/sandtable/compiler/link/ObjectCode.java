package org.sandtable.compiler.link;

/** A program compiled for a machine, still without a scenario. It can be linked again and again. */
public interface ObjectCode {
    Placement placement();

    default Image link(Givens givens) throws LinkException {
        return placement().link(givens);
    }

    /** The assembly source, for people to read. */
    String listing();
}
