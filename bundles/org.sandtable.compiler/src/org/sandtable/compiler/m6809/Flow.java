package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.S;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;

/** Liveness in one function's instructions: of the registers, and of the function's own cells. */
final class Flow {
    private static final int FIRST_CELL = Register.values().length;

    /**
     * What the instructions alone do not tell.
     *
     * @param result where the function returns its value, or {@code NONE}
     * @param homes the registers in which marks find locals; the others are in their cells
     */
    record Context(String function, Register result, Map<Local, Register> homes) {
        /** The function's own local that this item accesses in memory, if any. */
        Optional<Local> cellOf(Item item) {
            return item instanceof Step step
                            && step.operand() instanceof Operand.Cell cell
                            && cell.function().equals(function)
                    ? Optional.of(cell.local())
                    : Optional.empty();
        }
    }

    private final List<Item> code;
    private final Context context;
    private final Map<String, BitSet> atLabel = new HashMap<>();
    private final BitSet[] after;
    private final BitSet useless = new BitSet();

    /** What a useless instruction reads does not count, so one analysis finds whole chains of them. */
    Flow(List<Item> code, Context context) {
        this.code = code;
        this.context = context;
        after = new BitSet[code.size()];
        boolean changed = true;
        while (changed) {
            changed = walkBack();
        }
    }

    boolean isDeadAfter(int index, Register register) {
        return !after[index].intersects(bits(Register.parts(register)));
    }

    /** Whether nothing reads what the instruction writes. */
    boolean isUseless(int index) {
        return useless.get(index);
    }

    private boolean walkBack() {
        boolean changed = false;
        var live = new BitSet();
        for (int i = code.size() - 1; i >= 0; i--) {
            Item item = code.get(i);
            if (item instanceof Jump jump) {
                live = jump.condition() == Condition.BRA ? new BitSet() : live;
                live.or(atLabel.getOrDefault(jump.label(), new BitSet()));
            } else if (item instanceof Step step && step.operation() == Operation.RTS) {
                live = bits(Register.parts(context.result));
            }
            after[i] = (BitSet) live.clone();
            useless.set(i, item instanceof Step step && !matters(step, live));
            if (item instanceof Item.Label label) {
                changed |= !live.equals(atLabel.put(label.name(), after[i]));
            } else if (item instanceof Item.Marker marker) {
                watch(marker.mark(), live);
            } else if (!useless.get(i)) {
                pass((Action) item, live);
            }
        }
        return changed;
    }

    private boolean matters(Step step, BitSet live) {
        Set<Register> writes = step.writes();
        boolean writesLiveMemory = step.writesMemory()
                && context.cellOf(step).map(local -> live.get(bit(local))).orElse(true);
        return writesLiveMemory
                || writes.contains(S)
                || step.operation() == Operation.RTS
                || live.intersects(bits(writes));
    }

    private void pass(Action action, BitSet live) {
        live.andNot(bits(action.writes()));
        live.or(bits(action.reads()));
        context.cellOf(action).ifPresent(local -> live.set(bit(local), ((Step) action).readsMemory()));
    }

    private void watch(Mark mark, BitSet live) {
        mark.operands()
                .forEach(operand -> operand.forEachLocal(local -> {
                    if (context.homes.containsKey(local)) {
                        live.or(bits(Register.parts(context.homes.get(local))));
                    } else {
                        live.set(bit(local));
                    }
                }));
    }

    private static int bit(Local local) {
        return FIRST_CELL + local.id();
    }

    private static BitSet bits(Set<Register> parts) {
        var bits = new BitSet();
        parts.forEach(part -> bits.set(part.ordinal()));
        return bits;
    }
}
