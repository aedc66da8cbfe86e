package org.sandtable.compiler.ir;

import java.nio.file.Path;

/** Source that has moved down its file, or up it, as all that follows a new line does. */
public record Shift(Path file, int lines) {
    /** Something made from source, which can follow it. */
    public interface Follower<T> {
        T shifted(Shift shift);
    }

    Position apply(Position position) {
        return position.file().equals(file) ? new Position(file, position.line() + lines, position.column()) : position;
    }

    public Mark apply(Mark mark) {
        return new Mark(mark.kind(), apply(mark.position()), mark.label(), mark.values());
    }
}
