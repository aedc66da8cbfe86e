package org.sandtable.compiler.ir;

/** Source that has moved from one line to another: as all that follows a new line does, or all in a copied file. */
public record Shift(Position from, Position to) {
    /** Something made from source, which can follow it. */
    public interface Follower<T> {
        T shifted(Shift shift);
    }

    Position apply(Position position) {
        return position.file().equals(from.file())
                ? new Position(to.file(), position.line() - from.line() + to.line(), position.column())
                : position;
    }

    public Mark apply(Mark mark) {
        return new Mark(mark.kind(), apply(mark.position()), mark.label(), mark.values());
    }
}
