package org.sandtable.compiler.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;

/** The places in the source that compiled code names by number: marks, and the laps that cost fuel. */
final class Sites {
    private final Set<Mark.Kind> reported;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Position> laps = new ArrayList<>();
    private int mostOperands;

    Sites(Set<Mark.Kind> reported) {
        this.reported = reported;
    }

    boolean isReported(Mark.Kind kind) {
        return reported.contains(kind);
    }

    int add(Mark mark) {
        mostOperands = Math.max(mostOperands, mark.values().size());
        marks.add(mark);
        return marks.size() - 1;
    }

    /** Add each lap after all those that can happen inside it, so that the highest number is the outermost. */
    int addLap(Position position) {
        laps.add(position);
        return laps.size() - 1;
    }

    Mark mark(int site) {
        return marks.get(site);
    }

    Position lap(int lap) {
        return laps.get(lap);
    }

    int mostOperands() {
        return mostOperands;
    }
}
