package org.sandtable.debug.session;

import org.sandtable.debug.recording.Recording;
import org.sandtable.disk.DiskException;
import org.sandtable.games.Build;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Key;

/** A game on its computer, recorded as it goes. It belongs to the one thread that drives it. */
public interface Session {
    /** How soon the next {@link #advance} is wanted. */
    enum Pace {
        /** Once for each video frame, as somebody is playing or watching. */
        REAL_TIME,
        /** At once, and with no sound. */
        FLAT_OUT,
        /** Not until it is told to go on. */
        SUSPENDED
    }

    /** Does a short stretch of work, which in real time is the rest of a video frame. */
    void advance();

    Pace pace();

    /** To look at. Whatever changes it from outside is missing from the recording. It may be another one later. */
    Computer computer();

    Build build();

    void press(Key key);

    void release(Key key);

    /** Starts a new recording from the disk as it is now, saved games and all. */
    void reset() throws DiskException;

    /** Whether the computer is going over ground that it has covered before, so that its disk is out of date. */
    boolean isInThePast();

    Recording recording();
}
