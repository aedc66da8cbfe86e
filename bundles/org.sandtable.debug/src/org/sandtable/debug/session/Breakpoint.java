package org.sandtable.debug.session;

import java.nio.file.Path;
import org.sandtable.debug.game.UnitId;

/** A reason to stop, forwards or backwards. A file is as {@link Position#file} has it. */
public sealed interface Breakpoint {
    /**
     * Before the first statement on a line.
     *
     * @param condition an Orders expression; blank for none
     * @param hitCount stop only at the hit of this number, counted going forwards from when it was set; 0 for each
     */
    record Line(Path file, int line, String condition, int hitCount) implements Breakpoint {
        public Line(Path file, int line) {
            this(file, line, "", 0);
        }
    }

    /**
     * At the statement after one that changes a variable, or any expression.
     *
     * @param line a statement at which the expression can be read, or 0 if it names only modules' variables
     */
    record Watch(Path file, int line, String expression) implements Breakpoint {}

    /** As an opponent is about to be asked its turn's first question. */
    record ComputerTurn() implements Breakpoint {}

    /** When an opponent has given this unit its orders, and before they are carried out. */
    record UnitDecides(UnitId unit) implements Breakpoint {}

    record Fight() implements Breakpoint {}

    /** As the turn of this number begins. */
    record Turn(int number) implements Breakpoint {}
}
