package org.sandtable.compiler.run;

import java.util.stream.IntStream;
import org.sandtable.compiler.ir.Width;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.types.Value;

/** The 64K that a program sees, and the values in it. */
public interface Memory {
    int SIZE = 0x10000;

    /** The byte at an address, as 0 to 255. */
    int peek(int address);

    void poke(int address, int value);

    default int read(Width width, int address) {
        int first = peek(address & 0xFFFF);
        return width == Width.BYTE ? first : first << 8 | peek(address + 1 & 0xFFFF);
    }

    default void write(Width width, int address, int value) {
        if (width == Width.WORD) {
            poke(address, value >> 8 & 0xFF);
        }
        poke(address + width.size() - 1, value & 0xFF);
    }

    default void write(int address, byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            poke(address + i, bytes[i] & 0xFF);
        }
    }

    /** The value of a variable of this type at this address. */
    default Value valueAt(Type type, int address) {
        return decode(type, type.isAggregate() ? address : read(Width.of(type), address));
    }

    /** The type of what the open array at this address points to. Whatever its length says, it fits in memory. */
    default ArrayType fixedType(OpenArray open, int address) {
        int length = read(Width.WORD, address + OpenArray.LENGTH_OFFSET);
        return new ArrayType(
                open.element(),
                Math.min(length, SIZE / Math.max(1, open.element().size())));
    }

    /** The value that compiled code handles as these 16 bits, which for a record or an array are its address. */
    default Value decode(Type declared, int bits) {
        Type type = declared.resolved();
        if (type instanceof RecordType record) {
            return new Value.Parts(record.members().stream()
                    .map(member -> valueAt(member.type(), bits + member.offset()))
                    .toList());
        }
        if (type instanceof ArrayType array) {
            return new Value.Parts(IntStream.range(0, array.length())
                    .mapToObj(i ->
                            valueAt(array.element(), bits + i * array.element().size()))
                    .toList());
        }
        if (type instanceof OpenArray open) {
            return decode(fixedType(open, bits), read(Width.WORD, bits));
        }
        if (type == Primitive.STRING) {
            char[] characters = new char[read(Width.BYTE, bits)];
            for (int i = 0; i < characters.length; i++) {
                characters[i] = (char) read(Width.BYTE, bits + 1 + i);
            }
            return new Value.Text(new String(characters));
        }
        boolean signed = type == Primitive.INT || type instanceof Unstored;
        return new Value.Scalar(signed ? (short) bits : bits & Width.of(type).mask());
    }
}
