package org.sandtable.debug.session;

/** A turn cannot be played again. The message is for the user, and the session is as it was. */
public final class ReplayRefused extends Exception {
    private static final long serialVersionUID = 1L;

    ReplayRefused(String message) {
        super(message);
    }
}
