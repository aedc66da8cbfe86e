package org.sandtable.machine;

import java.util.Locale;

/**
 * What a player means to press, whichever switches that takes: a character ({@code A}, {@code #}), a named key
 * ({@code ENTER}, {@code SPACE}, {@code UP}), a chord ({@code FCTN-6}, {@code SHIFT-7}) or the joystick
 * ({@code JOY-LEFT}, {@code JOY-FIRE}).
 */
public record Key(String name) {
    public Key {
        name = name.equals(" ") ? "SPACE" : name.toUpperCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return name;
    }
}
