package org.sandtable.orders;

import java.util.Locale;

/** The kinds of thing that can be wrong with a program. */
public enum Mistake {
    SYNTAX,
    TOO_DEEP,
    UNKNOWN_NAME,
    AMBIGUOUS_NAME,
    DUPLICATE_NAME,
    HIDDEN_STATE,
    CIRCLE,
    NOT_ALLOWED_HERE,
    WRONG_TYPE,
    WRONG_ARGUMENTS,
    OUT_OF_RANGE,
    NOT_CONSTANT,
    READ_ONLY,
    INCOMPLETE;

    /** As in {@link org.sandtable.model.text.Problem#code}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
