package org.sandtable.compiler.tms9900;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.compiler.assembly.Item;

/** Tidies a function's jumps, and shares code that several paths end with. No path gains or loses an exact mark. */
final class Peephole {
    /** How many items ahead a shared ending is looked for, which bounds the work on a huge function. */
    private static final int FARTHEST = 400;

    private final List<Item> items;
    private int labels;

    private Peephole(List<Item> items) {
        this.items = new ArrayList<>(items);
    }

    static List<Item> improve(List<Item> items) {
        var peephole = new Peephole(items);
        boolean changed = true;
        while (changed) {
            changed = peephole.dropUnusedLabels();
            for (int i = 0; i < peephole.items.size(); i++) {
                changed |= peephole.improveAt(i);
            }
        }
        return peephole.items;
    }

    private boolean improveAt(int index) {
        if (items.get(index) instanceof Jump jump
                && (dropJumpToNext(index, jump) || invertJumpOverJump(index, jump) || followJump(index, jump))) {
            return true;
        }
        return leaves(items.get(index)) && (dropUnreachable(index) || shareEnding(index));
    }

    private boolean dropUnusedLabels() {
        Set<String> used = items.stream()
                .filter(Jump.class::isInstance)
                .map(jump -> ((Jump) jump).label())
                .collect(Collectors.toSet());
        return items.removeIf(item -> item instanceof Item.Label label && !used.contains(label.name()));
    }

    private boolean dropJumpToNext(int index, Jump jump) {
        boolean needless = leadsTo(index + 1, jump.label());
        if (needless) {
            items.remove(index);
        }
        return needless;
    }

    private boolean invertJumpOverJump(int index, Jump jump) {
        int next = skip(index + 1, Peephole::isLine);
        if (jump.condition().isPresent()
                && at(next) instanceof Jump over
                && over.condition().isEmpty()
                && leadsTo(next + 1, jump.label())) {
            items.set(index, new Jump(jump.condition().get().negated(), over.label()));
            items.remove(next);
            return true;
        }
        return false;
    }

    /** A jump to a return is that return, and a jump to a jump goes straight on. */
    private boolean followJump(int index, Jump jump) {
        Item landing = landing(jump, index);
        if (landing instanceof Jump onward
                && onward.condition().isEmpty()
                && !(landing(onward, index) instanceof Jump)) {
            items.set(index, new Jump(jump.condition(), onward.label()));
            return true;
        }
        if (jump.condition().isEmpty() && landing instanceof Operation operation && operation.leaves()) {
            items.set(index, operation);
            return true;
        }
        return false;
    }

    private Item landing(Jump jump, int near) {
        return at(skip(targetOf(jump, near), Peephole::isSilent));
    }

    /** Searches outwards, as most jumps are short. */
    private int targetOf(Jump jump, int near) {
        var label = new Item.Label(jump.label());
        for (int away = 0; away < items.size(); away++) {
            int before = Math.max(near - away, 0);
            int after = Math.min(near + away, items.size() - 1);
            if (label.equals(items.get(before)) || label.equals(items.get(after))) {
                return label.equals(items.get(before)) ? before : after;
            }
        }
        throw new IllegalStateException("No label " + jump.label());
    }

    private boolean dropUnreachable(int index) {
        int next = skip(index + 1, Peephole::isLine);
        boolean unreachable = next < items.size() && isCode(items.get(next));
        if (unreachable) {
            items.remove(next);
        }
        return unreachable;
    }

    /** Where this path ends as another does, it jumps into the other instead. */
    private boolean shareEnding(int end) {
        int bestEnd = -1;
        int bestLength = 0;
        IntStream twins = IntStream.range(end + 1, Math.min(end + FARTHEST, items.size()))
                .filter(other -> items.get(other).equals(items.get(end)));
        IntStream target = items.get(end) instanceof Jump jump ? IntStream.of(targetOf(jump, end)) : IntStream.empty();
        for (int other : IntStream.concat(twins, target).sorted().toArray()) {
            int length = commonLength(end, other);
            if (length > bestLength) {
                bestEnd = other;
                bestLength = length;
            }
        }
        if (bestLength == 0) {
            return false;
        }
        String label = "S" + labels++;
        items.add(bestEnd - bestLength, new Item.Label(label));
        int last = bestEnd < end ? end + 1 : end;
        items.set(last, new Jump(label));
        items.subList(last - bestLength, last).clear();
        return true;
    }

    /** How many instructions before the two places are the same. */
    private int commonLength(int one, int other) {
        int length = 0;
        while (length < Math.min(one, other)
                && isStep(items.get(one - length - 1))
                && items.get(one - length - 1).equals(items.get(other - length - 1))) {
            length++;
        }
        // A label straight after an exact mark would cost a no-op.
        boolean marked = length > 0
                && length < other
                && items.get(other - length - 1) instanceof Item.Marker marker
                && marker.mark().isExact();
        return marked ? length - 1 : length;
    }

    /** Whether running on from the index reaches the label with nothing done. */
    private boolean leadsTo(int index, String label) {
        return items.subList(index, skip(index, Peephole::isSilent)).contains(new Item.Label(label));
    }

    private int skip(int index, Predicate<Item> skipped) {
        int next = index;
        while (next < items.size() && skipped.test(items.get(next))) {
            next++;
        }
        return next;
    }

    private Item at(int index) {
        return items.get(Math.min(index, items.size() - 1));
    }

    private static boolean isLine(Item item) {
        return item instanceof Item.Marker marker && !marker.mark().isExact();
    }

    private static boolean isSilent(Item item) {
        return item instanceof Item.Label || isLine(item);
    }

    private static boolean isCode(Item item) {
        return item instanceof Operation || item instanceof Call || item instanceof Jump;
    }

    private static boolean isStep(Item item) {
        return isCode(item) && !leaves(item);
    }

    private static boolean leaves(Item item) {
        return item instanceof Jump jump && jump.condition().isEmpty()
                || item instanceof Operation operation && operation.leaves();
    }
}
