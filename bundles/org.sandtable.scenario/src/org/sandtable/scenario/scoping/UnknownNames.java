package org.sandtable.scenario.scoping;

import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.impl.LinkingDiagnosticMessageProvider;
import org.sandtable.model.Artwork;
import org.sandtable.model.text.Suggestions;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.syntax.Wording;

/** Reports a name that leads nowhere, with the nearest that is known. */
public class UnknownNames extends LinkingDiagnosticMessageProvider {
    @Override
    public DiagnosticMessage getUnresolvedProxyMessage(ILinkingDiagnosticContext context) {
        EClass kind = context.getReference().getEReferenceType();
        List<String> known = Folders.artworks(context.getContext(), kind).stream()
                .map(Artwork::getName)
                .toList();
        String name = context.getLinkText();
        String message = "There is no " + Wording.noun(kind) + " called " + Wording.quote(name)
                + Suggestions.didYouMean(name, known);
        return new DiagnosticMessage(message, Severity.ERROR, Rule.UNKNOWN_NAME.code());
    }
}
