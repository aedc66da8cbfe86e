package org.sandtable.compiler.lower;

import java.util.List;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Named;

/** Whose copy of the modules' variables some code works on. */
enum Owner {
    GAME(""),
    BLUE("blue:"),
    RED("red:");

    static final List<Owner> SEATS = List.of(BLUE, RED);

    private final String prefix;

    Owner(String prefix) {
        this.prefix = prefix;
    }

    String nameOf(Named declaration) {
        return prefix + Syntax.fullName(declaration);
    }
}
