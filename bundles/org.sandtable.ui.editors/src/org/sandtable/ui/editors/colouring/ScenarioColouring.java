package org.sandtable.ui.editors.colouring;

import org.eclipse.xtext.parser.antlr.ITokenDefProvider;
import org.eclipse.xtext.parser.antlr.Lexer;
import org.sandtable.scenario.ScenarioLanguage;

/** Colours the five kinds of scenario file. */
public final class ScenarioColouring extends Colouring {
    public ScenarioColouring() {
        super(ScenarioLanguage.service(Lexer.class), ScenarioLanguage.service(ITokenDefProvider.class));
    }
}
