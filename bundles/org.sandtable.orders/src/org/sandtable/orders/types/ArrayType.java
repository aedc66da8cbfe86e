package org.sandtable.orders.types;

import java.util.Optional;

/** @param index the enum that indexes the array, if numbers do not */
public record ArrayType(Type element, int length, Optional<EnumType> index) implements Type {
    public ArrayType(Type element, int length) {
        this(element, length, Optional.empty());
    }

    @Override
    public String spelling() {
        String inner = element.spelling();
        int split = element instanceof ArrayType ? inner.indexOf('[') : inner.length();
        String bound = index.map(EnumType::spelling).orElse(Integer.toString(length));
        return inner.substring(0, split) + "[" + bound + "]" + inner.substring(split);
    }

    @Override
    public int size() {
        return element.size() * length;
    }

    @Override
    public int alignment() {
        return element.alignment();
    }

    @Override
    public boolean isAggregate() {
        return true;
    }
}
