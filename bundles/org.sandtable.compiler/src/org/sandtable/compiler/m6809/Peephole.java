package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.CC;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Mark;

/** Replaces a few neighbouring instructions by shorter ones, where what they leave behind is not wanted. */
final class Peephole {
    private static final Operand ZERO = Operand.immediate(0);

    /** So many items, from the one that a rule was shown, give way to these. */
    private record Change(int replaced, List<Item> by) {
        static Optional<Change> of(int replaced, Item... by) {
            return Optional.of(new Change(replaced, List.of(by)));
        }
    }

    private final List<Item> code;
    private final Flow flow;

    private Peephole(List<Item> code, Flow.Context context) {
        this.code = code;
        flow = new Flow(code, context);
    }

    /** One sweep. A change may make way for another. */
    static List<Item> improve(List<Item> code, Flow.Context context) {
        var peephole = new Peephole(code, context);
        var result = new ArrayList<Item>();
        for (int i = 0; i < code.size(); ) {
            Change change = peephole.changeAt(i);
            result.addAll(change.by);
            i += change.replaced;
        }
        return result;
    }

    private Change changeAt(int at) {
        return needlessTest(at)
                .or(() -> stepAt(at).flatMap(step -> subtractToCompare(at, step)
                        .or(() -> changeInMemory(at, step))
                        .or(() -> countInMemory(at, step))
                        .or(() -> clearInMemory(at, step))
                        .or(() -> loadBothHalves(at, step))
                        .or(() -> loadInA(at, step))
                        .or(() -> accessWithoutAddress(at, step))
                        .or(() -> stepWithAccess(at, step))))
                .orElse(new Change(1, List.of(code.get(at))));
    }

    /** A test of what the instruction before has just set the flags by. A debugger steps in only at a statement. */
    private Optional<Change> needlessTest(int at) {
        int next = at + 1;
        while (next < code.size()
                && code.get(next) instanceof Item.Marker marker
                && marker.mark().kind() != Mark.Kind.STATEMENT) {
            next++;
        }
        boolean needless = code.get(at) instanceof Action setter
                && next + 1 < code.size()
                && code.get(next) instanceof Step test
                && (test.operation() == Operation.TST
                        || test.operation() == Operation.CMP && test.operand().equals(ZERO))
                && code.get(next + 1) instanceof Jump jump
                && flow.isDeadAfter(next + 1, CC)
                && serves(setter, test.register(), jump.condition());
        return needless ? Optional.of(new Change(next + 1 - at, code.subList(at, next))) : Optional.empty();
    }

    private static boolean serves(Action setter, Register tested, Condition condition) {
        Operation operation = setter instanceof Step step ? step.operation() : Operation.JSR;
        return switch (condition) {
            case BEQ, BNE ->
                setter.tests(tested)
                        || operation == Operation.MUL && tested == D
                        || operation == Operation.LEA && setter.writes().containsAll(Set.of(tested, CC));
            case BMI, BPL -> setter.tests(tested) || tested == A && setter.tests(D);
            case BGT, BLE -> setter.tests(tested) && (operation == Operation.LD || operation == Operation.ST);
            default -> false;
        };
    }

    /** SUBD sets the same flags as CMPD, without a prefix. */
    private Optional<Change> subtractToCompare(int at, Step step) {
        return step.operation() == Operation.CMP && step.register() == D && flow.isDeadAfter(at, D)
                ? Change.of(1, new Step(Operation.SUB, D, step.operand()))
                : Optional.empty();
    }

    /** LDB, INCB, STB is INC. */
    private Optional<Change> changeInMemory(int at, Step load) {
        Register register = load.register();
        Optional<Step> change = stepAt(at + 1)
                .filter(step -> step.operation().form == Operation.Form.UNARY && step.register() == register);
        if (load.operation() != Operation.LD || change.isEmpty() || !storesAt(at + 2, register, load.operand())) {
            return Optional.empty();
        }
        var inMemory = new Step(change.get().operation(), NONE, load.operand());
        if (flow.isDeadAfter(at + 2, register)) {
            return Change.of(3, inMemory);
        }
        boolean testFollows =
                stepAt(at + 3).filter(step -> step.operation() == Operation.TST).isPresent();
        return load.operand() instanceof Operand.Cell && !testFollows ? Change.of(3, inMemory, load) : Optional.empty();
    }

