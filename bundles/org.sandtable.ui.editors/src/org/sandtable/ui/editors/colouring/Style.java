package org.sandtable.ui.editors.colouring;

import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.resource.ColorRegistry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.ui.PlatformUI;

/** The kinds of text that stand out. Their colours belong to the theme. */
enum Style {
    KEYWORD,
    STRING,
    NUMBER,
    COMMENT;

    /** Xtext names a keyword's token by its text in quotes, and any other by its terminal rule. */
    static Optional<Style> ofToken(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "RULE_STRING", "RULE_LONG_STRING", "RULE_CHARACTER", "RULE_ASSEMBLY" -> STRING;
                    case "RULE_INT", "RULE_NUMBER" -> NUMBER;
                    case "RULE_SL_COMMENT" -> COMMENT;
                    default -> name.matches("'\\p{Alpha}.*") ? KEYWORD : null;
                });
    }

    static ColorRegistry colours() {
        return PlatformUI.getWorkbench().getThemeManager().getCurrentTheme().getColorRegistry();
    }

    StyleRange over(int offset, int length) {
        var colour = colours().get("org.sandtable.ui.editors." + name().toLowerCase(Locale.ROOT));
        return new StyleRange(offset, length, colour, null, this == KEYWORD ? SWT.BOLD : SWT.NORMAL);
    }
}
