package org.sandtable.orders.types;

import java.util.List;

public record EnumType(String module, String spelling, List<String> literals) implements Type {
    @Override
    public int size() {
        return 1;
    }
}
