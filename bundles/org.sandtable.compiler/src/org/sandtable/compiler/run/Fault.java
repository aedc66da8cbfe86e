package org.sandtable.compiler.run;

import java.util.Locale;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;

/** A running program did something wrong. The message is for its author, and leaves the place to {@link #position}. */
public final class Fault extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Position position;

    private Fault(Position position, String message) {
        super(message);
        this.position = position;
    }

    /** @param index its 16 bits */
    public static Fault outside(Mark bounds, int index, int length) {
        Type type = bounds.values().get(0).type().resolved();
        boolean signed = type == Primitive.INT || type == Unstored.BYTE_ARITHMETIC;
        return new Fault(
                bounds.position(),
                String.format(
                        Locale.ROOT,
                        "index %d is outside '%s', which has %d element%s",
                        signed ? (short) index : index,
                        bounds.label(),
                        length,
                        length == 1 ? "" : "s"));
    }

    public static Fault dividesByZero(Mark divisor) {
        return new Fault(divisor.position(), "divides by zero");
    }

    public static Fault neverEnds(Position insideLoop) {
        return new Fault(insideLoop, "never ends");
    }

    public Position position() {
        return position;
    }
}
