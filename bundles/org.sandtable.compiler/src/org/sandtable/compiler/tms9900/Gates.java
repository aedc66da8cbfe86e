package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.tms9900.Opcode.RT;
import static org.sandtable.compiler.tms9900.Register.R11;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.assembly.Item;

/**
 * Chooses the instructions of calls. One into another workspace is LWPI, BL and LWPI back: unlike BLWP, that takes no
 * registers from the callee and keeps its status. Calls that would repeat those three share them, as a gate.
 */
final class Gates {
    private Gates() {}

    /** The same code with its calls spelt out, and then the gates. */
    static List<Unit> expand(List<Unit> code) {
        Map<String, List<Call>> shared = code.stream()
                .flatMap(Unit::calls)
                .filter(Gates::canShare)
                .collect(Collectors.groupingBy(Gates::gateName, LinkedHashMap::new, Collectors.toList()));
        shared.values().removeIf(calls -> calls.size() == 1);
        Stream<Unit> callers = code.stream()
                .map(unit -> unit.withItems(unit.items().stream()
                        .flatMap(item ->
                                item instanceof Call call ? instructions(call, shared.keySet()) : Stream.of(item))
                        .toList()));
        return Stream.concat(callers, shared.values().stream().map(calls -> gate(calls.get(0))))
                .toList();
    }

    /** The gate's own return address must outlast the callee. */
    private static boolean canShare(Call call) {
        return call.changesWorkspace() && !call.callee().clobbered().contains(Slot.of(call.workspace(), R11));
    }

    private static Stream<Item> instructions(Call call, Set<String> gates) {
        if (!call.changesWorkspace()) {
            return Stream.of(Operation.call(call.name()));
        }
        return gates.contains(gateName(call)) ? Stream.of(Operation.call(gateName(call))) : crossing(call);
    }

    private static Stream<Item> crossing(Call call) {
        return Stream.of(
                Slot.enter(call.callee().workspace()), Operation.call(call.name()), Slot.enter(call.workspace()));
    }

    private static Unit gate(Call call) {
        List<Item> items =
                Stream.concat(crossing(call), Stream.of(new Operation(RT))).toList();
        return new Unit(gateName(call), items, Map.of(), Slot.of(call.workspace(), R11));
    }

    private static String gateName(Call call) {
        return call.name() + "/" + call.workspace();
    }
}
