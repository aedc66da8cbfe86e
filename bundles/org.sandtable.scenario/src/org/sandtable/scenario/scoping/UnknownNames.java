package org.sandtable.scenario.scoping;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.impl.LinkingDiagnosticMessageProvider;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.syntax.Wording;

/** Reports a name that leads nowhere, with the nearest that is known. */
public class UnknownNames extends LinkingDiagnosticMessageProvider {
    /** Xtext compares each new error of a file with all the earlier ones. */
    private static final int MOST_ERRORS = 1000;

    /** Null is Xtext's word for "none". Once a file has an error, it asks about the known names too. */
    @Override
    public DiagnosticMessage getUnresolvedProxyMessage(ILinkingDiagnosticContext context) {
        EClass kind = context.getReference().getEReferenceType();
        ArtScope known = ArtIndex.scope(context.getContext(), kind);
        String name = context.getLinkText();
        if (known.has(name) || context.getContext().eResource().getErrors().size() >= MOST_ERRORS) {
            return null;
        }
        String message =
                "There is no " + Wording.noun(kind) + " called " + Wording.quote(name) + known.didYouMean(name);
        return new DiagnosticMessage(message, Severity.ERROR, Rule.UNKNOWN_NAME.code());
    }
}
