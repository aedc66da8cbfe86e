package org.sandtable.compiler.link;

/** The program cannot be put together; the message is for the user. */
public final class LinkException extends Exception {
    private static final long serialVersionUID = 1L;

    public LinkException(String message) {
        super(message);
    }
}
