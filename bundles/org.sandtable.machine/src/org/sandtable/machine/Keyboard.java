package org.sandtable.machine;

import java.util.Set;

/**
 * The keyboard and the joystick. However short or close together presses are, the program sees each of them go down
 * and come up again, in order.
 */
public interface Keyboard {
    /** Every key that this computer has. Pressing another does nothing. */
    Set<Key> keys();

    void press(Key key);

    void release(Key key);

    void releaseAll();

    /** Whether the program has seen every press and release so far. */
    boolean isSettled();

    /** Whether the program has looked at it since power-on, as it does once it has loaded. */
    boolean hasBeenRead();

    default void type(Key key) {
        press(key);
        release(key);
    }
}
