package org.sandtable.debug.values;

import java.util.Optional;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.Home;
import org.sandtable.compiler.run.Memory;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;

/** A typed value that is read only as far as somebody looks into it. */
public sealed interface Datum {
    Type type();

    Value value();

    /** Where a new value would go, if it can be given one. */
    Optional<Home> home();

    /** A record's field or an array's element. */
    Datum part(int index);

    default int partCount() {
        if (type().resolved() instanceof RecordType record) {
            return record.members().size();
        }
        return type().resolved() instanceof ArrayType array ? array.length() : 0;
    }

    default Datum field(String name) {
        var record = (RecordType) type().resolved();
        return part(record.members().indexOf(record.member(name).orElseThrow()));
    }

    /** Of a number, a bool or an enum. */
    default int number() {
        return (int) ((Value.Scalar) value()).number();
    }

    /** What lies at an address. An open array becomes the fixed one that it points to. */
    static Datum at(Memory memory, Type type, int address, boolean changeable) {
        if (type.resolved() instanceof OpenArray open) {
            return new Stored(memory.fixedType(open, address), memory, memory.read(Width.WORD, address), false);
        }
        return new Stored(type, memory, address, changeable);
    }

    static Datum of(Type type, Value value) {
        return new Held(type, value, Optional.empty());
    }

    record Stored(Type type, Memory memory, int address, boolean changeable) implements Datum {
        @Override
        public Value value() {
            return memory.valueAt(type, address);
        }

        @Override
        public Optional<Home> home() {
            return changeable && !type.isAggregate()
                    ? Optional.of(new Home.Cell(address & 0xFFFF, Width.of(type)))
                    : Optional.empty();
        }

        @Override
        public Datum part(int index) {
            if (type.resolved() instanceof RecordType record) {
                RecordType.Member member = record.members().get(index);
                return at(memory, member.type(), address + member.offset(), changeable);
            }
            Type element = ((ArrayType) type.resolved()).element();
            return at(memory, element, address + index * element.size(), changeable);
        }
    }

    record Held(Type type, Value value, Optional<Home> home) implements Datum {
        @Override
        public Datum part(int index) {
            Type part = type.resolved() instanceof RecordType record
                    ? record.members().get(index).type()
                    : ((ArrayType) type.resolved()).element();
            return of(part, ((Value.Parts) value).parts().get(index));
        }
    }
}
