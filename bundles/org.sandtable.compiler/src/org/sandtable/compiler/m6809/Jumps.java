package org.sandtable.compiler.m6809;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.compiler.assembly.Item;

/** Shortens the ways between blocks. No rule looks past a mark, so every path keeps the marks that it had. */
final class Jumps {
    private final List<Item> code;
    private final Map<String, Integer> landings = new HashMap<>();

    private Jumps(List<Item> code) {
        this.code = code;
        for (int i = 0; i < code.size(); i++) {
            if (code.get(i) instanceof Item.Label label) {
                landings.put(label.name(), pastLabels(i));
            }
        }
    }

    static List<Item> tidy(List<Item> code) {
        List<Item> before;
        List<Item> after = code;
        do {
            before = after;
            after = withoutUnreached(new Jumps(withoutUnreached(before)).shortened());
        } while (!after.equals(before));
        return after;
    }

    private List<Item> shortened() {
        var result = new ArrayList<Item>();
        for (int i = 0; i < code.size(); i++) {
            if (!(code.get(i) instanceof Jump jump)) {
                result.add(code.get(i));
            } else if (jump.condition() != Condition.BRA && isAlways(i + 1) && lands(jump, i + 2)) {
                i++;
                result.add(new Jump(jump.condition().negated(), ((Jump) code.get(i)).label()));
            } else if (!lands(jump, i + 1)) {
                result.add(followed(jump));
            }
        }
        return result;
    }

    /** Goes straight to where a chain of jumps ends. A chain that is a ring has no end, and is left. */
    private Item followed(Jump jump) {
        String label = jump.label();
        var seen = new HashSet<String>();
        while (isAlways(landings.get(label))) {
            if (!seen.add(label)) {
                return jump;
            }
            label = ((Jump) code.get(landings.get(label))).label();
        }
        Item landing = code.get(landings.get(label));
        return jump.condition() == Condition.BRA && isReturn(landing) ? landing : new Jump(jump.condition(), label);
    }

    private boolean lands(Jump jump, int index) {
        return landings.get(jump.label()) == pastLabels(index);
    }

    private boolean isAlways(int index) {
        return index < code.size() && code.get(index) instanceof Jump jump && jump.condition() == Condition.BRA;
    }

    private int pastLabels(int index) {
        int past = index;
        while (past < code.size() && code.get(past) instanceof Item.Label) {
            past++;
        }
        return past;
    }

    private static List<Item> withoutUnreached(List<Item> code) {
        Set<String> targets = code.stream()
                .filter(Jump.class::isInstance)
                .map(jump -> ((Jump) jump).label())
                .collect(Collectors.toSet());
        var result = new ArrayList<Item>();
        boolean reached = true;
        for (Item item : code) {
            if (item instanceof Item.Label label ? targets.contains(label.name()) : reached) {
                result.add(item);
                reached = !isReturn(item) && !(item instanceof Jump jump && jump.condition() == Condition.BRA);
            }
        }
        return result;
    }

    static boolean isReturn(Item item) {
        return item instanceof Step step && step.operation() == Operation.RTS;
    }
}
