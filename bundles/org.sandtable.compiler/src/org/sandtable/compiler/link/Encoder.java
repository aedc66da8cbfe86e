package org.sandtable.compiler.link;

import java.nio.ByteBuffer;
import java.util.List;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;

/** Turns a value into the bytes that hold it in memory. What varies in size lies elsewhere, behind a pointer. */
public abstract class Encoder {
    protected abstract int addressOf(String text);

    /** Where the elements of an open array are. */
    protected abstract int addressOf(ArrayType type, Value.Parts elements);

    public final byte[] encode(Type type, Value value) {
        var bytes = ByteBuffer.allocate(type.size());
        encode(bytes, 0, type.resolved(), value);
        return bytes.array();
    }

    private void encode(ByteBuffer bytes, int offset, Type type, Value value) {
        if (value instanceof Value.Parts whole) {
            encodeParts(bytes, offset, type, whole);
            return;
        }
        long number = value instanceof Value.Text text ? addressOf(text.text()) : ((Value.Scalar) value).number();
        if (type.size() == 1) {
            bytes.put(offset, (byte) number);
        } else {
            bytes.putShort(offset, (short) number);
        }
    }

    private void encodeParts(ByteBuffer bytes, int offset, Type type, Value.Parts whole) {
        List<Value> parts = whole.parts();
        if (type instanceof OpenArray open) {
            int address = addressOf(new ArrayType(open.element(), parts.size()), whole);
            bytes.putShort(offset, (short) address).putShort(offset + OpenArray.LENGTH_OFFSET, (short) parts.size());
        } else if (type instanceof ArrayType array) {
            Type element = array.element().resolved();
            for (int i = 0; i < parts.size(); i++) {
                encode(bytes, offset + i * element.size(), element, parts.get(i));
            }
        } else {
            var members = ((RecordType) type).members();
            for (int i = 0; i < parts.size(); i++) {
                var member = members.get(i);
                encode(bytes, offset + member.offset(), member.type().resolved(), parts.get(i));
            }
        }
    }
}
