package org.sandtable.debug.values;

import org.sandtable.orders.types.Type;

/** An expression that has been read and checked. Working it out changes nothing. */
public record Formula(Term term, Type type, boolean readsLocals) {
    @FunctionalInterface
    public interface Term {
        Datum in(Scope scope) throws ExpressionException;
    }

    public Datum evaluate(Scope scope) throws ExpressionException {
        return term.in(scope);
    }
}
