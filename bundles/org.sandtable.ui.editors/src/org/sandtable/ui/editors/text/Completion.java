package org.sandtable.ui.editors.text;

import java.util.ArrayList;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension5;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.Proposal;
import org.sandtable.scenario.assist.Snippet;
import org.sandtable.scenario.edit.Lines;

/** A line of the completion list. Choosing it inserts its snippet, and Tab then leads from blank to blank. */
final class Completion
        implements ICompletionProposal,
                ICompletionProposalExtension2,
                ICompletionProposalExtension3,
                ICompletionProposalExtension5,
                ICompletionProposalExtension6 {
    private final Proposal proposal;
    private Point selection;

    Completion(Proposal proposal) {
        this.proposal = proposal;
    }

    @Override
    public void apply(ITextViewer viewer, char trigger, int stateMask, int caret) {
        IDocument document = viewer.getDocument();
        String text = document.get();
        int start = proposal.start();
        Snippet snippet = proposal.snippet().breakingLinesWith(Lines.endUsedBy(text) + Lines.indentOf(text, start));
        try {
            document.replace(start, caret - start, snippet.text());
            selection = snippet.blanks().stream()
                    .findFirst()
                    .map(blank -> new Point(start + blank.offset(), blank.length()))
                    .orElse(new Point(start + snippet.text().length(), 0));
            if (selection.x < start + snippet.text().length()) {
                leadThrough(viewer, snippet);
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException("A proposal has outlived its text", e);
        }
    }

    /** A blank that is a whole line, as in a block, is where the tour ends. */
    private void leadThrough(ITextViewer viewer, Snippet snippet) throws BadLocationException {
        var groups = new ArrayList<LinkedPositionGroup>();
        int exit = snippet.text().length();
        for (Snippet.Blank blank : snippet.blanks()) {
            if (blank.length() == 0
                    && Lines.endOf(snippet.text(), blank.offset()) == blank.offset()
                    && blank.offset() < exit) {
                exit = blank.offset();
            } else {
                var group = new LinkedPositionGroup();
                group.addPosition(
                        new LinkedPosition(viewer.getDocument(), proposal.start() + blank.offset(), blank.length()));
                groups.add(group);
            }
        }
        if (!groups.isEmpty()) {
            var model = new LinkedModeModel();
            for (LinkedPositionGroup group : groups) {
                model.addGroup(group);
            }
            model.forceInstall();
            var tour = new EditorLinkedModeUI(model, viewer);
            tour.setExitPosition(viewer, proposal.start() + exit, 0, Integer.MAX_VALUE);
            tour.enter();
        }
    }

    @Override
    public boolean validate(IDocument document, int caret, DocumentEvent event) {
        return caret >= proposal.start()
                && caret <= document.getLength()
                && proposal.matches(document.get().substring(proposal.start(), caret));
    }

    @Override
    public Point getSelection(IDocument document) {
        return selection;
    }

    @Override
    public StyledString getStyledDisplayString() {
        return Glyphs.label(proposal.label(), proposal.detail());
    }

    @Override
    public String getDisplayString() {
        return getStyledDisplayString().getString();
    }

    @Override
    public Image getImage() {
        return Glyphs.of(proposal.category());
    }

    @Override
    public Explanation getAdditionalProposalInfo(IProgressMonitor monitor) {
        return proposal.explanation();
    }

    @Override
    public String getAdditionalProposalInfo() {
        return proposal.explanation().text();
    }

    @Override
    public IInformationControlCreator getInformationControlCreator() {
        return ExplanationControl.FOR_PROPOSAL;
    }

    @Override
    public CharSequence getPrefixCompletionText(IDocument document, int caret) {
        return proposal.label();
    }

    @Override
    public int getPrefixCompletionStart(IDocument document, int caret) {
        return proposal.start();
    }

    @Override
    public IContextInformation getContextInformation() {
        return null;
    }

    @Override
    public void apply(IDocument document) {
        // The editor calls the form that takes a viewer.
    }

    @Override
    public void selected(ITextViewer viewer, boolean smartToggle) {}

    @Override
    public void unselected(ITextViewer viewer) {}
}
