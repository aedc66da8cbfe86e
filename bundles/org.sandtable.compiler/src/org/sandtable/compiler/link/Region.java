package org.sandtable.compiler.link;

/** The addresses from {@code start} up to, but without, {@code end}. */
public record Region(int start, int end) {
    public int size() {
        return end - start;
    }

    public boolean contains(int address) {
        return address >= start && address < end;
    }
}
