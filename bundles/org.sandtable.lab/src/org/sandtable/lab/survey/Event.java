package org.sandtable.lab.survey;

import org.sandtable.compiler.run.PassedMark;
import org.sandtable.games.Edition;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Value;

/** An event of the rules, with its fields in the model's terms. */
record Event(PassedMark mark, Edition edition) {
    String name() {
        return mark.label();
    }

    int number(String field) {
        return (int) ((Value.Scalar) operand(field).value()).number();
    }

    /** The name of an enum's value. */
    String word(String field) {
        return ((EnumType) operand(field).type().resolved()).literals().get(number(field));
    }

    Side side() {
        return Side.get(word("side"));
    }

    Rank rank(String field) {
        return Rank.get(word(field));
    }

    Square square(String field) {
        return edition.square(number(field)).orElseThrow();
    }

    private PassedMark.Operand operand(String field) {
        return mark.operand(field).orElseThrow();
    }
}
