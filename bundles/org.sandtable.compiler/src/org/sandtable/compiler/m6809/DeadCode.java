package org.sandtable.compiler.m6809;

import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.compiler.assembly.Item;

/** Removes instructions whose results nothing reads: writes to cells above all, and high bytes that are not wanted. */
final class DeadCode {
    private DeadCode() {}

    static List<Item> remove(List<Item> code, Flow.Context context) {
        var flow = new Flow(code, context);
        return IntStream.range(0, code.size())
                .filter(index -> !flow.isUseless(index))
                .mapToObj(code::get)
                .toList();
    }
}