    /** LDD, ADDD #1, STD is INC of the low byte, and seldom of the high one. */
    private Optional<Change> countInMemory(int at, Step load) {
        Operand word = load.operand();
        boolean applies = load.equals(new Step(Operation.LD, D, word))
                && (word instanceof Operand.Cell || word instanceof Operand.Absolute)
                && stepAt(at + 1).equals(Optional.of(new Step(Operation.ADD, D, Operand.immediate(1))))
                && storesAt(at + 2, D, word)
                && flow.isDeadAfter(at + 2, D)
                && flow.isDeadAfter(at + 2, CC);
        if (!applies) {
            return Optional.empty();
        }
        Item.Label counted = Tails.unusedLabel(code, "counted" + at);
        return Change.of(
                3,
                new Step(Operation.INC, NONE, word.next()),
                new Jump(Condition.BNE, counted.name()),
                new Step(Operation.INC, NONE, word),
                counted);
    }

    /** CLRB, STB is CLR. */
    private Optional<Change> clearInMemory(int at, Step clear) {
        Register register = clear.register();
        return stepAt(at + 1)
                .filter(store -> clear.operation() == Operation.CLR
                        && storesAt(at + 1, register, store.operand())
                        && flow.isDeadAfter(at + 1, register))
                .flatMap(store -> Change.of(2, new Step(Operation.CLR, NONE, store.operand())));
    }

    /** LDA #, LDB # is LDD #. */
    private Optional<Change> loadBothHalves(int at, Step first) {
        Optional<Integer> low = stepAt(at + 1).flatMap(second -> constantLoaded(second, B));
        return constantLoaded(first, A)
                .filter(high -> flow.isDeadAfter(at + 1, CC))
                .flatMap(high -> low.map(value -> Operand.immediate(high << 8 | value)))
                .flatMap(both -> Change.of(2, new Step(Operation.LD, D, both)));
    }

    /** LDB and TFR B,A are LDA. */
    private Optional<Change> loadInA(int at, Step load) {
        boolean applies = load.operation() == Operation.LD
                && load.register() == B
                && stepAt(at + 1).equals(Optional.of(Step.transfer(B, A)))
                && flow.isDeadAfter(at + 1, B);
        return applies ? Change.of(2, new Step(Operation.LD, A, load.operand())) : Optional.empty();
    }

    /** LEAX D,X and LDB ,X are LDB D,X, if no other field is wanted after all. */
    private Optional<Change> accessWithoutAddress(int at, Step address) {
        Register pointer = address.register();
        return stepAt(at + 1)
                .filter(access -> address.operation() == Operation.LEA
                        && access.operand().equals(Operand.indexed(pointer, 0))
                        && (access.register() == pointer
                                ? access.operation() == Operation.LD
                                : flow.isDeadAfter(at + 1, pointer)))
                .flatMap(access -> Change.of(2, new Step(access.operation(), access.register(), address.operand())));
    }

    /** LDB ,U and a later LEAU 1,U are LDB ,U+ if nothing between them looks at U. */
    private Optional<Change> stepWithAccess(int at, Step access) {
        if (!(access.operand() instanceof Operand.Indexed indexed)
                || !indexed.equals(Operand.indexed(indexed.base(), 0))
                || access.register() == indexed.base()
                || access.operation() == Operation.LEA) {
            return Optional.empty();
        }
        Register base = indexed.base();
        int end = at + 1;
        while (end < code.size() && ignores(code.get(end), base)) {
            end++;
        }
        for (int step = 1; step <= 2; step++) {
            var advance = new Step(Operation.LEA, base, Operand.indexed(base, step));
            if (stepAt(end).equals(Optional.of(advance)) && flow.isDeadAfter(end, CC)) {
                var changed = new ArrayList<>(code.subList(at, end));
                changed.set(0, new Step(access.operation(), access.register(), new Operand.Stepping(base, step)));
                return Optional.of(new Change(end + 1 - at, changed));
            }
        }
        return Optional.empty();
    }

    private static boolean ignores(Item item, Register register) {
        return item instanceof Item.Marker marker && !marker.mark().isExact()
                || item instanceof Step step
                        && !Jumps.isReturn(step)
                        && !step.reads().contains(register)
                        && !step.writes().contains(register);
    }

    private static Optional<Integer> constantLoaded(Step step, Register register) {
        return step.operation() == Operation.LD
                        && step.register() == register
                        && step.operand() instanceof Operand.Immediate immediate
                        && immediate.value() instanceof Term.Literal literal
                ? Optional.of(literal.number())
                : Optional.empty();
    }

    /** Whether the register is stored there, at an address that does not depend on it. */
    private boolean storesAt(int at, Register register, Operand operand) {
        return stepAt(at).equals(Optional.of(new Step(Operation.ST, register, operand)))
                && !register.overlaps(operand.reads())
                && !(operand instanceof Operand.Stepping);
    }

    private Optional<Step> stepAt(int at) {
        return at < code.size() && code.get(at) instanceof Step step ? Optional.of(step) : Optional.empty();
    }
}
