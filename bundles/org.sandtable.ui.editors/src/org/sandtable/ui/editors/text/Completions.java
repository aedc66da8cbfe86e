package org.sandtable.ui.editors.text;

import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;

/** Answers Ctrl+Space. The generic editor asks in the background. */
public class Completions implements IContentAssistProcessor {
    /** In Orders a full stop asks too. In a set-up it is an empty square. */
    public static final class InOrders extends Completions {
        @Override
        public char[] getCompletionProposalAutoActivationCharacters() {
            return new char[] {'.'};
        }
    }

    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int caret) {
        return Subject.assistantFor(viewer.getDocument()).stream()
                .flatMap(assistant -> assistant.proposals(caret).stream())
                .map(Completion::new)
                .toArray(ICompletionProposal[]::new);
    }

    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
        return null;
    }

    @Override
    public IContextInformation[] computeContextInformation(ITextViewer viewer, int caret) {
        return null;
    }

    @Override
    public char[] getContextInformationAutoActivationCharacters() {
        return null;
    }

    @Override
    public IContextInformationValidator getContextInformationValidator() {
        return null;
    }

    @Override
    public String getErrorMessage() {
        return null;
    }
}
