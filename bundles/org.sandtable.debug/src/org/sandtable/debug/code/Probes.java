package org.sandtable.debug.code;

import java.util.Map;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.link.Home;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.MachineMemory;

/** Turns operand trees into probes, which work out their values from the memory and locals as they then are. */
public final class Probes implements Expr.Visitor<IntSupplier> {
    private final Memory memory;
    private final Map<Global, Integer> globals;
    private final Function<Local, IntSupplier> locals;

    public Probes(Memory memory, Map<Global, Integer> globals, Function<Local, IntSupplier> locals) {
        this.memory = memory;
        this.globals = globals;
        this.locals = locals;
    }

    /** What reads a local where it lives. */
    static IntSupplier of(Home home, MachineMemory memory) {
        if (home instanceof Home.Register register) {
            return () -> memory.processor().register(register.name());
        }
        var cell = (Home.Cell) home;
        return () -> memory.read(cell.width(), cell.address());
    }

    @Override
    public IntSupplier constant(Expr.Const constant) {
        return constant::value;
    }

    @Override
    public IntSupplier address(Expr.Address address) {
        return constant(new Expr.Const(globals.get(address.global()) + address.offset()));
    }

    @Override
    public IntSupplier read(Expr.Read read) {
        return locals.apply(read.local());
    }

    @Override
    public IntSupplier load(Expr.Load load) {
        IntSupplier address = load.address().accept(this);
        return () -> memory.read(load.width(), address.getAsInt());
    }

    @Override
    public IntSupplier binary(Expr.Binary binary) {
        IntSupplier left = binary.left().accept(this);
        IntSupplier right = binary.right().accept(this);
        return () -> binary.op().apply(left.getAsInt(), right.getAsInt());
    }
}
