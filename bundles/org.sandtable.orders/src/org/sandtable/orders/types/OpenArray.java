package org.sandtable.orders.types;

/** A given array as long as the scenario makes it. It is stored as two words: where it starts, and its length. */
public record OpenArray(Type element) implements Type {
    public static final int LENGTH_OFFSET = 2;

    @Override
    public String spelling() {
        return element.spelling() + "[]";
    }

    @Override
    public int size() {
        return 4;
    }

    @Override
    public boolean isAggregate() {
        return true;
    }
}
