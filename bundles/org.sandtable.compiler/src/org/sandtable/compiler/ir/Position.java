package org.sandtable.compiler.ir;

import java.nio.file.Path;

/** A place in Orders source. Lines and columns count from 1. */
public record Position(Path file, int line, int column) {
    /** As in {@code marshal.orders:12}. */
    public String brief() {
        return file.getFileName() + ":" + line;
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
