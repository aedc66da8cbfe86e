package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.compiler.tms9900.Opcode.CLR;
import static org.sandtable.compiler.tms9900.Opcode.DEC;
import static org.sandtable.compiler.tms9900.Opcode.LI;
import static org.sandtable.compiler.tms9900.Opcode.MOV;
import static org.sandtable.compiler.tms9900.Opcode.SB;
import static org.sandtable.compiler.tms9900.Opcode.SETO;
import static org.sandtable.compiler.tms9900.Register.R0;

import java.util.Collections;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.tms9900.Operand.Immediate;
import org.sandtable.compiler.tms9900.Operand.Increment;
import org.sandtable.compiler.tms9900.Operand.Indirect;
import org.sandtable.compiler.tms9900.Operand.Memory;

/** Code that changes locals and memory. */
final class Stores {
    /** A longer copy or clearing is shorter as a loop. */
    private static final int MOST_STEPS = 3;

    /** From here on, clearing bytes two at a time is worth its longer code. */
    private static final int MANY_BYTES = 256;

    private final Emitter code;
    private final Workspace workspace;
    private final TreeSelector trees;

    Stores(Emitter code, Workspace workspace, TreeSelector trees) {
        this.code = code;
        this.workspace = workspace;
        this.trees = trees;
    }

    /** Puts the value, cut to the width, into a location that the value may read. */
    void assign(Location location, Width width, Expr value) {
        Operand target = workspace.operand(location.slot());
        Width form = location.form();
        Expr exact = form == WORD ? Shapes.cut(value, width) : value;
        Predicate<Expr> isOld = tree ->
                tree instanceof Read read && workspace.location(read.local()).equals(location);
        if (target instanceof Register register) {
            trees.into(form, exact, register);
            return;
        }
        Optional<Binary> update = update(form, exact, isOld);
        Optional<Binary> byteUpdate = update(BYTE, value, isOld.and(old -> width == BYTE && old.max() <= 0xFF));
        workspace.scope(() -> {
            if (update.isPresent()) {
                trees.apply(form, update.get().op(), update.get().right(), target);
            } else if (byteUpdate.isPresent()) {
                trees.apply(BYTE, byteUpdate.get().op(), byteUpdate.get().right(), new Memory(location.lowByte()));
            } else if (!fills(form, exact, () -> target)) {
                code.move(form, trees.source(form, exact), target);
            }
        });
    }

    void store(Width width, Expr address, Expr value) {
        Optional<Binary> update = update(width, value, new Load(width, address)::equals);
        if (update.isPresent()) {
            trees.apply(width, update.get().op(), update.get().right(), trees.memory(address));
        } else if (trees.addressNeed(address) > trees.need(width, value)) {
            Operand target = trees.memory(address);
            if (!fills(width, value, () -> target)) {
                code.move(width, trees.source(width, value), target);
            }
        } else if (!fills(width, value, () -> trees.memory(address))) {
            code.move(width, trees.source(width, value), trees.memory(address));
        }
    }

    /** The value as {@code old op something}, if that can be done in place. */
    private static Optional<Binary> update(Width width, Expr value, Predicate<Expr> isOld) {
        if (!(Shapes.uncut(value, width) instanceof Binary binary) || !Shapes.worksInMemory(binary.op())) {
            return Optional.empty();
        }
        Binary ordered = binary.op().isCommutative() && isOld.test(binary.right()) ? Shapes.swapped(binary) : binary;
        return Optional.of(ordered).filter(update -> isOld.test(update.left()));
    }

    /** Stores a word of all zeros or all ones, and tells whether the value was one of those. */
    private boolean fills(Width width, Expr value, Supplier<Operand> target) {
        boolean zero = Shapes.is(value, 0, WORD);
        boolean fills = width == WORD && (zero || Shapes.is(value, -1, WORD));
        if (fills) {
            code.add(zero ? CLR : SETO, target.get());
        }
        return fills;
    }

    void copy(Instruction.Copy copy) {
        Width unit = copy.unit();
        if (copy.size() == unit.size()) {
            store(unit, copy.to(), new Load(unit, copy.from()));
            return;
        }
        var from = new Increment(trees.copy(WORD, copy.from()));
        var to = new Increment(trees.copy(WORD, copy.to()));
        repeat(copy.size() / unit.size(), new Operation(MOV.of(unit), from, to));
    }

    void clear(Instruction.Clear clear) {
        Register pointer = trees.copy(WORD, clear.to());
        var to = new Increment(pointer);
        if (clear.unit() == WORD) {
            repeat(clear.size() / 2, new Operation(CLR, to));
        } else if (clear.size() < MANY_BYTES) {
            repeat(clear.size(), new Operation(SB, new Indirect(pointer), to));
        } else {
            clearByWords(pointer, clear.size());
        }
    }

    /** CLR ignores the lowest bit of an address. With the ends cleared apart, the start may be odd or even. */
    private void clearByWords(Register pointer, int size) {
        var here = new Indirect(pointer);
        code.add(SB, here, new Increment(pointer));
        repeat((size - 1) / 2, new Operation(CLR, new Increment(pointer)));
        if (size % 2 == 0) {
            code.add(SB, here, here);
        }
        code.add(DEC, pointer);
        code.add(SB, here, here);
    }

    private void repeat(int times, Operation step) {
        if (times <= MOST_STEPS) {
            Collections.nCopies(times, step).forEach(code::add);
            return;
        }
        String again = code.newLabel();
        code.add(LI, R0, new Immediate(times));
        code.add(new Item.Label(again));
        code.add(step);
        code.add(DEC, R0);
        code.add(new Jump(Relation.NOT_EQUAL, again));
    }
}
