package org.sandtable.ui.debug.model;

import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.core.model.IVariable;

/**
 * A row of the Variables view, which is its own value. It holds only the way to that value, so it stays the same row
 * from one suspension to the next.
 */
abstract class Row extends GameElement implements IVariable, IValue {
    final OrdersFrame frame;
    private final String key;

    /** @param key tells it from the frame's other rows */
    Row(OrdersFrame frame, String key) {
        super(frame.getDebugTarget());
        this.frame = frame;
        this.key = key;
    }

    @Override
    public final IValue getValue() {
        return this;
    }

    @Override
    public final boolean isAllocated() {
        return true;
    }

    /** A mistake is explained when the value is set. */
    @Override
    public final boolean verifyValue(String expression) {
        return true;
    }

    @Override
    public final boolean verifyValue(IValue value) {
        return true;
    }

    @Override
    public final void setValue(IValue value) throws DebugException {
        setValue(value.getValueString());
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Row row && row.frame == frame && row.key.equals(key);
    }

    @Override
    public final int hashCode() {
        return key.hashCode();
    }
}
