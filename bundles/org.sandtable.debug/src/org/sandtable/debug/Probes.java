package org.sandtable.debug;

import java.util.Map;
import java.util.function.IntSupplier;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Home;

/** Turns a site's operand trees into probes, which work out their values from the machine as it then is. */
final class Probes implements Expr.Visitor<IntSupplier> {
    private final MachineMemory memory;
    private final Map<Global, Integer> globals;
    private final Map<Local, Home> homes;

    Probes(MachineMemory memory, DebugTable table, DebugTable.Site site) {
        this.memory = memory;
        globals = table.globals();
        homes = site.code().homes();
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
        Home home = homes.get(read.local());
        if (home instanceof Home.Register register) {
            return () -> memory.processor().register(register.name());
        }
        var cell = (Home.Cell) home;
        return () -> memory.read(cell.width(), cell.address());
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
