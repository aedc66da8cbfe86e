package org.sandtable.ui.editors.text;

import com.google.common.collect.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider.IStyledLabelProvider;
import org.eclipse.jface.viewers.IPostSelectionProvider;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.assist.OutlineEntry;
import org.sandtable.scenario.edit.Lines;
import org.sandtable.ui.editors.TextWatcher;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.widgets.Controls;

/** Fills the Outline view. It is worked out in the background when the typing stops, and follows the caret. */
public final class OutlinePage extends ContentOutlinePage {
    private static final long QUIET_MILLISECONDS = 400;
    private static final int PICTURE_SIZE = 16;

    private final IEditorPart part;
    private final Job reading = Job.createSystem("Outlining", (ICoreRunnable) monitor -> read());
    private final TextWatcher texts = new TextWatcher(scenario -> readSoon());
    private final ISelectionChangedListener caret = event -> followCaret();
    private final IPostSelectionProvider selections;
    private List<OutlineEntry> entries = List.of();
    private boolean followingCaret;

    /** Gives a page to each editor that shows a scenario's file or a built-in module. */
    public static final class Factory implements IAdapterFactory {
        @Override
        public <T> T getAdapter(Object editor, Class<T> type) {
            return TextPage.of((IEditorPart) editor)
                    .map(page -> type.cast(new OutlinePage(page)))
                    .orElse(null);
        }

        @Override
        public Class<?>[] getAdapterList() {
            return new Class<?>[] {IContentOutlinePage.class};
        }
    }

    private OutlinePage(TextPage page) {
        part = page.part();
        selections = (IPostSelectionProvider) page.editor().getSelectionProvider();
    }

    static StyledString labelOf(Object entry) {
        return Glyphs.label(((OutlineEntry) entry).label(), ((OutlineEntry) entry).detail());
    }

    @Override
    protected int getTreeStyle() {
        return SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL;
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        getTreeViewer().setContentProvider(new Entries());
        getTreeViewer().setLabelProvider(new DelegatingStyledCellLabelProvider(new Labels(new Sprites(getControl()))));
        getTreeViewer().addOpenListener(event -> getSite().getPage().activate(part));
        selections.addPostSelectionChangedListener(caret);
        texts.start();
        reading.schedule();
    }

    private void readSoon() {
        reading.cancel();
        reading.schedule(QUIET_MILLISECONDS);
    }

    private void read() {
        List<OutlineEntry> found = TextPage.of(part)
                .flatMap(page -> page.subject().assistant())
                .map(Assistant::outline)
                .orElse(List.of());
        Controls.later(getControl(), () -> show(found));
    }

    private void show(List<OutlineEntry> found) {
        if (!found.equals(entries)) {
            Set<String> open = Arrays.stream(getTreeViewer().getExpandedElements())
                    .map(entry -> ((OutlineEntry) entry).label())
                    .collect(Collectors.toSet());
            entries = found;
            followingCaret = true;
            getTreeViewer().setInput(entries);
            getTreeViewer()
                    .setExpandedElements(entries.stream()
                            .filter(entry -> open.contains(entry.label()))
                            .toArray());
            followingCaret = false;
            followCaret();
        }
    }

    /** Selects the last entry that starts on or above the caret's line. */
    private void followCaret() {
        TextPage.of(part).filter(page -> !getControl().isFocusControl()).ifPresent(page -> {
            int lineEnd = Lines.endOf(page.document().get(), page.selection().getOffset());
            followingCaret = true;
            getTreeViewer()
                    .setSelection(
                            new StructuredSelection(
                                    Streams.findLast(entries.stream().filter(entry -> entry.offset() <= lineEnd))
                                            .stream()
                                            .toList()),
                            true);
            followingCaret = false;
        });
    }

    @Override
    public void selectionChanged(SelectionChangedEvent event) {
        super.selectionChanged(event);
        if (!followingCaret && event.getStructuredSelection().getFirstElement() instanceof OutlineEntry entry) {
            TextPage.of(part).ifPresent(page -> page.select(entry));
        }
    }

    @Override
    public void dispose() {
        texts.stop();
        reading.cancel();
        selections.removePostSelectionChangedListener(caret);
        super.dispose();
    }

    private static final class Entries implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object entries) {
            return ((List<?>) entries).toArray();
        }

        @Override
        public Object[] getChildren(Object entry) {
            return ((OutlineEntry) entry).children().toArray();
        }

        @Override
        public boolean hasChildren(Object entry) {
            return getChildren(entry).length > 0;
        }

        @Override
        public Object getParent(Object entry) {
            return null;
        }
    }

    private static final class Labels extends LabelProvider implements IStyledLabelProvider {
        private final Sprites sprites;

        Labels(Sprites sprites) {
            this.sprites = sprites;
        }

        @Override
        public StyledString getStyledText(Object entry) {
            return labelOf(entry);
        }

        @Override
        public Image getImage(Object element) {
            var entry = (OutlineEntry) element;
            return entry.picture()
                    .map(art -> {
                        sprites.useColours(art.colours());
                        return sprites.image(art.pixels(), PICTURE_SIZE, PICTURE_SIZE);
                    })
                    .orElseGet(() -> Glyphs.of(entry.category()));
        }
    }
}
