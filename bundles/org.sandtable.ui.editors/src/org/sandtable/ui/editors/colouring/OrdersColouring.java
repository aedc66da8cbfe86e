package org.sandtable.ui.editors.colouring;

import org.eclipse.xtext.parser.antlr.ITokenDefProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.sandtable.orders.OrdersLanguage;

/** Colours Orders source. */
public final class OrdersColouring extends Colouring {
    public OrdersColouring() {
        super(OrdersLanguage.service(Lexer.class), OrdersLanguage.service(ITokenDefProvider.class));
    }
}
