package org.sandtable.orders.types;

/** Another name for a type. The two mix freely; the name lets a debugger show a square as a square. */
public record Alias(String spelling, Type target) implements Type {
    @Override
    public int size() {
        return target.size();
    }

    @Override
    public int alignment() {
        return target.alignment();
    }

    @Override
    public Type resolved() {
        return target.resolved();
    }

    @Override
    public boolean isAggregate() {
        return target.isAggregate();
    }
}
