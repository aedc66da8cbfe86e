package org.sandtable.ui.debug.model;

import java.util.stream.Stream;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.core.model.IVariable;

/**
 * A row of the Variables or the Registers view. It holds only the way to its value, so it stays the same row from one
 * suspension to the next.
 */
public abstract class Row extends GameElement implements IVariable {
    protected final OrdersFrame frame;
    private final String key;
    private final IValue value = new Value();

    /** @param key tells it from the frame's other rows */
    protected Row(OrdersFrame frame, String key) {
        super(frame.getDebugTarget());
        this.frame = frame;
        this.key = key;
    }

    protected abstract String text();

    protected abstract boolean hasParts();

    protected abstract Stream<? extends Row> parts();

    @Override
    public final IValue getValue() {
        return value;
    }

    /** A mistake is explained when the value is set. */
    @Override
    public final boolean verifyValue(String expression) {
        return true;
    }

    @Override
    public final boolean verifyValue(IValue other) {
        return true;
    }

    @Override
    public final void setValue(IValue other) throws DebugException {
        setValue(other.getValueString());
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Row row && row.frame == frame && row.key.equals(key);
    }

    @Override
    public final int hashCode() {
        return key.hashCode();
    }

    private final class Value extends GameElement implements IValue {
        Value() {
            super(Row.this.getDebugTarget());
        }

        @Override
        public String getReferenceTypeName() throws DebugException {
            return Row.this.getReferenceTypeName();
        }

        @Override
        public String getValueString() {
            return text();
        }

        @Override
        public boolean isAllocated() {
            return true;
        }

        @Override
        public boolean hasVariables() {
            return hasParts();
        }

        @Override
        public IVariable[] getVariables() {
            return parts().toArray(IVariable[]::new);
        }
    }
}
