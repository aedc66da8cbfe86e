package org.sandtable.debug.session;

import java.util.Optional;
import java.util.OptionalLong;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.run.Fault;
import org.sandtable.machine.Halt;

/** Why a session stands still. */
public sealed interface Cause {
    /** For a status line. */
    String describe();

    /** Those that need no details. */
    enum Plain implements Cause {
        STEPPED("Stepped"),
        REQUESTED("Suspended"),
        ARRIVED("Arrived"),
        EDITED("A value was changed"),
        START_OF_HISTORY("This is the start of the recording"),
        PLAYED_AGAIN("The turn was played again");

        private final String words;

        Plain(String words) {
            this.words = words;
        }

        @Override
        public String describe() {
            return words;
        }
    }

    record Hit(Breakpoint breakpoint) implements Cause {
        @Override
        public String describe() {
            if (breakpoint instanceof Breakpoint.Line line) {
                return "Breakpoint at " + line.file().getFileName() + ":" + line.line();
            } else if (breakpoint instanceof Breakpoint.Turn turn) {
                return "Turn " + turn.number() + " begins";
            } else if (breakpoint instanceof Breakpoint.UnitDecides) {
                return "The unit has decided";
            }
            return breakpoint instanceof Breakpoint.Fight ? "A fight" : "The computer's turn begins";
        }
    }

    /**
     * @param part of a record or an array, the first that changed
     * @param by the last statement to begin before the change was seen
     */
    record Changed(Breakpoint.Watch watch, String part, String before, String after, Optional<Position> by)
            implements Cause {
        @Override
        public String describe() {
            return watch.expression() + part + " changed from " + before + " to " + after
                    + by.map(place -> " at " + place.brief()).orElse("");
        }
    }

    /** A condition or a watched expression could not be worked out. */
    record BadBreakpoint(Breakpoint breakpoint, String problem) implements Cause {
        @Override
        public String describe() {
            return "The breakpoint's expression is at fault: " + problem;
        }
    }

    /** The program is about to do something wrong, or never ends. Resumed, it goes on as it would on a disk. */
    record Faulted(Fault fault, OptionalLong seed, int turn) implements Cause {
        @Override
        public String describe() {
            return fault.position().brief() + ": " + fault.getMessage() + " ("
                    + (seed.isPresent() ? "seed " + seed.getAsLong() + ", " : "") + "turn " + turn + ")";
        }
    }

    /** The computer runs no further, though the session can still go back. */
    record Halted(Halt halt) implements Cause {
        @Override
        public String describe() {
            return halt.message();
        }
    }
}
