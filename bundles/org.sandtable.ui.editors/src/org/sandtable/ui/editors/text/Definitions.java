package org.sandtable.ui.editors.text;

import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.sandtable.scenario.edit.Mention;

/** Makes a name a link to its definition, for Ctrl-click and F3. */
public final class Definitions extends AbstractHyperlinkDetector {
    private record Link(Subject subject, Mention here, Mention definition) implements IHyperlink {
        @Override
        public IRegion getHyperlinkRegion() {
            return new Region(here.offset(), here.length());
        }

        @Override
        public String getHyperlinkText() {
            return "Open Definition";
        }

        @Override
        public String getTypeLabel() {
            return null;
        }

        @Override
        public void open() {
            IWorkbenchPage page =
                    PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
            page.getNavigationHistory().markLocation(page.getActiveEditor());
            subject.reveal(page, definition);
        }
    }

    @Override
    public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean canShowSeveral) {
        return Subject.of(viewer.getDocument())
                .flatMap(subject -> subject.assistant()
                        .flatMap(assistant -> assistant.symbolAt(region.getOffset()))
                        .map(symbol -> new IHyperlink[] {new Link(subject, symbol.here(), symbol.definition())}))
                .orElse(null);
    }
}
