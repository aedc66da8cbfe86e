package org.sandtable.compiler.ir;

/**
 * A parameter, variable or temporary whose address is never taken. A back end gives it one home, a register or a
 * memory cell, for the whole of its function.
 *
 * @param id unique in its function
 * @param pinned whether a debugger may read and change it at any statement, so that its value is never assumed
 */
public record Local(int id, String name, Width width, boolean pinned) {
    @Override
    public String toString() {
        return name + "." + id + (width == Width.BYTE ? "b" : "");
    }
}
