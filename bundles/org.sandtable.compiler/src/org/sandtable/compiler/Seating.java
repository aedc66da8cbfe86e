package org.sandtable.compiler;

import java.util.Optional;

/** The opponent in each seat, by its module's name. An empty seat is a person's. */
public record Seating(Optional<String> blue, Optional<String> red) {
    public static final Seating EMPTY = new Seating(Optional.empty(), Optional.empty());

    /** Which seats have an opponent, whoever it is. */
    public record Taken(boolean blue, boolean red) {}

    public static Seating of(String blue, String red) {
        return new Seating(Optional.of(blue), Optional.of(red));
    }

    public Taken taken() {
        return new Taken(blue.isPresent(), red.isPresent());
    }
}
