package org.sandtable.games;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.Seating;

/** The opponents that a disk holds, and whether its menu lets the player pick one. */
record Menu(Seating seating, Values values) {
    /**
     * As the game's Orders module {@code choice} has it.
     *
     * @param preset the built-in opponent that the menu starts with, from 1; or 0 if there is nothing to pick
     */
    record Values(int preset) {}

    static Menu fixed(Seating seating) {
        return new Menu(seating, new Values(0));
    }

    /** A person who faces a built-in opponent may pick another. A scenario's own gets all the memory to itself. */
    static Menu of(Edition edition, Seating seating, List<String> ownOpponents) {
        Optional<String> chooser = edition.chooser();
        if (chooser.isEmpty() || seating.blue().isPresent() == seating.red().isPresent()) {
            return fixed(seating);
        }
        String opponent = seating.blue().or(seating::red).orElseThrow();
        if (ownOpponents.contains(opponent)) {
            return fixed(seating);
        }
        return new Menu(
                new Seating(
                        seating.blue().flatMap(name -> chooser), seating.red().flatMap(name -> chooser)),
                new Values(edition.opponents().indexOf(opponent) + 1));
    }
}
