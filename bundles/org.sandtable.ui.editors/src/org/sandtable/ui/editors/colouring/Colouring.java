package org.sandtable.ui.editors.colouring;

import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.xtext.parser.antlr.ITokenDefProvider;
import org.eclipse.xtext.parser.antlr.Lexer;

/** Colours an editor by a language's lexer, and again when the theme changes. */
abstract class Colouring extends PresentationReconciler {
    private IPropertyChangeListener themeListener;

    Colouring(Lexer lexer, ITokenDefProvider tokens) {
        var highlighter = new Highlighter(lexer, tokens);
        setDamager(highlighter, IDocument.DEFAULT_CONTENT_TYPE);
        setRepairer(highlighter, IDocument.DEFAULT_CONTENT_TYPE);
    }

    @Override
    public void install(ITextViewer viewer) {
        super.install(viewer);
        themeListener = event -> viewer.invalidateTextPresentation();
        Style.colours().addListener(themeListener);
    }

    @Override
    public void uninstall() {
        Style.colours().removeListener(themeListener);
        super.uninstall();
    }
}
