package org.sandtable.debug.values;

/** An expression cannot be read or worked out. The message is for whoever typed it. */
public final class ExpressionException extends Exception {
    private static final long serialVersionUID = 1L;

    public ExpressionException(String message) {
        super(message, null, false, false);
    }
}
