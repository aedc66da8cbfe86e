package org.sandtable.compiler.lower;

import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Width;
import org.sandtable.orders.types.Type;

/** Where a value is kept. */
sealed interface Place {
    /** The value, or for an array or a record its address. */
    Expr read();

    /** Not for an array or a record. */
    Instruction write(Expr value);

    record InLocal(Local local) implements Place {
        @Override
        public Expr read() {
            return new Expr.Read(local);
        }

        @Override
        public Instruction write(Expr value) {
            return new Instruction.Assign(local, value);
        }
    }

    record InMemory(Expr address, Type type) implements Place {
        static InMemory of(Global global) {
            return new InMemory(new Expr.Address(global, 0), global.type());
        }

        @Override
        public Expr read() {
            return type.isAggregate() ? address : new Expr.Load(Width.of(type), address);
        }

        @Override
        public Instruction write(Expr value) {
            return new Instruction.Store(Width.of(type), address, value);
        }

        InMemory part(int offset, Type partType) {
            return new InMemory(Trees.plus(address, offset), partType);
        }
    }
}
