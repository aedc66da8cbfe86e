package org.sandtable.orders.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

public record RecordType(String module, String spelling, List<Member> members, int size, int alignment)
        implements Type {
    public record Member(String name, Type type, int offset) {}

    /** Lays the fields out in the order given. */
    public static RecordType of(String module, String name, List<String> names, List<Type> types) {
        var members = new ArrayList<Member>();
        int offset = 0;
        int alignment = 1;
        for (int i = 0; i < names.size(); i++) {
            Type type = types.get(i);
            offset += offset % type.alignment();
            members.add(new Member(names.get(i), type, offset));
            offset += type.size();
            alignment = Math.max(alignment, type.alignment());
        }
        return new RecordType(module, name, List.copyOf(members), offset + offset % alignment, alignment);
    }

    public Optional<Member> member(String name) {
        return members.stream().filter(member -> member.name().equals(name)).findFirst();
    }

    @Override
    public boolean isAggregate() {
        return true;
    }
}
