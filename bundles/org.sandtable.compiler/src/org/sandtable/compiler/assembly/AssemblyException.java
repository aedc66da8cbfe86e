package org.sandtable.compiler.assembly;

import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.LinkException;

/** A fault in assembly source, thrown where its line is not known. Whoever knows the line adds it with {@link #at}. */
public final class AssemblyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public AssemblyException(String message) {
        super(message);
    }

    public LinkException at(Position position) {
        return new LinkException(position + ": " + getMessage());
    }
}
